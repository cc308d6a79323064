/* The gamma function in pairs, for tgamma, lgamma and the special functions.
 *
 * Method   Below 2.5, the entire function 1 / gamma: a polynomial around 2,
 *          times the factors of the recurrence, which are all exact. From 2.5
 *          on, Stirling's formula for the logarithm, with a fitted series.
 *          Euler's reflection formula covers the far negative axis.
 */
#if !defined(__OM_REAL_GAMMA_KERNEL_H)
#define __OM_REAL_GAMMA_KERNEL_H

#include "../coefficients/gamma.h"
#include "../numbers/whole.h"
#include "log_kernel.h"
#include "recip.h"

#define __om_gamma_split __OM(gamma_split)
#define __om_gamma_reduce __OM(gamma_reduce)
#define __om_rgamma_step __OM(rgamma_step)
#define __om_reciprocal_gamma __OM(reciprocal_gamma)
#define __om_stirling __OM(stirling)
#define __om_gamma_reflection __OM(gamma_reflection)
#define __om_gamma_is_negative __OM(gamma_is_negative)

#define __OM_BODY "../real/gamma_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#define __om_stirling_start __OM_PICK(2.5f, 2.5)
#define __om_stirling_end __OM_PICK(0x1p16f, 0x1p40)

/* The signed distance from the nearest integer n, and the low bits of n. */
typedef struct {
  __om_real __fraction;
  __om_u32 __integer;
} __om_gamma_split;

/* For 0 <= a < 2^FRACTION_BITS. */
__OM_FN __om_gamma_split __om_gamma_reduce(__om_real __a) {
  const __om_real __shift = __OM_PICK(0x1p23f, 0x1p52);
  const __om_real __shifted = __om_add(__a, __shift);
  const __om_gamma_split __split = {__om_sub(__a, __om_sub(__shifted, __shift)),
                                    (__om_u32)__om_to_bits(__shifted)};
  return __split;
}

/* c + f * p, if |f * p| <= |c| / 2. */
__OM_FN __om_pair __om_rgamma_step(__om_pair __p, __om_real __f,
                                   __om_pair __c) {
  const __om_pair __sum = __om_fast_two_fma(__p.__hi, __f, __c.__hi);
  return __om_make_pair(
      __sum.__hi, __om_add(__sum.__lo, __om_fma(__p.__lo, __f, __c.__lo)));
}

/* 1 / gamma(x) for -20 < x < stirling_start, and zero at the poles. The
 * relative error is under 2^-33 (float) or 2^-62 (double); |lo| is a few ulp of
 * hi. */
__OM_FN __om_pair __om_reciprocal_gamma(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  const __om_whole __n = __om_unshift(__om_add(__x, __om_integer_shift));
  const __om_real __f = __om_sub(__x, __n.__value);

  __om_pair __p =
      __om_fast_two_fma(__om_rgamma_tail(__f), __f, __om_rgamma_c3.__hi);
  __p.__lo = __om_add(__p.__lo, __om_rgamma_c3.__lo);
  __OM_LOCAL(__p) = __om_rgamma_step(__p, __f, __om_rgamma_c2);
  __OM_LOCAL(__p) = __om_rgamma_step(__p, __f, __om_rgamma_c1);
  const __om_pair __sum = __om_fast_two_fma(__p.__hi, __f, 1);
  __p.__hi = __sum.__hi;
  __p.__lo = __om_fma(__p.__lo, __f, __sum.__lo);

  /* The factor 1 + f alone may need more bits than x has. */
  __OM_LOCAL(__p) = __om_rgamma_step(__p, __n.__integer < 2 ? __f : 0, __p);
  /* The last factor is x itself. */
  for (__om_real __factor = __f; __factor >= __x;
       __factor = __om_sub(__factor, 1))
    __OM_LOCAL(__p) = __om_pair_mul_real(__p, __factor);
  return __p;
}

/* log(gamma(x)) = (x - 1/2) (log(x) - 1) + 7/16 + small terms, from `log_x`,
 * for stirling_start <= x <= stirling_end. Not normalised. Beyond the error of
 * the logarithm it errs by about 2^-28 (float) or 2^-57 (double). */
__OM_FN __om_pair __om_stirling(__om_real __x, __om_pair __log_x) {
  __OM_FOLDS_WITH(__x);
  const __om_real __inverse = __om_recip_moderate(__x);
  const __om_real __small =
      __om_fma(__inverse, __om_stirling_series(__om_mul(__inverse, __inverse)),
               __om_stirling_rest);
  const __om_real __weight = __om_sub(__x, __OM_C(0.5));
  /* 7/16 is a multiple of the last place of the sum, so this is exact. */
  const __om_pair __sum =
      __om_fast_two_fma(__weight, __om_sub(__log_x.__hi, 1), __OM_C(0.4375));
  return __om_make_pair(
      __sum.__hi,
      __om_add(__small, __om_fma(__weight, __log_x.__lo, __sum.__lo)));
}

/* a |sin(pi f)| / pi for |f| <= 1/2, good to about 0.08 ulp.
 * With f the fraction of a, |gamma(-a)| gamma(a) is its reciprocal. The series
 * in g = |f| (1 - |f|) has only positive terms, and two exact ones. */
__OM_FN __om_pair __om_gamma_reflection(__om_real __a, __om_real __f) {
  const __om_pair __g = __om_fast_two_fma(-__f, __f, __om_fabs(__f));
  const __om_real __h = __g.__hi;
  const __om_pair __head = __om_fast_two_fma(__h, __h, __h);
  const __om_real __low =
      __om_fma(__g.__lo, __om_fma(__h, __OM_C(2.25), 1), __head.__lo);
  const __om_real __rest = __om_fma(__om_mul(__om_mul(__h, __h), __h),
                                    __om_gamma_sine_tail(__h), __low);
  return __om_pair_mul_real(__om_fast_two_sum(__head.__hi, __rest), __a);
}

/* Whether gamma(-a) is negative: it is when floor(a) is even. */
__OM_FN int __om_gamma_is_negative(__om_gamma_split __a) {
  return (int)(~__a.__integer & 1) ^ __om_signbit(__a.__fraction);
}

#endif
