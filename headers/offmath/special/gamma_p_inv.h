/* gamma_p_inv and gamma_q_inv: the x at which P(a, x) or Q(a, x) has a value.
 *
 * Method   tail_inverse.h on the tail that is under 1/2, from the guess of
 *          Wilson and Hilferty (1931) or from the leading term at an end.
 * Special  NaN unless a is positive and finite, and the value within [0, 1].
 *          The ends give 0 and +inf.
 * Error    That of the tail, times the condition number, and one rounding.
 */
#if !defined(__OM_SPECIAL_GAMMA_P_INV_H)
#define __OM_SPECIAL_GAMMA_P_INV_H

#include "../real/erfinv.h"
#include "../real/lgamma.h"
#include "../real/log.h"
#include "gamma_p.h"
#include "tail_inverse.h"

#define __om_normal_deviate __OM(normal_deviate)
#define __om_gamma_inverse_guess __OM(gamma_inverse_guess)
#define __om_gamma_inverse __OM(gamma_inverse)
#define __om_gamma_p_inv __OM(gamma_p_inv)
#define __om_gamma_q_inv __OM(gamma_q_inv)

#define __OM_BODY "../special/gamma_p_inv.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The normal deviate that has such a tail. */
__OM_OUTLINE __om_real __om_normal_deviate(__om_real __size, int __upper) {
  return __om_flip_sign(__om_normcdfinv(__size), __upper ? -1 : 1);
}

__OM_OUTLINE __om_real __om_gamma_inverse_guess(__om_real __a, __om_real __size,
                                                int __upper) {
  /* P is under x^a / gamma(1 + a), and close to it for a small x. */
  const __om_real __log_p = __upper ? __om_log1p(-__size) : __om_log(__size);
  const __om_real __log_gamma =
      __a < 1 ? __om_lgamma_1p_over(__a).__hi
              : __om_div(__om_lgamma(__om_add(__a, 1)), __a);
  const __om_real __least = __om_exp(__om_add(
      __om_div(__om_max(__log_p, __om_mul(__a, -1024)), __a), __log_gamma));
  if (__a < 1) {
    /* Q is close to a exp(-x) / (1 + x)^(1 - a) for a large x. */
    const __om_real __depth =
        __upper ? __om_max(__om_sub(__om_log(__a), __om_log(__size)), 0) : 0;
    return __om_max(__least,
                    __om_fma(__om_sub(__a, 1), __om_log1p(__depth), __depth));
  }
  const __om_real __width = __om_div(__om_third_pair.__hi, __om_sqrt(__a));
  const __om_real __root = __om_fma(
      __width, __om_sub(__om_normal_deviate(__size, __upper), __width), 1);
  return __om_max(__least,
                  __om_mul(__om_mul(__a, __root), __om_mul(__root, __root)));
}

__OM_OUTLINE __om_real __om_gamma_inverse(__om_real __a, __om_real __size,
                                          int __upper) {
  if (!__om_isfinite(__a) || __om_isnan(__size) || __a <= 0 || __size < 0 ||
      __size > 1)
    return __om_quiet_nan();
  if (__size > __OM_C(0.5)) {
    __size = __om_sub(1, __size);
    __upper = !__upper;
  }
  if (__size == 0)
    return __upper ? __om_infinity() : 0;
  if (__a > __om_normal_variance)
    return __om_fma(__om_normal_deviate(__size, __upper), __om_sqrt(__a), __a);
  const __om_real __lift = __om_tiny_parameter_lift(__a);
  __size = __om_min(__om_mul(__size, __lift), __OM_C(0.5));
  __a = __om_mul(__a, __lift);
  const __om_pair __log_size = __om_log_of_finite(__size);
  __om_real __x = __om_gamma_inverse_guess(__a, __size, __upper);
  __OM_ROLLED
  for (int __left = 16; __left > 0 && __x > 0; --__left) {
    const __om_inverse_step __s =
        __om_step_to_size(__om_gamma_tail(__a, __x, __upper), __log_size,
                          __upper, __om_sub(__a, __x));
    const __om_real __last = __x;
    __x = __om_fma(__x, __om_expm1(__s.__step), __x);
    if (__om_is_last_step(__s) || __x == __last)
      break;
  }
  return __x;
}

__OM_FN __om_real __om_gamma_p_inv(__om_real __a, __om_real __p) {
  return __om_gamma_inverse(__a, __p, 0);
}
__OM_FN __om_real __om_gamma_q_inv(__om_real __a, __om_real __q) {
  return __om_gamma_inverse(__a, __q, 1);
}

#endif
