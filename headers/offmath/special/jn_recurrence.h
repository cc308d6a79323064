/* J and Y of an integer order up to 128.
 *
 * Method   The recurrence: upwards from orders 0 and 1, or for J below its
 *          turning point downwards from a guess (Miller), scaled so that
 *          J0 + 2 J2 + 2 J4 + ... = 1. The rounding errors are carried along.
 * Error    That of orders 0 and 1, which the recurrence keeps in proportion to
 *          the envelope. Miller's uncorrected steps cost up to 5 ulp (sampled).
 */
#if !defined(__OM_SPECIAL_JN_RECURRENCE_H)
#define __OM_SPECIAL_JN_RECURRENCE_H

#include "j0.h"

#define __om_jn_ratio __OM(jn_ratio)
#define __om_jn_step __OM(jn_step)
#define __om_jn_plain_step __OM(jn_plain_step)
#define __om_jn_in_range __OM(jn_in_range)
#define __om_jn_miller __OM(jn_miller)
#define __om_jn_upwards __OM(jn_upwards)
#define __om_jn_recur __OM(jn_recur)

#define __OM_BODY "../special/jn_recurrence.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* 2 / x. For a double, hi is short enough for exact multiples up to 256. */
__OM_FN __om_pair __om_jn_ratio(__om_real __x) {
  const __om_real __inverse = __om_recip(__x);
  const __om_uint __bits = __om_to_bits(__om_add(__inverse, __inverse));
  const __om_real __hi = __om_from_bits(__bits & ~(__om_uint)__OM_PICK(0, 255));
  return __om_make_pair(__hi, __om_mul(__om_fma(-__hi, __x, 2), __inverse));
}

/* k * ratio * f - before. */
__OM_FN __om_pair __om_jn_step(__om_real __k, __om_pair __ratio, __om_pair __f,
                               __om_pair __before) {
  const __om_pair __factor = __OM_PICK(__om_pair_mul_real(__ratio, __k),
                                       __om_pair_scale(__ratio, __k));
  return __om_pair_add(__om_pair_mul(__f, __factor),
                       __om_pair_negate(__before));
}

__OM_FN __om_real __om_jn_plain_step(__om_real __k, __om_pair __ratio,
                                     __om_real __f, __om_real __before) {
  const __om_real __factor =
      __om_fma(__k, __ratio.__hi, __om_mul(__k, __ratio.__lo));
  return __om_fma(__factor, __f, -__before);
}

/* Whether Miller's values stay in range: they grow by about (top / x)^top at
 * most, and the difference of the high words is a logarithm. */
__OM_FN int __om_jn_in_range(int __top, __om_real __x) {
  const __om_u32 __log = __om_high_word((__om_real)__top) - __om_high_word(__x);
  return __top * (int)(__log / (__OM_BINADE / 16)) < 16 * __OM_PICK(220, 1000);
}

__OM_FN __om_real __om_jn_miller(int __n, int __top, __om_real __x) {
  const __om_pair __ratio = __om_jn_ratio(__x);
  __om_pair __odd = {0, 0}, __even = {__OM_C(0x1p-100), 0}, __sum = {0, 0};
  __om_real __k = (__om_real)__top;
  /* Above order n, rounding mostly changes the scale, which drops out. */
  __OM_ROLLED
  for (; __top > __n + 1; __top -= 2, __k = __om_sub(__k, 2)) {
    __sum.__hi = __om_add(__sum.__hi, __even.__hi);
    __odd.__hi = __om_jn_plain_step(__k, __ratio, __even.__hi, __odd.__hi);
    __even.__hi =
        __om_jn_plain_step(__om_sub(__k, 1), __ratio, __odd.__hi, __even.__hi);
  }
  const __om_real __result =
      __n & 1 ? __om_jn_plain_step(__k, __ratio, __even.__hi, __odd.__hi)
              : __even.__hi;
  __OM_ROLLED
  for (; __top > 0; __top -= 2, __k = __om_sub(__k, 2)) {
    __OM_LOCAL(__sum) = __om_pair_add(__sum, __even);
    __OM_LOCAL(__odd) = __om_jn_step(__k, __ratio, __even, __odd);
    __OM_LOCAL(__even) = __om_jn_step(__om_sub(__k, 1), __ratio, __odd, __even);
  }
  return __om_div(__result,
                  __om_fma(2, __om_pair_round(__sum), __om_pair_round(__even)));
}

/* At a quarter of the size, so that a step overflows only if Y does. */
__OM_FN __om_real __om_jn_upwards(int __second, int __n, __om_real __x) {
  const __om_first_orders __start = __om_bessel01(__second, __x);
  const __om_pair __ratio = __om_jn_ratio(__x);
  __om_pair __before = {__om_mul(__start.__order0, __OM_C(0.25)), 0};
  __om_pair __f = {__om_mul(__start.__order1, __OM_C(0.25)), 0};
  __om_real __k = 1;
  for (int __step = 1; __step < __n; ++__step, __k = __om_add(__k, 1)) {
    const __om_pair __next = __om_jn_step(__k, __ratio, __f, __before);
    __OM_LOCAL(__before) = __OM_LOCAL(__f);
    __OM_LOCAL(__f) = __OM_LOCAL(__next);
  }
  const __om_real __result =
      __n ? __om_mul(__om_pair_round(__f), 4) : __start.__order0;
  return __second && __om_isnan(__result) ? -__om_infinity() : __result;
}

/* J, or Y if `second`, for a positive x; zero where the recurrence fails. */
__OM_FN __om_real __om_jn_recur(int __second, __om_u32 __order, __om_real __x) {
  if (__OM_LIKELY(__order <= 128 &&
                  __om_in_binades(__x, -100, __OM_BIAS + 1))) {
    const int __n = (int)__order;
    if (__second || __n <= 1 || __x >= (__om_real)__n)
      return __om_jn_upwards(__second, __n, __x);
    /* From here down, the guess is forgotten and the sum is complete. */
    const float __margin =
        __om_fma_f32(__om_sqrt_f32(__OM_PICK(__x, (float)__x)),
                     __OM_PICK(3.0f, 5.0f), __OM_PICK(6.0f, 11.0f));
    const int __top = (__n + (int)__margin) & ~1;
    if (__om_jn_in_range(__top, __x))
      return __om_jn_miller(__n, __top, __x);
  }
  return 0;
}

#endif
