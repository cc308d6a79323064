/* lgamma, lgamma_r and the old name gamma: log |gamma(x)|.
 *
 * Method   See gamma_kernel.h. The product for 1 / gamma reaches past the last
 *          zero that the type resolves. Results under 2^-8, where its logarithm
 *          has lost too many bits, come from a polynomial about that zero.
 * Special  +inf for +-0, the negative integers and +-inf; +0 for 1 and 2.
 *          lgamma_r stores the sign of gamma(x): -1 for -0, and 1 for the other
 *          poles, infinities and NaN. No function sets signgam.
 * Error    Under 1 ulp: one rounding, and up to 0.3 ulp from the polynomials,
 *          for results just over 2^-8 and for x just over 2.5.
 */
#if !defined(__OM_REAL_LGAMMA_H)
#define __OM_REAL_LGAMMA_H

#include "gamma_kernel.h"

#define __om_lgamma_pair __OM(lgamma_pair)
#define __om_lgamma_entry __OM(lgamma_entry)
#define __om_lgamma_near_zero __OM(lgamma_near_zero)
#define __om_lgamma_rare __OM(lgamma_rare)
#define __om_lgamma __OM(lgamma)
#define __om_lgamma_r __OM(lgamma_r)
#define __om_gamma __OM(gamma)

#define __OM_BODY "../real/lgamma.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Down to here the product serves. No zero beyond it is resolved. */
#define __om_lgamma_product_end __OM_PICK(-10.5f, -18.5)

/* log(gamma(x)) as a normalised pair, for x from stirling_start to 2^100. The
 * error is about 2^-28 (float) or 2^-57 (double), or 2^-33 or 2^-64 of the
 * result if that is more. */
__OM_FN __om_pair __om_lgamma_pair(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  const __om_pair __log = __om_log_as_pair(__x);
  if (__x <= __om_stirling_end)
    return __om_pair_normalize(__om_stirling(__x, __log));
  const __om_pair __less_one = {__om_sub(__log.__hi, 1), __log.__lo};
  const __om_pair __lead = __om_pair_mul_real(__less_one, __x);
  const __om_real __rest =
      __om_fma(__less_one.__hi, __OM_C(-0.5),
               __om_add(__OM_C(0.4375), __om_stirling_rest));
  return __om_pair_normalize(__om_pair_add_real(__lead, __rest));
}

/* A row holds a zero in three parts, the slope there in two, and then the
 * further coefficients. */
__OM_FN __om_real __om_lgamma_entry(int __row, int __column) {
  return __OM_READ(__om_lgamma_zeros)[__OM_ROW(__row)][__column];
}

/* For |lgamma(x)| < 2^-8. Below -2, each half unit holds one zero. */
__OM_COLD __om_real __om_lgamma_near_zero(__om_real __x) {
  const int __row = __x > 0 ? __x > __OM_C(1.5) : (int)__om_mul(__x, -2) - 2;
  const __om_real __offset = __om_sub(__x, __om_lgamma_entry(__row, 0));
  __om_pair __d = __om_two_sum(__offset, -__om_lgamma_entry(__row, 1));
  __om_real __p = 0;
  for (int __i = __OM_PICK(7, 11); __i > 4; --__i)
    __p = __om_fma(__p, __d.__hi, __om_lgamma_entry(__row, __i));
  const __om_real __slope_lo =
      __om_fma(__p, __d.__hi, __om_lgamma_entry(__row, 4));
  const __om_pair __slope =
      __om_fast_two_sum(__om_lgamma_entry(__row, 3), __slope_lo);
  __d.__lo = __om_sub(__d.__lo, __om_lgamma_entry(__row, 2));
  return __om_pair_round(__om_pair_mul(__d, __slope));
}

/* Poles, NaN, and tiny, huge or far negative arguments. */
__OM_COLD __om_real __om_lgamma_rare(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  if (!__om_isfinite(__x))
    return __a;
  if (__x <= 0 && __x == __om_floor(__x))
    return __om_infinity();
  if (__a < 1) {
    const __om_real __lifted = __om_mul(__a, __OM_C(0x1p60));
    return -__om_pair_round(__om_log_sum(__om_log_reduce(__lifted, -60)));
  }
  if (__x > __OM_C(0x1p100)) {
    /* x (log(x) - 1), in a form that overflows only if the result does. */
    const __om_pair __log = __om_log_as_pair(__x);
    return __om_fma(__x, __om_sub(__log.__hi, 1), __om_mul(__x, __log.__lo));
  }
  const __om_pair __direct = __om_lgamma_pair(__a);
  if (__x > 0)
    return __direct.__hi;
  const __om_pair __reflection =
      __om_gamma_reflection(__a, __om_gamma_reduce(__a).__fraction);
  return -__om_pair_round(__om_pair_add(__direct, __om_log_pair(__reflection)));
}

/* Both methods share one logarithm, so that lanes diverge only around it. */
__OM_FN __om_real __om_lgamma(__om_real __x) {
  const int __by_product = __x < __om_stirling_start;
  __om_real __size = __x, __correction = 0;
  if (__by_product && __x > __om_lgamma_product_end) {
    const __om_pair __h = __om_reciprocal_gamma(__x);
    __size = __om_fabs(__h.__hi);
    __correction = __om_mul(__h.__lo, __om_recip_seed_signed(__h.__hi));
  }
  const __om_pair __log = __om_log_quick(__size);
  const __om_real __result =
      __by_product ? __om_sub(-__log.__hi, __om_add(__log.__lo, __correction))
                   : __om_pair_round(__om_stirling(__x, __log));
  const int __in_range =
      __size > __OM_PICK(0x1p-40f, 0x1p-70) && __x <= __om_stirling_end;
  if (__OM_LIKELY(__in_range && __om_fabs(__result) >= __OM_C(0x1p-8)))
    return __result;
  /* The logarithms of 0! and 1! are common. */
  if (__x == 1 || __x == 2)
    return 0;
  return __in_range ? __om_lgamma_near_zero(__x) : __om_lgamma_rare(__x);
}

__OM_FN __om_real __om_lgamma_r(__om_real __x, int *__sign) {
  int __negative = 0;
  if (__om_signbit(__x) && __x > __OM_PICK(-0x1p23f, -0x1p52)) {
    const __om_gamma_split __split = __om_gamma_reduce(-__x);
    __negative = __x > -1 ||
                 (__split.__fraction != 0 && __om_gamma_is_negative(__split));
  }
  *__sign = __negative ? -1 : 1;
  return __om_lgamma(__x);
}

__OM_FN __om_real __om_gamma(__om_real __x) { return __om_lgamma(__x); }

#endif
