/* Big numbers: 256 bits, a sign and an int for an exponent. They are the one
 * arithmetic behind every slow path.
 *
 * Method   The numbers stay on the stack and each operation is a call, so that
 *          a GPU needs only the registers of one. A result may overwrite an
 *          operand. Quotients and roots take Newton's steps from a double.
 * Special  There is no infinity and no NaN.
 * Error    A relative 2^-251 for a product, and 2^-249 for a quotient or a
 *          root. A sum errs by 2^-254 of its larger operand.
 */
#if !defined(__OM_CR_BIG_H)
#define __OM_CR_BIG_H

#include "../coefficients/cr_big.h"
#include "../numbers/unpacked.h"
#include "../target/scratch.h"
#include "u256.h"

#define __OM_BODY "../cr/big.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* digits * 2^(exponent - 256). The first digit is 1, or all are 0. */
typedef struct {
  __om_u256 __digits;
  int __exponent, __negative;
} __om_big;

/* Word by word: Clang 19 would copy the whole as bytes, a GPU register each. */
__OM_FN __om_u256 __om_big_digits(const __om_big *__a) {
  return __om_make_u256(__a->__digits.__w3, __a->__digits.__w2,
                        __a->__digits.__w1, __a->__digits.__w0);
}

/* Normalises the digits. Zero gets an exponent below all others. */
__OM_FN void __om_big_store(__om_big *__r, __om_u256 __w, int __exponent,
                            int __negative) {
  __OM_ROLLED
  for (int __i = 0; __i < 3 && __w.__w3 == 0; ++__i, __exponent -= 64)
    __OM_LOCAL(__w) = __om_make_u256(__w.__w2, __w.__w1, __w.__w0, 0);
  const int __zeros = __om_clz64(__w.__w3 | 1);
  __OM_LOCAL((__r + 0)->__digits) = __om_u256_shift_left(__w, __zeros);
  __r->__exponent = __w.__w3 == 0 ? -(1 << 20) : __exponent - __zeros;
  __r->__negative = __negative;
}

/* For a finite x. */
__OM_LAST_RESORT void __om_big_set(__om_big *__r, double __x) {
  const __om_u64 __fraction = __om_to_bits(__x) & __OM_FRACTION_MASK;
  const int __exponent = __om_exponent(__x), __normal = __exponent > -__OM_BIAS;
  __om_big_store(__r,
                 __om_make_u256(__fraction | (__om_u64)__normal << 52, 0, 0, 0),
                 __exponent + 13 - __normal, __om_signbit(__x));
}

/* `row` is one of the names in coefficients/cr_big.h. */
__OM_LAST_RESORT void __om_big_constant(__om_big *__r, int __row) {
  const int __rest = (int)__OM_READ(__om_big_constants)[5 * __row + 4];
  __om_big_store(__r,
                 __om_make_u256(__OM_READ(__om_big_constants)[5 * __row],
                                __OM_READ(__om_big_constants)[5 * __row + 1],
                                __OM_READ(__om_big_constants)[5 * __row + 2],
                                __OM_READ(__om_big_constants)[5 * __row + 3]),
                 (__rest >> 1) - 256, __rest & 1);
}

/* The nearest number of `digits` bits, 53 or 24, in the range of that format.
 *
 * What lies within 2^-217 of halfway counts as halfway, so the results that are
 * exactly there round to even although they were computed inexactly. */
__OM_LAST_RESORT double __om_big_round(const __om_big *__a, int __digits) {
  const __om_u256 __w =
      __om_u256_add(__om_u256_shift_right(__om_big_digits(__a), 1),
                    __om_make_u256(0, 0, 0, (__om_u64)1 << 38), 0);
  const int __lacking = (__digits == 53 ? -1021 : -125) - __a->__exponent;
  const int __kept = __digits - (__lacking > 0 ? __lacking : 0);
  if (__kept < 0)
    return __a->__negative ? -0.0 : 0.0;
  const int __dropped = 63 - __kept;
  const __om_u64 __beyond = (__w.__w2 | __w.__w1 | __w.__w0 >> 39) != 0;
  const __om_u64 __under_half = ((__om_u64)1 << (__dropped - 1)) - 1;
  const __om_u64 __whole =
      (__w.__w3 + __under_half + ((__w.__w3 >> __dropped & 1) | __beyond)) >>
      __dropped;
  const double __size = __om_scale(__om_mul((double)(__om_i64)__whole, 0x1p-26),
                                   __a->__exponent - __kept + 26);
  return __a->__negative ? -__size : __size;
}

__OM_LAST_RESORT void __om_big_mul(__om_big *__r, const __om_big *__a,
                                   const __om_big *__b) {
  __om_big_store(__r, __om_u256_mul(__om_big_digits(__a), __om_big_digits(__b)),
                 __a->__exponent + __b->__exponent,
                 __a->__negative ^ __b->__negative);
}

