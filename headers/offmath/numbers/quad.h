/* Quads: 127 bits, for the rare float results that cancel beyond a pair.
 *
 * Method   Floating point in integers, with one operation, a * b + c.
 * Error    About 2^-123 of the larger of a * b and c; none if all bits fit.
 */
#if !defined(__OM_NUMBERS_QUAD_H)
#define __OM_NUMBERS_QUAD_H

#include "wide.h"

#define __OM_BODY "../numbers/quad.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 32

/* (hi + lo / 2^64) 2^exponent, in two's complement. */
typedef struct {
  __om_u64 __hi, __lo;
  int __exponent;
} __om_quad;

/* Shifts out the spare sign bits. */
__OM_FN __om_quad __om_make_quad(__om_u64 __hi, __om_u64 __lo, int __exponent) {
  if (__hi + (__lo >> 63) == 0) {
    __exponent = __lo ? __exponent - 64 : -(1 << 28);
    __hi = __lo;
    __lo = 0;
  }
  const int __n = __om_clz64((__hi ^ __hi << 1) | 1);
  const __om_quad __q = {__hi << __n | __lo >> 1 >> (63 - __n), __lo << __n,
                         __exponent - __n};
  return __q;
}

__OM_FN __om_quad __om_whole_quad(__om_i64 __n) {
  return __om_make_quad((__om_u64)__n, 0, 0);
}

/* x 2^n. An infinity counts as 2^128. */
__OM_FN __om_quad __om_real_quad(float __x, int __n) {
  const int __e = __om_exponent(__x);
  __om_u64 __m = __om_to_bits(__x) & __OM_FRACTION_MASK;
  __m += __e > -127 ? 1 << 23 : __m;
  return __om_make_quad(__om_signbit(__x) ? 0 - __m : __m, 0, __e - 23 + __n);
}

__OM_FN __om_scaled __om_quad_to_wide(__om_quad __q) {
  const float __hi = (float)(int)((__om_i64)__q.__hi >> 40);
  const float __lo = __om_mul((float)(__om_u32)(__q.__hi >> 8), 0x1p-32f);
  return __om_widen(__om_make_pair(__hi, __lo), __q.__exponent + 40);
}

/* Adds (hi, lo) / 2^n to the words of q, for n >= 0. */
__OM_FN __om_quad __om_add_words(__om_quad __q, __om_u64 __hi, __om_u64 __lo,
                                 int __n) {
  if (__n > 63) {
    __lo = __hi;
    __hi = 0 - (__hi >> 63);
    __n = __n > 127 ? 63 : __n - 64;
  }
  __lo = __lo >> __n | __hi << 1 << (63 - __n);
  __q.__lo += __lo;
  __q.__hi += (__om_u64)((__om_i64)__hi >> __n) + (__q.__lo < __lo);
  return __q;
}

__OM_OUTLINE __om_quad __om_quad_fma_parts(__om_u64 __a, __om_u64 __a_lo,
                                           __om_u64 __b, __om_u64 __b_lo,
                                           int __ab_exponent, __om_u64 __c,
                                           __om_u64 __c_lo, int __c_exponent) {
  /* The unsigned product, less each factor where the other is negative. */
  __om_quad __p = {__om_mul_high64(__a, __b), __a * __b, __ab_exponent + 64};
  __OM_LOCAL(__p) = __om_add_words(__p, 0, __om_mul_high64(__a, __b_lo), 0);
  __OM_LOCAL(__p) = __om_add_words(__p, 0, __om_mul_high64(__b, __a_lo), 0);
  if (__a >> 63)
    __OM_LOCAL(__p) = __om_add_words(__p, ~__b + !__b_lo, 0 - __b_lo, 0);
  if (__b >> 63)
    __OM_LOCAL(__p) = __om_add_words(__p, ~__a + !__a_lo, 0 - __a_lo, 0);
  const int __e =
      (__p.__exponent > __c_exponent ? __p.__exponent : __c_exponent) + 1;
  const __om_quad __zero = {0, 0, 0};
  const __om_quad __aligned =
      __om_add_words(__zero, __p.__hi, __p.__lo, __e - __p.__exponent);
  const __om_quad __sum =
      __om_add_words(__aligned, __c, __c_lo, __e - __c_exponent);
  return __om_make_quad(__sum.__hi, __sum.__lo, __e);
}

__OM_FN __om_quad __om_quad_fma(__om_quad __a, __om_quad __b, __om_quad __c) {
  return __om_quad_fma_parts(__a.__hi, __a.__lo, __b.__hi, __b.__lo,
                             __a.__exponent + __b.__exponent, __c.__hi,
                             __c.__lo, __c.__exponent);
}

__OM_FN __om_quad __om_quad_mul(__om_quad __a, __om_quad __b) {
  return __om_quad_fma(__a, __b, __om_whole_quad(0));
}

#endif
