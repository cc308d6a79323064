/* ibeta: the regularised incomplete beta function.
 *
 * Method   I(a, b, x) = 1 - I(b, a, 1 - x) brings x below 1/2, exactly. Then
 *          tail_small.h for a small a and x, and tail_uniform.h for a large a
 *          and b near the mean. Elsewhere x^a (1 - x)^b / beta(a, b), by its
 *          logarithm in pairs, over tail_fraction.h.
 * Special  NaN unless a and b are positive and finite, and 0 <= x <= 1.
 * Error    See those files. It does not grow in the tails.
 */
#if !defined(__OM_SPECIAL_IBETA_H)
#define __OM_SPECIAL_IBETA_H

#include "beta.h"
#include "tail_fraction.h"
#include "tail_small.h"
#include "tail_uniform.h"

#define __om_beta_excess __OM(beta_excess)
#define __om_beta_mean __OM(beta_mean)
#define __om_beta_tail __OM(beta_tail)
#define __om_is_beta_domain __OM(is_beta_domain)
#define __om_ibeta __OM(ibeta)

#define __OM_BODY "../special/ibeta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* (a + b) x - a. What cancels is exact. */
__OM_FN __om_pair __om_beta_excess(__om_real __a, __om_real __b,
                                   __om_real __x) {
  const __om_real __unit =
      __om_max(__a, __b) > __OM_C(0x1p100) ? __OM_C(0.5) : 1;
  const __om_pair __total =
      __om_two_sum(__om_mul(__a, __unit), __om_mul(__b, __unit));
  const __om_pair __head = __om_pair_sum(__om_two_product(__total.__hi, __x),
                                         __om_exactly(__om_mul(-__a, __unit)));
  return __om_pair_scale(
      __om_pair_sum(__head, __om_two_product(__total.__lo, __x)),
      __unit == 1 ? 1 : 2);
}

/* a / (a + b), also where the sum would overflow. */
__OM_FN __om_real __om_beta_mean(__om_real __a, __om_real __b) {
  const __om_real __unit = __om_max(__a, __b) > 1 ? __OM_C(0.5) : 1;
  return __om_div(__om_mul(__a, __unit),
                  __om_fma(__a, __unit, __om_mul(__b, __unit)));
}

/* For a finite positive a and b, and 0 < x <= 1/2. */
__OM_OUTLINE __om_tail __om_beta_tail(__om_real __a, __om_real __b,
                                      __om_real __x, int __upper) {
  /* Beside so large a b, only the product b x counts. */
  const int __surplus = __om_exponent(__b) - __OM_PICK(50, 90);
  if (__OM_UNLIKELY(__surplus > 0 && __a <= 8192)) {
    __b = __om_mul(__b, __om_pow2(-__surplus));
    __x = __om_min(__om_mul(__x, __om_pow2(__surplus)), __OM_C(0.5));
  }
  if (__a < 1 && __om_fma(__b, __x, __x) <= 1)
    return __om_small_beta_tail(__a, __b, __x, __upper);
  const __om_pair __excess = __om_beta_excess(__a, __b, __x);
  const int __above = __excess.__hi > 0;
  const __om_real __q = __om_beta_mean(__b, __a), __p = __om_sub(1, __q),
                  __n = __om_mul(__a, __q);
  __om_tail __tail = __om_vanishing_tail();
  if (__om_is_uniform(__n, __om_sub(__q, __p), __excess.__hi)) {
    const __om_pair __d =
        __om_pair_add(__om_deviance(__a, __excess.__hi, __excess.__lo),
                      __om_deviance(__b, -__excess.__hi, -__excess.__lo));
    __OM_LOCAL(__tail) =
        __om_uniform_tail(__d.__hi, __d.__lo, __n, __om_sub(__q, __p),
                          __om_mul(__p, __q), __above ? 1 : -1);
  } else if (__a <= 8192) {
    const __om_pair __power = __om_pair_add(
        __om_pair_mul_real(__om_log_of_finite(__x), __a),
        __om_pair_mul_real(__om_log_pair(__om_fast_two_sum(1, -__x)), __b));
    const __om_pair __front = __om_pair_difference(
        __power, __om_log_beta(__om_min(__a, __b), __om_max(__a, __b)));
    const __om_real __y = __om_sub(1, __x);
    const __om_real __slope = __om_beta_fraction(
        __above ? __b : __a, __above ? __a : __b, __above ? __y : __x,
        __above ? __x : __y, __om_fabs(__excess.__hi));
    __OM_LOCAL(__tail) =
        __om_make_tail(__front, __om_recip_quick(__slope), __slope);
  }
  return __om_tail_or_other(__tail, __above != __upper);
}

__OM_FN int __om_is_beta_domain(__om_real __a, __om_real __b, __om_real __x) {
  return __om_isfinite(__a) && __om_isfinite(__b) && __om_isfinite(__x) &&
         __a > 0 && __b > 0 && __x >= 0 && __x <= 1;
}

__OM_FN __om_real __om_ibeta(__om_real __a, __om_real __b, __om_real __x) {
  if (!__om_is_beta_domain(__a, __b, __x))
    return __om_quiet_nan();
  if (__x == 0 || __x == 1)
    return __om_fabs(__x);
  const int __mirrored = __x > __OM_C(0.5);
  return __om_tail_size(
      __om_beta_tail(__mirrored ? __b : __a, __mirrored ? __a : __b,
                     __mirrored ? __om_sub(1, __x) : __x, __mirrored));
}

#endif
