/* jn and yn: the Bessel functions of any integer order.
 *
 * Method   Up to order 128, the recurrence: upwards from orders 0 and 1, or for
 *          J below its turning point downwards from a guess (Miller), scaled so
 *          that J0 + 2 J2 + 2 J4 + ... = 1. The double version carries the
 *          rounding errors along; the float one recurs in double. Orders above
 *          that, and values near the ends of the range, use bessel_kernel.h.
 * Special  J(-n, x) = J(n, -x) = (-1)^n J(n, x); Y(-n, x) = (-1)^n Y(n, x).
 * Error    That of orders 0 and 1, which the recurrence keeps in proportion to
 *          the envelope.
 */
#if !defined(__OM_SPECIAL_JN_H)
#define __OM_SPECIAL_JN_H

#include "bessel_kernel.h"
#include "j0.h"

#define __OM_BODY "../special/jn.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && !defined(OFFMATH_NO_DOUBLE)

/* 2 / x. For a double, hi is short enough for exact multiples up to 256. */
__OM_FN __om_pair_f64 __OM(jn_ratio)(__om_real __x) {
  const double __inverse = __om_recip_f64((double)__x);
  __om_pair_f64 __ratio = {__om_add_f64(__inverse, __inverse), 0};
#if __OM_BITS == 64
  __ratio.__hi = __om_from_bits(__om_to_bits(__ratio.__hi) >> 8 << 8);
  __ratio.__lo = __om_mul(__om_fma(-__ratio.__hi, __x, 2), __inverse);
#endif
  return __ratio;
}

/* k * ratio * f - before. */
__OM_FN __om_pair_f64 __OM(jn_step)(double __k, __om_pair_f64 __ratio,
                                    __om_pair_f64 __f, __om_pair_f64 __before) {
#if __OM_BITS == 64
  return __om_pair_add(__om_pair_mul(__f, __om_pair_scale(__ratio, __k)),
                       __om_pair_negate(__before));
#else
  return __om_exactly_f64(
      __om_fma_f64(__om_mul_f64(__k, __ratio.__hi), __f.__hi, -__before.__hi));
#endif
}

/* Whether the recurrence up to this order stays within 2^900. */
__OM_FN int __OM(jn_in_range)(int __order, __om_real __x) {
  return __order *
             (__om_exponent_f32((float)__order) + 2 - __om_exponent(__x)) <
         900;
}

__OM_FN __om_real __OM(jn_miller)(int __n, int __top, __om_real __x) {
  const __om_pair_f64 __ratio = __OM(jn_ratio)(__x);
  __om_pair_f64 __odd = {0, 0}, __even = {1, 0}, __sum = {0, 0};
  __om_pair_f64 __result = {0, 0};
  double __k = __top;
  for (; __top > 0; __top -= 2, __k = __om_sub_f64(__k, 2)) {
#if __OM_BITS == 64
    __OM_LOCAL(__sum) = __om_pair_add(__sum, __even);
#else
    __sum.__hi = __om_add_f64(__sum.__hi, __even.__hi);
#endif
    __OM_LOCAL(__odd) = __OM(jn_step)(__k, __ratio, __even, __odd);
    if (__top >= __n)
      __OM_LOCAL(__result) = __n & 1 ? __OM_LOCAL(__odd) : __OM_LOCAL(__even);
    __OM_LOCAL(__even) =
        __OM(jn_step)(__om_sub_f64(__k, 1), __ratio, __odd, __even);
  }
  return (__om_real)__om_div_f64(
      __om_pair_round_f64(__result),
      __om_fma_f64(2, __om_pair_round_f64(__sum), __om_pair_round_f64(__even)));
}

/* J, or Y if `second`, for a finite positive x. */
__OM_FN __om_real __OM(bessel_n)(int __second, __om_u32 __order,
                                 __om_real __x) {
  if (__OM_LIKELY(__order <= 128 && __x > __OM_C(0x1p-100))) {
    const int __n = (int)__order;
    if (!__second && __n > 1 && __x < (__om_real)__n) {
      /* From here down, the guess is forgotten and the sum is complete. */
      const int __top = (__n + (int)__om_fma_f32(__om_sqrt_f32((float)__x),
                                                 __OM_PICK(3.0f, 5.0f),
                                                 __OM_PICK(6.0f, 11.0f))) &
                        ~1;
      if (__OM(jn_in_range)(__top, __x))
        return __OM(jn_miller)(__n, __top, __x);
    } else if (__OM(jn_in_range)(__n, __x)) {
      const __OM(first_orders) __start = __OM(bessel01)(__second, __x);
      const __om_pair_f64 __ratio = __OM(jn_ratio)(__x);
      __om_pair_f64 __before = {(double)__start.__order0, 0};
      __om_pair_f64 __f = {(double)__start.__order1, 0};
      double __k = 1;
      for (int __step = 1; __step < __n; ++__step, __k = __om_add_f64(__k, 1)) {
        const __om_pair_f64 __next = __OM(jn_step)(__k, __ratio, __f, __before);
        __OM_LOCAL(__before) = __OM_LOCAL(__f);
        __OM_LOCAL(__f) = __OM_LOCAL(__next);
      }
      return __n ? (__om_real)__om_pair_round_f64(__f) : __start.__order0;
    }
  }
  return (__om_real)__om_wide_round_f64(
      __om_bessel(__second, __order, (double)__x));
}

__OM_FN __om_u32 __OM(jn_order)(int __n) {
  return __n < 0 ? 0 - (__om_u32)__n : (__om_u32)__n;
}

__OM_OUTLINE __om_real __OM(jn)(int __n, __om_real __x) {
  const __om_real __a = __om_fabs(__x);
  __om_real __j = __om_isnan(__x) ? __x : __a == 0 && __n == 0 ? 1 : 0;
  if (__OM_LIKELY(__om_isfinite(__x) && __a > 0))
    __j = __OM(bessel_n)(0, __OM(jn_order)(__n), __a);
  return (__n & 1) && (__n < 0) != __om_signbit(__x) ? -__j : __j;
}

__OM_OUTLINE __om_real __OM(yn)(int __n, __om_real __x) {
  const __om_real __y = __x > 0 && __om_isfinite(__x)
                            ? __OM(bessel_n)(1, __OM(jn_order)(__n), __x)
                            : __OM(neumann_special)(__x);
  return (__n & 1) && __n < 0 ? -__y : __y;
}

#endif
