/* tgamma and lgamma, correctly rounded.
 *
 * Method   gamma(x) = exp(+-L) / D. L is the logarithm of gamma(|x|), or below
 *          31/32 of gamma(1 + |x|), from pieces.h or from Stirling's series. D
 *          holds that recurrence, and the reflection for a negative x. The slow
 *          path goes up to 64 by the recurrence, and takes 28 terms there.
 * Special  As the portable definitions. lgamma takes the slow path near its
 *          zeros on the negative axis.
 * Error    The estimates add the absolute error of L to the relative error of
 *          D. The slow path's logarithm is good to an absolute 2^-233 times
 *          1 + |lgamma(x)|. The hardest cases are not known, so that is not
 *          proved to be enough for a double.
 */
#if !defined(__OM_CR_GAMMA_H)
#define __OM_CR_GAMMA_H

#include "../coefficients/cr_stirling.h"
#include "../real/lgamma.h"
#include "../real/tgamma.h"
#include "big_exp.h"
#include "entry.h"
#include "exp_kernel.h"
#include "log_kernel.h"
#include "pieces.h"
#include "sin_kernel.h"

#define __om_cr_tgamma __OM(cr_tgamma)
#define __om_cr_lgamma __OM(cr_lgamma)

#define __OM_BODY "../cr/gamma.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* The pieces end here, and tgamma has left the range of doubles. */
#define __om_cr_gamma_end 184

__OM_FN int __om_cr_is_shifted(double __x) {
  return __om_is_within(__x, 0.96875);
}

/* L from its pieces, negated if x is negative. */
__OM_FN __om_cr_estimate __om_cr_gamma_exponent(double __x) {
  const double __size = __om_capped_size(__x, 183.5);
  const __om_cr_place __place = __om_cr_is_shifted(__x)
                                    ? __om_cr_place_evenly(__size, 8)
                                    : __om_cr_place_by_binade(__size);
  const __om_cr_estimate __e =
      __om_cr_piece(__OM_CR_LGAMMA_PIECES + __place.__piece, __place.__offset);
  return __om_cr_only_if(__om_cr_signed(__e, __x), __om_is_within(__x, 183.5));
}

/* The same beyond them: (x - 1/2) (log(x) - 1) + 0.418... + 1 / (12 x) - ...
 * The series is under 2^-11, so its roundings cost under 2^-61. */
__OM_FN __om_cr_estimate __om_cr_stirling_exponent(double __x) {
  __OM_FOLDS_WITH(__x);
  const double __size = __om_fabs(__x), __t = __om_cr_inverse(__size);
  const __om_cr_estimate __log = __om_cr_log_of(__om_exactly(__size), 0);
  const __om_pair __less_one =
      __om_fast_two_sum(__om_sub(__log.__value.__hi, 1), __log.__value.__lo);
  const __om_pair __lead = __om_pair_fast_add(
      __om_pair_mul(__less_one, __om_fast_two_sum(__size, -0.5)),
      __om_cr_stirling_constant);
  const __om_pair __value = {
      __lead.__hi,
      __om_fma(__t, __om_cr_stirling_series(__om_mul(__t, __t)), __lead.__lo)};
  return __om_cr_signed(
      __om_cr_within(__value, __om_fma(__om_cr_bound(__log), __size, 0x1p-61),
                     1, __om_is_within(__x, 0x1p1000)),
      __x);
}

/* D, with a bound that is relative. */
__OM_FN __om_cr_estimate __om_cr_gamma_divisor(double __x) {
  __OM_FOLDS_WITH(__x);
  const int __valid = __om_in_binades(__om_fabs(__x), -900, 1024);
  if (!__om_signbit(__x))
    return __om_cr_within(__om_exactly(__om_cr_is_shifted(__x) ? __x : 1), 0, 1,
                          __valid);
  const __om_cr_estimate __sine = __om_cr_sine_of_half_turns(-__x, 0);
  const __om_pair __value =
      __om_pair_mul(__om_cr_value(__sine), __om_inv_pi_pair);
  const __om_pair __divisor = __om_pair_normalize(
      __om_pair_mul_real(__value, __om_cr_is_shifted(__x) ? -1 : __x));
  const double __bound = __om_mul(
      __sine.__size, __om_fabs(__om_cr_crude_inverse(__sine.__value.__hi)));
  return __om_cr_within(__divisor, __om_mul(__bound, 0x1.4p-52), 1,
                        __valid & __sine.__valid & (__sine.__value.__hi != 0));
}