__OM_LAST_RESORT void __om_big_add(__om_big *__r, const __om_big *__a,
                                   const __om_big *__b) {
  const int __swap =
      __a->__exponent != __b->__exponent
          ? __a->__exponent < __b->__exponent
          : __om_u256_is_less(__om_big_digits(__a), __om_big_digits(__b));
  const __om_big *const __large = __swap ? __b : __a;
  const __om_big *const __small = __swap ? __a : __b;
  /* Both lose a bit, to make room for the carry. */
  const int __exponent = __large->__exponent + 1;
  const __om_u256 __aligned = __om_u256_shift_right(
      __om_big_digits(__small), __exponent - __small->__exponent);
  const __om_u64 __subtract = 0 - (__om_u64)(__a->__negative ^ __b->__negative);
  __om_big_store(
      __r,
      __om_u256_add(__om_u256_shift_right(__om_big_digits(__large), 1),
                    __aligned, __subtract),
      __exponent, __large->__negative);
}

__OM_FN void __om_big_negate(__om_big *__r) { __r->__negative ^= 1; }

__OM_LAST_RESORT void __om_big_add_real(__om_big *__r, const __om_big *__a,
                                        double __b) {
  __OM_SCRATCH(__om_big, __term, 1);
  __om_big_set(__term, __b);
  __om_big_add(__r, __a, __term);
}

__OM_LAST_RESORT void __om_big_mul_real(__om_big *__r, const __om_big *__a,
                                        double __b) {
  __OM_SCRATCH(__om_big, __factor, 1);
  __om_big_set(__factor, __b);
  __om_big_mul(__r, __a, __factor);
}

__OM_LAST_RESORT void __om_big_mul_constant(__om_big *__r, const __om_big *__a,
                                            int __row) {
  __OM_SCRATCH(__om_big, __factor, 1);
  __om_big_constant(__factor, __row);
  __om_big_mul(__r, __a, __factor);
}

/* The sum of c[first + i * stride] x^i for i < count, where c is the table of
 * fractions. It is in fixed point, so |x| and each partial sum of Horner's rule
 * must be under 1, and the sums positive. The absolute error is under 2^-250 if
 * |x| < 0.7. */
__OM_LAST_RESORT void __om_big_series(__om_big *__r, const __om_big *__x,
                                      int __first, int __stride, int __count) {
  const __om_u256 __size =
      __om_u256_shift_right(__om_big_digits(__x), -__x->__exponent);
  const __om_u64 __subtract = 0 - (__om_u64)__x->__negative;
  __om_u256 __sum = {0, 0, 0, 0};
  __OM_ROLLED
  for (int __i = __count - 1; __i >= 0; --__i) {
    const int __at = 4 * (__first + __i * __stride);
    const __om_u256 __product = __om_u256_mul(__sum, __size);
    __OM_LOCAL(__sum) =
        __om_u256_add(__om_make_u256(__OM_READ(__om_big_fractions)[__at + 0],
                                     __OM_READ(__om_big_fractions)[__at + 1],
                                     __OM_READ(__om_big_fractions)[__at + 2],
                                     __OM_READ(__om_big_fractions)[__at + 3]),
                      __product, __subtract);
  }
  __om_big_store(__r, __sum, 0, 0);
}

/* 1 / a for a non-zero a if n is 1, or 1 / sqrt(a) for a positive a if n is 2.
 * Three steps y + y (1 - a y^n) / n take 51 good bits to all. */
__OM_LAST_RESORT void __om_big_inverse_root(__om_big *__r, const __om_big *__a,
                                            int __n) {
  __OM_SCRATCH(__om_big, __y, 2);
  __om_big *const __step = __y + 1;
  const int __odd = __a->__exponent & (__n - 1);
  const double __leading = __om_mul(
      (double)(__om_i64)(__a->__digits.__w3 >> 11), __odd ? 0x1p-52 : 0x1p-53);
  __om_big_set(__y, __om_recip(__n == 1 ? __leading : __om_sqrt(__leading)));
  __y->__exponent -= __n == 1 ? __a->__exponent : (__a->__exponent - __odd) / 2;
  __y->__negative = __a->__negative;
  __OM_ROLLED
  for (int __i = 0; __i < 3; ++__i) {
    __om_big_mul(__step, __a, __y);
    if (__n == 2)
      __om_big_mul(__step, __step, __y);
    __om_big_add_real(__step, __step, -1);
    __om_big_mul(__step, __step, __y);
    __om_big_negate(__step);
    __step->__exponent -= __n - 1;
    __om_big_add(__i < 2 ? __y : __r, __y, __step);
  }
}

/* a / b, in place of both. */
__OM_FN void __om_big_divide(__om_big *__a, __om_big *__b) {
  __om_big_inverse_root(__b, __b, 1);
  __om_big_mul(__a, __a, __b);
}

/* The root of x^2 + sign y^2, which must not be negative. */
__OM_LAST_RESORT void __om_big_root_of_squares(__om_big *__r, double __x,
                                               double __y, double __sign) {
  __OM_SCRATCH(__om_big, __t, 1);
  __om_big_set(__r, __x);
  __om_big_mul(__r, __r, __r);
  __om_big_set(__t, __om_flip_sign(__y, __sign));
  __om_big_mul_real(__t, __t, __y);
  __om_big_add(__r, __r, __t);
  if (__r->__digits.__w3 != 0) {
    __om_big_inverse_root(__t, __r, 2);
    __om_big_mul(__r, __r, __t);
  }
}

#endif
