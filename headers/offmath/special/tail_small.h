/* The incomplete gamma and beta functions for a < 1 and a small x, where the
 * lower tail may be close to 1.
 *
 * Method   The power series (DLMF 8.7.1, 8.17.7) gives the logarithm of the
 *          lower tail as a multiple of a. So expm1 gives the upper tail,
 *          however small a is.
 * Error    That logarithm is down to a quarter of its terms, which are pairs.
 */
#if !defined(__OM_SPECIAL_TAIL_SMALL_H)
#define __OM_SPECIAL_TAIL_SMALL_H

#include "../coefficients/further.h"
#include "../coefficients/incomplete.h"
#include "../coefficients/special.h"
#include "../real/exp.h"
#include "../real/expm1.h"
#include "../real/recip.h"
#include "log1p_pair.h"
#include "tail.h"

#define __om_lgamma_1p_over __OM(lgamma_1p_over)
#define __om_log1p_over __OM(log1p_over)
#define __om_small_series __OM(small_series)
#define __om_lgamma_slope __OM(lgamma_slope)
#define __om_small_tail __OM(small_tail)
#define __om_small_gamma_tail __OM(small_gamma_tail)
#define __om_small_beta_tail __OM(small_beta_tail)

#define __OM_BODY "../special/tail_small.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* log(gamma(1 + a)) / a for 0 <= a <= 1. */
__OM_FN __om_pair __om_lgamma_1p_over(__om_real __a) {
  return __om_pair_sum(__om_pair_negate(__om_euler_pair),
                       __om_two_product(__a, __om_lgamma_1p_rest(__a)));
}

/* log(1 + a t) / a for t = hi + lo. A smaller a would change nothing. */
__OM_OUTLINE __om_pair __om_log1p_over(__om_real __a, __om_real __hi,
                                       __om_real __lo) {
  __a = __om_max(__a, __OM_PICK(0x1p-32f, 0x1p-62));
  return __om_pair_div(
      __om_log1p_pair(__om_pair_mul_real(__om_two_sum(__hi, __lo), __a)),
      __om_exactly(__a));
}

/* The sum over n >= 1 of (x - bx) (2x - bx) ... (nx - bx) / (n! (a + n)), for
 * x <= 1/2 and bx = hi + lo <= 1. */
__OM_OUTLINE __om_pair __om_small_series(__om_real __a, __om_real __x,
                                         __om_real __hi, __om_real __lo) {
  const __om_pair __first =
      __om_pair_difference(__om_exactly(__x), __om_make_pair(__hi, __lo));
  __om_pair __sum = __om_pair_div(__first, __om_fast_two_sum(1, __a));
  __om_real __power = __first.__hi, __n = 2;
  __OM_ROLLED
  for (int __left = 64; __left > 0 && __om_fabs(__power) > __OM_EPSILON;
       --__left, __n = __om_add(__n, 1)) {
    const __om_real __shifted = __om_add(__a, __n);
    const __om_real __term =
        __om_mul(__om_mul(__power, __om_fma(__n, __x, -__hi)),
                 __om_recip_moderate(__om_mul(__n, __shifted)));
    __OM_LOCAL(__sum) = __om_pair_fast_add(__sum, __om_exactly(__term));
    __power = __om_mul(__term, __shifted);
  }
  return __sum;
}

/* log(gamma(b + 1 + a) / gamma(b + 1)) / a. The recurrence moves b + 1 up to c,
 * at the price of a factor 1 + a t, and then Stirling's formulas are subtracted
 * on paper. */