/* The exponent and the divisor as big numbers, for an x that is no pole. */
__OM_COLD void __om_big_gamma_parts(__om_big *__exponent, __om_big *__divisor,
                                    double __x) {
  __OM_SCRATCH(__om_big, __w, 4);
  __om_big *const __inverse = __w + 1, *const __square = __w + 2,
                  *const __term = __w + 3;
  __om_big_set(__w, __om_fabs(__x));
  __om_big_set(__divisor, 1);
  __OM_ROLLED
  for (int __i = 0; __i < 64 && __w->__exponent < 7; ++__i) {
    __om_big_mul(__divisor, __divisor, __w);
    __om_big_add_real(__w, __w, 1);
  }

  __om_big_inverse_root(__inverse, __w, 1);
  __om_big_mul(__square, __inverse, __inverse);
  __om_big_set(__exponent, 0);
  __OM_ROLLED
  for (int __i = __OM_BIG_STIRLING_TERMS - 1; __i >= 0; --__i) {
    __om_big_constant(__term, __OM_BIG_STIRLING + __i);
    __om_big_add(__exponent, __exponent, __term);
    __om_big_mul(__exponent, __exponent, __i > 0 ? __square : __inverse);
  }
  __om_big_constant(__term, __OM_BIG_LOG_ROOT_TWO_PI);
  __om_big_add(__exponent, __exponent, __term);
  __om_big_mul_real(__term, __w, -1);
  __om_big_add(__exponent, __exponent, __term);
  __om_big_add_real(__term, __w, -0.5);
  __om_big_log(__w);
  __om_big_mul(__term, __term, __w);
  __om_big_add(__exponent, __exponent, __term);

  if (__om_signbit(__x)) {
    /* gamma(x) = pi / (x sin(pi |x|) gamma(|x|)). */
    __om_big_negate(__exponent);
    __om_big_mul_constant(__term, __divisor, __OM_BIG_PI);
    __om_big_sinpi(__divisor, __x, 0);
    __om_big_mul_real(__divisor, __divisor, __x);
    __om_big_divide(__divisor, __term);
  }
}

__OM_FN int __om_cr_has_gamma(double __x) {
  return __om_is_finite_nonzero(__x) &&
         (!__om_signbit(__x) || __om_trunc(__x) != __x);
}

__OM_FN __om_cr_estimate __om_cr_tgamma_estimate(double __x) {
  const __om_cr_estimate __exponent = __om_cr_gamma_exponent(__x),
                         __d = __om_cr_gamma_divisor(__x);
  const __om_cr_exp_parts __parts =
      __om_cr_exp_reduce(__om_cr_value(__exponent), 1);
  const __om_pair __divisor = {
      __om_fabs(__d.__value.__hi),
      __om_flip_sign(__d.__value.__lo, __d.__value.__hi)};
  const __om_pair __y = __om_cr_divide(
      __om_pair_normalize(__om_cr_exp_closely(__parts)), __divisor);
  const double __error =
      __om_add(__om_add(__exponent.__size, __d.__size), 0x1p-76);
  const __om_cr_estimate __e =
      __om_cr_within(__y, __y.__hi, __error, __exponent.__valid & __d.__valid);
  return __om_cr_signed(__om_cr_scaled(__e, __parts.__k), __d.__value.__hi);
}

/* Stirling's formula at x + 2, and the recurrence. The exponent errs by 36
 * times the logarithm's 2^-45.9. */
__OM_FN __om_cr_rough __om_cr_tgamma_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  if (__om_signbit_f32(__x))
    return __om_cr_rough_of(__om_tgamma_f64((double)__x));
  const double __a = (double)__x, __w = __om_add(__a, 2);
  const double __product = __om_fma(__a, __a, __a);
  const double __inverse = __om_cr_inverse(__om_mul(__product, __w));
  const double __exponent = __om_fma(
      __om_add(__a, 1.5), __om_cr_rough_log2(__w), __om_mul(-__w, __om_log2_e));
  const double __factor =
      __om_mul(__om_cr_rough_gamma_ratio(__om_mul(__inverse, __product)),
               __om_mul(__inverse, __w));
  return __om_cr_roughly(__om_mul(__om_cr_rough_power(__exponent, 1), __factor),
                         __om_cr_is_positive(__x) &
                             __om_is_within_f32(__x, 35));
}

__OM_COLD double __om_cr_tgamma_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_cr_has_gamma(__x) || __x > 172 || __x < -200)
    return __om_tgamma_f64(__x);
  __om_big_gamma_parts(__y, __y + 1, __x);
  __om_big_exp(__y);
  __om_big_divide(__y, __y + 1);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_lgamma_estimate(double __x) {
  const __om_cr_estimate __exponent = __om_is_within(__x, 183.5)
                                          ? __om_cr_gamma_exponent(__x)
                                          : __om_cr_stirling_exponent(__x);
  if (!__om_signbit(__x) && !__om_cr_is_shifted(__x))
    return __exponent;
  const __om_cr_estimate __d = __om_cr_gamma_divisor(__x);
  const __om_cr_estimate __log = __om_cr_log_of(
      __om_make_pair(__om_fabs(__d.__value.__hi),
                     __om_flip_sign(__d.__value.__lo, __d.__value.__hi)),
      1);
  const __om_pair __y = __om_pair_add(__om_cr_value(__exponent),
                                      __om_pair_negate(__om_cr_value(__log)));
  const double __bound =
      __om_add(__om_add(__exponent.__size, __d.__size), __om_cr_bound(__log));
  return __om_cr_within(__y, __bound, 1, __exponent.__valid & __d.__valid);
}

__OM_FN __om_cr_rough __om_cr_lgamma_rough(float __x) {
  return __om_cr_rough_of(__om_lgamma_f64((double)__x));
}

__OM_COLD double __om_cr_lgamma_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_cr_has_gamma(__x) || __x == 1 || __x == 2)
    return __om_lgamma_f64(__x);
  __om_big_gamma_parts(__y, __y + 1, __x);
  __om_big_log(__y + 1);
  __om_big_negate(__y + 1);
  __om_big_add(__y, __y, __y + 1);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(tgamma)
__OM_CR_UNARY(lgamma)

#endif
