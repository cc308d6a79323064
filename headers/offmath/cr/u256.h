/* Unsigned integers of 256 bits, which also serve as fractions of 2^256.
 *
 * Method   Four named words, so that a GPU keeps them in registers.
 * Error    Sums wrap around. A product of fractions is low by under 2^-256.
 */
#ifndef __OM_CR_U256_H
#define __OM_CR_U256_H

#include "../target/column.h"
#include "../target/workarounds/device_heap.h"

typedef struct {
  __om_u64 __w3, __w2, __w1, __w0;
} __om_u256;

__OM_FN __om_u256 __om_make_u256(__om_u64 __w3, __om_u64 __w2, __om_u64 __w1,
                                 __om_u64 __w0) {
  const __om_u256 __a = {__w3, __w2, __w1, __w0};
  return __a;
}

/* Each bit, inverted if the mask is all ones. */
__OM_FN __om_u256 __om_u256_xor(__om_u256 __a, __om_u64 __mask) {
  return __om_make_u256(__a.__w3 ^ __mask, __a.__w2 ^ __mask, __a.__w1 ^ __mask,
                        __a.__w0 ^ __mask);
}

__OM_FN int __om_u256_is_less(__om_u256 __a, __om_u256 __b) {
  return __a.__w3 != __b.__w3   ? __a.__w3 < __b.__w3
         : __a.__w2 != __b.__w2 ? __a.__w2 < __b.__w2
         : __a.__w1 != __b.__w1 ? __a.__w1 < __b.__w1
                                : __a.__w0 < __b.__w0;
}

/* a * factor + b: the low four words, or else the high four. */
__OM_FN __om_u256 __om_u256_mul_add(__om_u256 __a, __om_u64 __factor,
                                    __om_u256 __b, int __high) {
  const __om_column __c0 = __om_column_of(__a.__w0, __factor, __b.__w0, 0);
  const __om_column __c1 =
      __om_column_of(__a.__w1, __factor, __b.__w1, __c0.__carry);
  const __om_column __c2 =
      __om_column_of(__a.__w2, __factor, __b.__w2, __c1.__carry);
  const __om_column __c3 =
      __om_column_of(__a.__w3, __factor, __b.__w3, __c2.__carry);
  return __high ? __om_make_u256(__c3.__carry, __c3.__word, __c2.__word,
                                 __c1.__word)
                : __om_make_u256(__c3.__word, __c2.__word, __c1.__word,
                                 __c0.__word);
}

/* a + b, or a - b if the mask is all ones. */
__OM_FN __om_u256 __om_u256_add(__om_u256 __a, __om_u256 __b, __om_u64 __mask) {
  return __om_u256_xor(__om_u256_mul_add(__b, 1, __om_u256_xor(__a, __mask), 0),
                       __mask);
}

/* The product of two fractions. Unrolled, it would take a GPU 90 registers. */
__OM_FN __om_u256 __om_u256_mul(__om_u256 __a, __om_u256 __b) {
  __om_u256 __sum = {0, 0, 0, 0};
  __OM_ROLLED
  for (int __i = 0; __i < 4; ++__i) {
    __OM_LOCAL(__sum) = __om_u256_mul_add(__a, __b.__w0, __sum, 1);
    __OM_LOCAL(__b) = __om_make_u256(0, __b.__w3, __b.__w2, __b.__w1);
  }
  return __sum;
}

/* The 64 bits that follow the first n of two words, for n < 64. */
__OM_FN __om_u64 __om_funnel(__om_u64 __high, __om_u64 __low, int __n) {
  return __high << __n | __low >> 1 >> (63 - __n);
}

/* For 0 <= n < 64. */
__OM_FN __om_u256 __om_u256_shift_left(__om_u256 __a, int __n) {
  return __om_make_u256(__om_funnel(__a.__w3, __a.__w2, __n),
                        __om_funnel(__a.__w2, __a.__w1, __n),
                        __om_funnel(__a.__w1, __a.__w0, __n), __a.__w0 << __n);
}

/* For any n >= 0. */
__OM_FN __om_u256 __om_u256_shift_right(__om_u256 __a, int __n) {
  __OM_ROLLED
  for (int __i = 0; __i < 4 && __n >= 64; ++__i, __n -= 64)
    __OM_LOCAL(__a) = __om_make_u256(0, __a.__w3, __a.__w2, __a.__w1);
  const int __left = -__n & 63;
  if (__left == 0)
    return __a;
  return __om_make_u256(__om_funnel(0, __a.__w3, __left),
                        __om_funnel(__a.__w3, __a.__w2, __left),
                        __om_funnel(__a.__w2, __a.__w1, __left),
                        __om_funnel(__a.__w1, __a.__w0, __left));
}

#endif
