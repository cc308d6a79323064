/* The half-precision functions that do not follow the pattern of rounding.h.
 * The generator leaves out those that are defined here.
 */
#ifndef __OM_SHIMS_HALF_IRREGULAR_H
#define __OM_SHIMS_HALF_IRREGULAR_H

#include "../../generated/half/c99.h"

#include "../../target/begin_shims.h"
__OM_ALLOW_OUT_OF_LINE

/* An angle that seems a tie is a tiny a / b, and falls just short of it. */
__OM_LAZY float __om_half_atan2(int __format, __om_float __a, __om_float __b) {
  __OM_ROUND_REAL(__builtin_atan2f(__a, __b), __builtin_atan2(__a, __b), -1);
}

#define __OM_FMA_IN(__type)                                                    \
  (float)__builtin_elementwise_fma((__type)__a, (__type)__b, (__type)__c)
__OM_LAZY float __om_half_fma(int __format, __om_float __a, __om_float __b,
                              __om_float __c) {
#if __OM_FUSES(__OM_BF16)
  if (__format == __OM_BF16)
    return __OM_FMA_IN(__bf16);
#endif
#if __OM_FUSES(__OM_F16)
  if (__format == __OM_F16)
    return __OM_FMA_IN(_Float16);
#endif
  const __om_float __y = __builtin_fmaf(__a, __b, __c);
  if (!__om_is_near_half_way(__format, __y))
    return __y;
  /* The product is exact in double. So near a tie, the sum is exact too unless
   * c is by far the smaller term. It is rounded to odd. */
  const double __product = (double)__a * __b, __sum = __product + __c;
  const double __lost = __c - (__sum - __product);
  const __om_u64 __toward_zero = __om_to_bits_f64(__sum) - (__lost * __sum < 0);
  return __om_round_to_odd(__om_from_bits_f64(__toward_zero | (__lost != 0)));
}

__OM_LAZY float __om_half_nextafter(int __format, __om_float __x,
                                    __om_float __toward) {
  if (!(__x < __toward || __x > __toward))
    return __x == __toward ? __toward : __x + __toward;
  const __om_float __from = __x == 0 ? __om_copysign_f32(0, __toward) : __x;
  const int __step = __x == 0 || (__x < __toward) == (__x > 0) ? 1 : -1;
  if (__format == __OM_BF16)
    return __om_from_bits_f32(__om_to_bits_f32(__from) +
                              (__om_u32)(__step * 0x10000));
  return __builtin_bit_cast(
      _Float16, (short)(__builtin_bit_cast(short, (_Float16)__from) + __step));
}

#define __om_half_nextup(__format, __x)                                        \
  __om_half_nextafter(__format, __x, __om_infinity_f32())
#define __om_half_nextdown(__format, __x)                                      \
  __om_half_nextafter(__format, __x, -__om_infinity_f32())

__OM_LAZY float __om_half_modf(int __format, __om_float __x, void *__whole) {
  const __om_float __truncated = __builtin_truncf(__x);
  if (__format == __OM_F16)
    *(_Float16 *)__whole = (_Float16)__truncated;
  else
    *(__bf16 *)__whole = __om_to_bf16(__truncated);
  return __om_copysign_f32(__om_isinf_f32(__x) ? 0 : __x - __truncated, __x);
}

__OM_LAZY void __om_half_sincos(int __format, __om_float __x, _Float16 *__sine,
                                _Float16 *__cosine) {
  *__sine = (_Float16)__om_half_sin(__format, __x);
  *__cosine = (_Float16)__om_half_cos(__format, __x);
}

/* The error of cpowf is not bounded in each part. */
#define __om_half_cpow(__format, __z, __w)                                     \
  __om_settle_parts(__builtin_cpow(__z, __w))

#include "../../target/end_shims.h"

#endif
