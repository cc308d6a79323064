/* The exponential of a pair, for the fast paths.
 *
 * Method   x = (128 k + i) ln(2) / 128 + r with |r| < 2^-8.52, a table of
 *          2^(i / 128) (Tang 1989), and a polynomial in r. A row is a double
 *          times exp(t) for a tiny t, which joins the low part of r.
 * Domain   |x| < 800 and |x.lo| < 2^-42, not checked.
 * Error    The reduction errs by under 2^-93. From that and the errors of the
 *          polynomials, tools/prove-bounds proves the 2^-68 and 2^-77 below.
 */
#if !defined(__OM_CR_EXP_KERNEL_H)
#define __OM_CR_EXP_KERNEL_H

#include "../coefficients/constants.h"
#include "../coefficients/cr_exp.h"
#include "../numbers/whole.h"
#include "estimate.h"

#define __OM_BODY "../cr/exp_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* exp(x) = 2^k power exp(rest). rest is not normalised: |rest.lo| < 2^-41. */
typedef struct {
  __om_pair __rest;
  double __power;
  int __k;
} __om_cr_exp_parts;

/* A caller that knows x.lo to be zero saves an addition. */
__OM_FN __om_cr_exp_parts __om_cr_exp_reduce(__om_pair __x, int __has_lo) {
  __OM_FOLDS_WITH(__x.__hi);
  const __om_whole __n = __om_nearest_whole(__x.__hi, __om_cr_exp_steps);
  const __om_pair __step = __om_cr_exp_step;
  const __om_pair __row = __om_cr_exp_table((__om_u32)__n.__integer & 127);
  const double __lo = __has_lo ? __om_add(__row.__lo, __x.__lo) : __row.__lo;
  /* The high part is exact: under 2^-8, and a multiple of 2^-61 unless n = 0.
   */
  const __om_cr_exp_parts __parts = {
      {__om_fma(-__n.__value, __step.__hi, __x.__hi),
       __om_fma(-__n.__value, __step.__lo, __lo)},
      __row.__hi,
      __n.__integer >> 7};
  return __parts;
}

/* A normal exponential within a relative 2^-68. Only 1 + rest.hi is kept exact.
 */
__OM_FN __om_cr_estimate __om_cr_exp_quickly(__om_cr_exp_parts __parts,
                                             int __valid) {
  const double __r = __om_pair_round(__parts.__rest), __t = __parts.__power;
  const double __tail =
      __om_fma(__om_mul(__r, __r), __om_cr_exp_tail2(__r), __parts.__rest.__lo);
  const __om_pair __head = __om_fast_two_fma(__t, __parts.__rest.__hi, __t);
  const __om_pair __value = {__head.__hi, __om_fma(__t, __tail, __head.__lo)};
  const __om_cr_estimate __e = {__value, __value.__hi, 0x1p-68,
                                (__om_u32)__parts.__k * __OM_BINADE, __valid};
  return __e;
}

/* exp(rest) - 1, with the square kept exact too. The error is under
 * 0.8 u |r|^3 + 2^-102 |r| + 2^-93, and the last term only if n is not 0. */
__OM_FN __om_pair __om_cr_expm1_of_rest(__om_pair __rest) {
  const __om_pair __sum = __om_pair_normalize(__rest);
  const double __r = __sum.__hi;
  const __om_pair __head = __om_fast_two_fma(__om_mul(__r, 0.5), __r, __r);
  const double __small =
      __om_add(__head.__lo, __om_fma(__sum.__lo, __head.__hi, __sum.__lo));
  const double __cube = __om_mul(__om_mul(__r, __r), __r);
  return __om_make_pair(__head.__hi,
                        __om_fma(__cube, __om_cr_exp_tail3(__r), __small));
}

/* The exponential without its 2^k, within a relative 2^-77. lo reaches 2^-28 of
 * hi. */
__OM_FN __om_pair __om_cr_exp_closely(__om_cr_exp_parts __parts) {
  const __om_pair __m = __om_cr_expm1_of_rest(__parts.__rest);
  const double __t = __parts.__power;
  const __om_pair __head = __om_fast_two_fma(__t, __m.__hi, __t);
  return __om_make_pair(__head.__hi, __om_fma(__t, __m.__lo, __head.__lo));
}

/* The exponential of any x, which itself errs by up to `error`. */
__OM_FN __om_cr_estimate __om_cr_exp_of(__om_pair __x, double __error) {
  const __om_cr_exp_parts __parts = __om_cr_exp_reduce(__x, 1);
  const __om_pair __value = __om_cr_exp_closely(__parts);
  return __om_cr_scaled(__om_cr_within(__value, __value.__hi,
                                       __om_add(__error, 0x1p-76),
                                       __om_is_within(__x.__hi, 746)),
                        __parts.__k);
}

/* exp(x) - 1 for x from -40 to 708. The error is under 2^-78 exp(x) + 2^-104,
 * and under a relative 2^-69: the result is over 2^-8.53 unless n is 0. */
__OM_FN __om_pair __om_cr_expm1_closely(double __x) {
  const __om_cr_exp_parts __parts = __om_cr_exp_reduce(__om_exactly(__x), 0);
  const __om_pair __m = __om_cr_expm1_of_rest(__parts.__rest);
  const double __t = __om_scale_normal(__parts.__power, __parts.__k);
  const __om_pair __base = __om_two_sum(__t, -1);
  const __om_pair __head = __om_fast_two_fma(__t, __m.__hi, __base.__hi);
  return __om_make_pair(
      __head.__hi, __om_fma(__t, __m.__lo, __om_add(__head.__lo, __base.__lo)));
}

/* For a y with the error of that: the lesser of 2^-69 |y| and 2^-77 (|y| + 2).
 */
__OM_FN __om_cr_estimate __om_cr_like_expm1(__om_pair __y, int __valid) {
  return __om_cr_within(
      __y,
      __om_fma(__om_fabs(__y.__hi), 0x1p-8, __om_capped_size(__y.__hi, 0x1p-7)),
      0x1p-69, __valid);
}

#endif
