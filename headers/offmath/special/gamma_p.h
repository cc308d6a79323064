/* gamma_p and gamma_q: the regularised incomplete gamma functions.
 *
 * Method   tail_small.h for a small a and x, and tail_uniform.h for a large a
 *          near x. Elsewhere x^a exp(-x) / gamma(a), by its logarithm in pairs,
 *          times a series of positive terms (DLMF 8.7.1) for P if x <= a, and
 *          else over tail_fraction.h for Q.
 * Special  NaN unless a > 0 and x >= 0, and if both are infinite. P is 0 for
 *          x = 0 or a = inf, and 1 for x = inf.
 * Error    See those files. It does not grow in the tails.
 */
#if !defined(__OM_SPECIAL_GAMMA_P_H)
#define __OM_SPECIAL_GAMMA_P_H

#include "beta.h"
#include "tail_fraction.h"
#include "tail_small.h"
#include "tail_uniform.h"

#define __om_gamma_series __OM(gamma_series)
#define __om_gamma_tail __OM(gamma_tail)
#define __om_incomplete_gamma __OM(incomplete_gamma)
#define __om_gamma_p __OM(gamma_p)
#define __om_gamma_q __OM(gamma_q)

#define __OM_BODY "../special/gamma_p.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* 1 + x / (a + 1) + x^2 / ((a + 1) (a + 2)) + ..., in at most 50 terms. */
__OM_FN __om_real __om_gamma_series(__om_real __a, __om_real __x) {
  __om_pair __sum = __om_exactly(1);
  __om_real __term = 1, __n = 1;
  __OM_ROLLED
  for (int __left = 64; __left > 0 && __term > __OM_PICK(0x1p-24f, 0x1p-53);
       --__left, __n = __om_add(__n, 1)) {
    __term = __om_mul(__om_mul(__term, __x),
                      __om_recip_moderate(__om_add(__a, __n)));
    const __om_pair __next = __om_fast_two_sum(__sum.__hi, __term);
    __OM_LOCAL(__sum) =
        __om_make_pair(__next.__hi, __om_add(__sum.__lo, __next.__lo));
  }
  return __om_pair_round(__sum);
}

/* For a finite positive a and x. */
__OM_OUTLINE __om_tail __om_gamma_tail(__om_real __a, __om_real __x,
                                       int __upper) {
  if (__a < 1 && __x <= 1)
    return __om_small_gamma_tail(__a, __x, __upper);
  const int __above = __x > __a;
  __om_tail __tail = __om_vanishing_tail();
  if (__om_is_uniform(__a, 1, __om_sub(__x, __a))) {
    const __om_pair __excess = __om_two_sum(__x, -__a),
                    __d = __om_deviance(__a, __excess.__hi, __excess.__lo);
    __OM_LOCAL(__tail) =
        __om_uniform_tail(__d.__hi, __d.__lo, __a, 1, 0, __above ? 1 : -1);
  } else if (__a <= 8192 && __x < __OM_C(0x1p20)) {
    const __om_pair __power = __om_pair_add_real(
        __om_pair_mul_real(__om_log_of_finite(__x), __a), -__x);
    const __om_pair __front =
        __om_pair_difference(__power, __om_wide_lgamma(__a, 0));
    const __om_real __slope = __above
                                  ? __om_gamma_fraction(__a, __x)
                                  : __om_div(__a, __om_gamma_series(__a, __x));
    __OM_LOCAL(__tail) =
        __om_make_tail(__front, __om_recip_moderate(__slope), __slope);
  }
  return __om_tail_or_other(__tail, __above != __upper);
}

__OM_FN __om_real __om_incomplete_gamma(__om_real __a, __om_real __x,
                                        int __upper) {
  if (__om_isnan(__a) || __om_isnan(__x) || __a <= 0 || __x < 0 ||
      (__om_isinf(__a) && __om_isinf(__x)))
    return __om_quiet_nan();
  if (__x == 0 || __om_isinf(__a) || __om_isinf(__x))
    return __om_isinf(__x) != __upper ? 1 : 0;
  return __om_tail_size(__om_gamma_tail(__a, __x, __upper));
}

__OM_FN __om_real __om_gamma_p(__om_real __a, __om_real __x) {
  return __om_incomplete_gamma(__a, __x, 0);
}
__OM_FN __om_real __om_gamma_q(__om_real __a, __om_real __x) {
  return __om_incomplete_gamma(__a, __x, 1);
}

#endif
