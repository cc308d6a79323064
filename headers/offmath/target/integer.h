/* Integer operations that C has no operator for. */
#ifndef __OM_TARGET_INTEGER_H
#define __OM_TARGET_INTEGER_H

#include "attributes.h"
#include "types.h"

/* The number of leading zero bits of a non-zero word. */
__OM_FN int __om_clz64(__om_u64 __x) {
#if defined(__OM_OPENCL)
  return (int)clz(__x);
#elif defined(__OM_NVCC) && defined(__OM_NVPTX)
  return __clzll((__om_i64)__x);
#elif !defined(__OM_SOFTWARE)
  return __builtin_clzll(__x);
#else
  int __zeros = 0;
  for (int __step = 32; __step > 0; __step /= 2)
    if (__x << __zeros >> (64 - __step) == 0)
      __zeros += __step;
  return __zeros;
#endif
}

/* The upper half of the 128-bit product. */
__OM_FN __om_u64 __om_mul_high64(__om_u64 __a, __om_u64 __b) {
#if defined(__OM_OPENCL)
  return mul_hi(__a, __b);
#elif defined(__SIZEOF_INT128__)
  return (__om_u64)((__uint128_t)__a * __b >> 64);
#else
  const __om_u64 __a0 = (__om_u32)__a, __a1 = __a >> 32;
  const __om_u64 __b0 = (__om_u32)__b, __b1 = __b >> 32;
  const __om_u64 __cross = __a1 * __b0 + (__a0 * __b0 >> 32);
  return __a1 * __b1 + (__cross >> 32) +
         ((__a0 * __b1 + (__om_u32)__cross) >> 32);
#endif
}

/* |n|, also of the least int. */
__OM_FN __om_u32 __om_unsigned_abs(int __n) {
  return __n < 0 ? 0 - (__om_u32)__n : (__om_u32)__n;
}

__OM_FN int __om_clamp(int __n, int __low, int __high) {
  return __n < __low ? __low : __n > __high ? __high : __n;
}

#endif
