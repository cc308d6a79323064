/* Rough values: what a fast path knows of a float result. They are doubles, and
 * come from short polynomials without tables.
 *
 * Method   A double settles its rounding to float unless its last 29 bits are
 *          near those of a halfway case.
 * Error    A rough value must be within a relative 2^-37.
 */
#if !defined(__OM_CR_ROUGH_H)
#define __OM_CR_ROUGH_H

#include "../coefficients/constants.h"
#include "../coefficients/cr_rough.h"
#include "../numbers/scale.h"
#include "../numbers/whole.h"
#include "../real/bounds.h"
#include "inverse.h"

#define __OM_BODY "../cr/rough.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* Where a value is valid, it is not in the range of subnormal floats, or else
 * it is very near one of them. */
typedef struct {
  double __value;
  int __valid;
} __om_cr_rough;

__OM_FN __om_cr_rough __om_cr_roughly(double __value, int __valid) {
  const __om_cr_rough __rough = {__value, __valid};
  return __rough;
}

/* For the result of a portable function. */
__OM_FN __om_cr_rough __om_cr_rough_of(double __y) {
  return __om_cr_roughly(__y, __om_in_binades(__om_fabs(__y), -126, 128) |
                                  (__om_to_bits(__y) << 1 == 0));
}

/* Whether y is at least `margin` of its ulp from halfway between two floats of
 * 24 bits. */
__OM_FN int __om_cr_is_clear(double __y, __om_u32 __margin) {
  return ((__om_u32)__om_to_bits(__y) + __margin - 0x10000000u) << 3 >=
         __margin << 4;
}

__OM_FN int __om_cr_rough_is_settled(__om_cr_rough __rough) {
  return __rough.__valid & __om_cr_is_clear(__rough.__value, 1u << 16);
}

/* The same for any y that errs by under 4 ulp. */
__OM_FN int __om_cr_portable_is_settled(double __y) {
  const double __size = __om_fabs(__y);
  return !__om_isfinite(__y) ||
         __om_cr_is_clear(
             __size < 0x1p-126 ? __om_add(__size, 0x1p-126) : __size, 8);
}

/* a / b within 2^-51, for a normal 1 / b. */
__OM_FN double __om_cr_rough_divide(double __a, double __b) {
  return __om_mul(__a, __om_cr_inverse(__b));
}

/* The root of zero or of a number over 2^-900, within 2^-51. */
__OM_FN double __om_cr_rough_root(double __a) {
  return __om_mul(__a, __om_cr_inverse_root(__om_add(__a, 0x1p-1000)));
}

/* 2^(x y) within 2^-38.7, for |x y| < 1000. */
__OM_FN double __om_cr_rough_power(double __x, double __y) {
  const __om_whole __k = __om_nearest_whole(__x, __y);
  const double __r = __om_fma(__x, __y, -__k.__value);
  return __om_scale_normal(__om_fma(__om_cr_rough_exp2_tail(__r), __r, 1),
                           __k.__integer);
}

/* 2^(x y) - 1 within 2^-37.2, likewise. */
__OM_FN double __om_cr_rough_power_less_one(double __x, double __y) {
  const __om_whole __k = __om_nearest_whole(__x, __y);
  const double __r = __om_fma(__x, __y, -__k.__value);
  const double __unit = __om_pow2(__om_clamp(__k.__integer, -1000, 1000));
  return __om_fma(__om_mul(__om_cr_rough_exp2_tail(__r), __r), __unit,
                  __om_sub(__unit, 1));
}

/* log2(x) for a positive normal x = 2^k m. The error is 2^-44.9 of log2(m),
 * which is at most 1/2, and one rounding. */
__OM_FN double __om_cr_rough_log2(double __x) {
  const __om_u32 __word = __om_high_word(__x) - 0x3fe6a09eu;
  const double __m = __om_add_to_high_word(__x, 0 - (__word & 0xfff00000u));
  const double __s = __om_cr_rough_divide(__om_sub(__m, 1), __om_add(__m, 1));
  return __om_fma(__s, __om_cr_rough_log2_ratio(__om_mul(__s, __s)),
                  (int)__word >> 20);
}

/* Whether x is positive, normal and finite. */
__OM_FN int __om_cr_is_positive(float __x) {
  return __om_in_binades_f32(__x, -126, 128);
}

#endif
