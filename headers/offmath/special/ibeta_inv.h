/* ibeta_inv: the x at which I(a, b, x) has a value.
 *
 * Method   tail_inverse.h on the tail that is under 1/2, with the smaller of x
 *          and 1 - x as the unknown. The guess comes from the gamma
 *          distribution of the smaller parameter. A long step that leaves the
 *          bracket of the earlier ones gives way to bisection.
 * Special  NaN unless a and b are positive and finite, and the value within
 *          [0, 1]. The ends give 0 and 1.
 * Error    That of the tail, times the condition number, and a few roundings.
 */
#if !defined(__OM_SPECIAL_IBETA_INV_H)
#define __OM_SPECIAL_IBETA_INV_H

#include "gamma_p_inv.h"
#include "ibeta.h"

#define __om_beta_inverse_guess __OM(beta_inverse_guess)
#define __om_nearer_end __OM(nearer_end)
#define __om_beta_inverse __OM(beta_inverse)
#define __om_ibeta_inv __OM(ibeta_inv)

#define __OM_BODY "../special/ibeta_inv.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Beyond this log(x / (1 - x)), x or 1 - x underflows. */
#define __om_logit_end __OM_PICK(104, 746)

/* A guess at t = log(x / (1 - x)), for a <= b. */
__OM_OUTLINE __om_real __om_beta_inverse_guess(__om_real __a, __om_real __b,
                                               __om_real __size, int __upper) {
  /* -log(1 - x) is nearly a gamma variable, here scaled to the right mean. */
  const __om_real __weight =
      __b < 1
          ? __om_recip(__om_max(__b, __OM_C(0x1p-20)))
          : __om_div(__om_log1p(__om_max(__om_div(__a, __b), __OM_MIN_NORMAL)),
                     __om_max(__a, __om_mul(__b, __OM_MIN_NORMAL)));
  const __om_real __w =
      __om_mul(__om_gamma_inverse_guess(__a, __size, __upper), __weight);
  __om_real __t =
      __w > 0 ? __om_add(__w, __om_log(-__om_expm1(-__w))) : -__om_logit_end;
  if (__a <= 8192) {
    /* The tails are under exp(a t) / (a beta) and exp(-b t) / (b beta). Both
     * bounds would be lost in rounding for a tiny parameter. */
    const __om_real __log_beta = __om_log_beta(__a, __b).__hi,
                    __log_size = __om_log(__size),
                    __log_other = __om_log1p(-__size);
    if (__a > __OM_C(0x1p-10))
      __t = __om_max(__t, __om_div(__om_add(__om_add(__om_log(__a), __log_beta),
                                            __upper ? __log_other : __log_size),
                                   __a));
    if (__b > __OM_C(0x1p-10))
      __t = __om_min(__t, __om_div(__om_add(__om_add(__om_log(__b), __log_beta),
                                            __upper ? __log_size : __log_other),
                                   -__b));
  }
  return __om_min(__om_max(__t, -__om_logit_end), __om_logit_end);
}

/* The smaller of x and 1 - x, but not zero. */
__OM_FN __om_real __om_nearer_end(__om_real __t) {
  const __om_real __odds = __om_exp(-__om_fabs(__t));
  const __om_real __x =
      __om_max(__om_div(__odds, __om_add(1, __odds)), __om_from_bits(1));
  /* Flush-to-zero loses that floor, which the optimiser does not know. */
  return __om_pin(__x) > 0 ? __x : __OM_MIN_NORMAL;
}

/* The solution for a <= b: x if it is under 1/2, and else -(1 - x). */
__OM_FN __om_real __om_beta_inverse(__om_real __a, __om_real __b,
                                    __om_real __size, int __upper) {
  const __om_pair __log_size = __om_log_of_finite(__size);
  __om_real __t = __om_beta_inverse_guess(__a, __b, __size, __upper),
            __x = __om_nearer_end(__t);
  __om_real __low = -__om_logit_end - 4, __high = __om_logit_end + 4;
  int __mirrored = __t > 0;
  __OM_ROLLED
  for (int __left = 48; __left > 0 && __x > 0; --__left) {
    const __om_real __first = __mirrored ? __b : __a,
                    __second = __mirrored ? __a : __b, __y = __om_sub(1, __x);
    const int __side = __upper != __mirrored;
    const __om_inverse_step __s = __om_step_to_size(
        __om_beta_tail(__first, __second, __x, __side), __log_size, __side,
        __om_fma(__first, __y, __om_mul(-__second, __x)));
    const int __is_long = __om_fabs(__s.__step) > __OM_C(0.0625);
    if (__is_long && __s.__miss < __OM_EPSILON)
      break;
    const __om_real __step = __mirrored ? -__s.__step : __s.__step;
    __low = __step > 0 ? __t : __low;
    __high = __step > 0 ? __high : __t;
    __t = __om_add(__t, __step);
    if (__is_long && (__t <= __low || __t >= __high)) {
      __t = __om_mul(__om_add(__low, __high), __OM_C(0.5));
      if (__om_fabs(__t) > __om_logit_end)
        return __om_copysign(0, -__t);
    }
    const __om_real __last = __x;
    if (__is_long) {
      __x = __om_nearer_end(__t);
      __mirrored = __t > 0;
    } else {
      const __om_real __growth = __om_expm1(__s.__step);
      __x = __om_fma(
          __x, __om_div(__om_mul(__y, __growth), __om_fma(__x, __growth, 1)),
          __x);
      __mirrored = __mirrored != (__x > __OM_C(0.5));
      __x = __om_min(__x, __om_sub(1, __x));
    }
    if (__om_is_last_step(__s) || __x == __last)
      break;
  }
  return __mirrored ? -__x : __x;
}

__OM_OUTLINE __om_real __om_ibeta_inv(__om_real __a, __om_real __b,
                                      __om_real __p) {
  if (!__om_is_beta_domain(__a, __b, __p))
    return __om_quiet_nan();
  if (__p == 0 || __p == 1)
    return __om_fabs(__p);
  __om_real __size = __om_min(__p, __om_sub(1, __p));
  __om_real __smaller = __om_min(__a, __b);
  const __om_real __larger = __om_max(__a, __b),
                  __share = __om_beta_mean(__larger, __smaller),
                  __variance = __om_mul(__smaller, __share);
  if (__variance > __om_normal_variance) {
    const __om_real __mean = __om_beta_mean(__a, __b);
    const __om_real __spread =
        __om_div(__om_sub(1, __mean), __om_sqrt(__variance));
    return __om_fma(
        __mean,
        __om_mul(__om_normal_deviate(__size, __p > __OM_C(0.5)), __spread),
        __mean);
  }
  const int __swapped = __a > __b, __upper = (__p > __OM_C(0.5)) != __swapped;
  if (__upper && __larger > __OM_PICK(0x1p-40f, 0x1p-800)) {
    const __om_real __lift = __om_tiny_parameter_lift(__smaller);
    __size = __om_min(__om_mul(__size, __lift), __OM_C(0.5));
    __smaller = __om_mul(__smaller, __lift);
  }
  const __om_real __x = __om_beta_inverse(__smaller, __larger, __size, __upper);
  return __om_signbit(__x) != __swapped ? __om_sub(1, __om_fabs(__x))
                                        : __om_fabs(__x);
}

#endif