__OM_OUTLINE __om_pair __om_lgamma_slope(__om_real __a, __om_real __b) {
  __om_pair __c = __om_two_sum(__b, 1), __t = __om_exactly(0);
  __OM_ROLLED
  for (int __left = 10; __left > 0 && __c.__hi < __OM_PICK(5, 8); --__left) {
    __OM_LOCAL(__t) = __om_pair_add(
        __t, __om_pair_div(__om_fast_two_sum(1, __om_mul(__a, __t.__hi)), __c));
    __OM_LOCAL(__c) = __om_pair_normalize(__om_pair_add_real(__c, 1));
  }
  const __om_pair __inverse = __om_pair_div(__om_exactly(1), __c);
  /* The series at w and at v, and their divided difference in w^2 and v^2. */
  const __om_real __w = __inverse.__hi,
                  __v = __om_recip_quick(__om_add(__c.__hi, __a));
  const __om_real __w2 = __om_mul(__w, __w), __v2 = __om_mul(__v, __v);
  __om_real __series = 0, __divided = 0;
  for (int __k = __OM_PICK(3, 9); __k >= 0; --__k) {
    __divided = __om_fma(__divided, __v2, __series);
    __series = __om_fma(__series, __w2, __OM_READ(__om_stirling_terms)[__k]);
  }
  const __om_real __change =
      __om_mul(__om_mul(-__w, __v), __om_fma(__om_mul(__v, __om_add(__v, __w)),
                                             __divided, __series));
  const __om_pair __weight =
      __om_pair_add(__c, __om_two_sum(__a, -__OM_C(0.5)));
  const __om_pair __growth = __om_pair_add_real(
      __om_pair_mul(__weight,
                    __om_log1p_over(__a, __inverse.__hi, __inverse.__lo)),
      -1);
  const __om_pair __shifted =
      __om_pair_add(__om_log_pair(__c), __om_pair_add_real(__growth, __change));
  return __om_pair_difference(__shifted,
                              __om_log1p_over(__a, __t.__hi, __t.__lo));
}

/* Either tail, from the logarithm and the slope of the lower one. */
__OM_FN __om_tail __om_small_tail(__om_pair __log_lower, __om_real __slope,
                                  int __upper) {
  if (!__upper)
    return __om_make_tail(__log_lower, 1, __slope);
  const __om_real __size = -__om_expm1(__om_pair_round(__log_lower));
  return __om_make_tail(__om_exactly(0), __om_fabs(__size),
                        __om_div(__om_mul(__slope, __om_sub(1, __size)),
                                 __om_max(__size, __OM_MIN_NORMAL)));
}

/* For a < 1 and x <= 1. */
__OM_OUTLINE __om_tail __om_small_gamma_tail(__om_real __a, __om_real __x,
                                             int __upper) {
  const __om_pair __series = __om_small_series(__a, 0, __x, 0);
  const __om_pair __front =
      __om_pair_difference(__om_log_of_finite(__x), __om_lgamma_1p_over(__a));
  const __om_pair __log = __om_pair_sum(
      __front, __om_log1p_over(__a, __series.__hi, __series.__lo));
  const __om_real __slope =
      __om_div(__om_mul(__a, __om_exp(-__x)), __om_fma(__a, __series.__hi, 1));
  return __om_small_tail(__om_pair_mul_real(__log, __a), __slope, __upper);
}

/* For a < 1, x <= 1/2 and (b + 1) x <= 1. */
__OM_OUTLINE __om_tail __om_small_beta_tail(__om_real __a, __om_real __b,
                                            __om_real __x, int __upper) {
  const __om_pair __bx = __om_two_product(__b, __x),
                  __series = __om_small_series(__a, __x, __bx.__hi, __bx.__lo);
  const __om_pair __front = __om_pair_add(
      __om_pair_difference(__om_log_of_finite(__x), __om_lgamma_1p_over(__a)),
      __om_lgamma_slope(__a, __b));
  const __om_pair __log = __om_pair_sum(
      __front, __om_log1p_over(__a, __series.__hi, __series.__lo));
  /* lgamma_slope has left out the factor b / (a + b). */
  const __om_pair __log_share =
      __a < __b ? __om_log1p_parts(__om_div(__a, __b), 0)
                : __om_pair_difference(__om_log_of_finite(__om_add(__a, __b)),
                                       __om_log_of_finite(__b));
  const __om_real __slope = __om_div(
      __om_mul(__a, __om_exp(__om_mul(__b, __om_log1p_parts(-__x, 0).__hi))),
      __om_fma(__a, __series.__hi, 1));
  return __om_small_tail(
      __om_pair_difference(__om_pair_mul_real(__log, __a), __log_share),
      __slope, __upper);
}

#endif
