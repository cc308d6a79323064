/* The primitives for a compiler without builtins, such as tinycc or MSVC, from
 * + - * and the C library's sqrt alone.
 *
 * fma follows Boldo and Melquiond (2008): the low parts of the exact product
 * and sum are added with rounding to odd, after which rounding again is
 * harmless. Operators are bare because these compilers neither fuse nor inline.
 */
#if !defined(__OM_TARGET_SOFTWARE_H)
#define __OM_TARGET_SOFTWARE_H

#include "bits.h"

#ifdef __TINYC__
double(sqrt)(double);
#else
#include <math.h>
#endif

/* a + b - sum exactly, where sum is a + b rounded (Knuth). */
__OM_FN double __om_soft_sum_error(double __a, double __b, double __sum) {
  const double __b_part = __sum - __a;
  return (__a - (__sum - __b_part)) + (__b - __b_part);
}

/* a + b if that is exact, else whichever neighbour has an odd last bit. */
__OM_FN double __om_soft_odd_sum(double __a, double __b) {
  union {
    double __value;
    __om_u64 __bits;
  } __sum;
  __sum.__value = __a + __b;
  const double __error = __om_soft_sum_error(__a, __b, __sum.__value);
  /* The error is NaN unless the sum is finite. */
  if (__error != 0 && __error == __error)
    __sum.__bits = (__sum.__bits - ((__error < 0) != (__sum.__value < 0))) | 1;
  return __sum.__value;
}

#define __om_soft_sqrt __OM(soft_sqrt)
#define __om_soft_rint __OM(soft_rint)
#define __om_soft_floor __OM(soft_floor)
#define __om_soft_trunc __OM(soft_trunc)
#define __om_soft_fma __OM(soft_fma)
#define __om_soft_fma_parts __OM(soft_fma_parts)
#define __om_soft_scale __OM(soft_scale)
#define __om_soft_exponent __OM(soft_exponent)
#define __om_soft_fma_extreme __OM(soft_fma_extreme)

#define __OM_BODY "software.h"
#include "each_precision.h"
#elif defined(__OM_BITS)

/* For a float, rounding twice is harmless: a double is over twice as wide. */
__OM_FN __om_real __om_soft_sqrt(__om_real __x) {
  return (__om_real)(sqrt)((double)__x);
}

__OM_FN __om_real __om_soft_rint(__om_real __x) {
  const __om_real __whole = __OM_PICK(0x1p23f, 0x1p52);
  if (__om_exponent(__x) >= __OM_FRACTION_BITS)
    return __x;
  return __om_copysign(__om_fabs(__x) + __whole - __whole, __x);
}

__OM_FN __om_real __om_soft_floor(__om_real __x) {
  const __om_real __nearest = __om_soft_rint(__x);
  return __nearest > __x ? __nearest - 1 : __nearest;
}

__OM_FN __om_real __om_soft_trunc(__om_real __x) {
  return __om_copysign(__om_soft_floor(__om_fabs(__x)), __x);
}

#if __OM_BITS == 32

__OM_FN float __om_soft_fma(float __a, float __b, float __c) {
  return (float)__om_soft_odd_sum((double)__a * (double)__b, (double)__c);
}

#else

/* The result plus *low rounds as a * b + c does, if nothing leaves the range.
 * The product is Dekker's, on Veltkamp's halves. */
__OM_FN double __om_soft_fma_parts(double __a, double __b, double __c,
                                   double *__low) {
  const double __a_wide = __a * 134217729, __b_wide = __b * 134217729;
  const double __a1 = __a_wide - (__a_wide - __a), __a0 = __a - __a1;
  const double __b1 = __b_wide - (__b_wide - __b), __b0 = __b - __b1;
  const double __product = __a * __b, __sum = __product + __c;
  *__low = __om_soft_odd_sum(__a1 * __b1 - __product + __a1 * __b0 +
                                 __a0 * __b1 + __a0 * __b0,
                             __om_soft_sum_error(__product, __c, __sum));
  return __sum;
}

/* x * 2^n for |n| < 3000: exact if the result is normal. */
__OM_FN double __om_soft_scale(double __x, int __n) {
  const double __third = __om_pow2(__n / 3);
  return __x * __third * __third * __om_pow2(__n - 2 * (__n / 3));
}

__OM_FN int __om_soft_exponent(double __x) {
  const int __field = __om_exponent(__x);
  return __field > -1023 ? __field : __om_exponent(__x * 0x1p64) - 64;
}

__OM_COLD double __om_soft_fma_extreme(double __a, double __b, double __c) {
  if (!__om_is_finite_nonzero(__a) || !__om_is_finite_nonzero(__b))
    return __a * __b + __c;
  if (!__om_is_finite_nonzero(__c))
    return __om_isfinite(__c) ? __a * __b : __c;
  const int __ea = __om_soft_exponent(__a), __eb = __om_soft_exponent(__b);
  const int __ec = __om_soft_exponent(__c), __gap = __ec - __ea - __eb;
  if (__gap > 56)
    return __c;

  /* Far below the product, only the sign of c matters. */
  double __low;
  const double __high = __om_soft_fma_parts(
      __om_soft_scale(__a, -__ea), __om_soft_scale(__b, -__eb),
      __om_soft_scale(__c, (__gap < -120 ? -120 : __gap) - __ec), &__low);
  const double __sum = __high + __low;
  if (__om_exponent(__sum) + __ea + __eb >= -1022)
    return __om_soft_scale(__sum, __ea + __eb);

  /* Count least subnormals; the first rounding's error breaks a false tie. */
  const double __count = __om_soft_scale(__om_fabs(__sum), __ea + __eb + 1074);
  const double __error =
      __om_flip_sign(__om_soft_sum_error(__high, __low, __sum), __sum);
  double __whole = __om_soft_rint(__count);
  if (__om_fabs(__whole - __count) == 0.5 && __error != 0)
    __whole = __count + __om_copysign(0.5, __error);
  return __om_copysign(__om_from_bits((__om_u64)(__om_i64)__whole), __sum);
}

__OM_FN double __om_soft_fma(double __a, double __b, double __c) {
  /* Squaring spares a call for each absolute value. NaN fails the test. */
  const double __product = __a * __b;
  if (__product * __product > 0 &&
      __a * __a + __b * __b + __c * __c < 0x1p1000) {
    double __low;
    const double __high = __om_soft_fma_parts(__a, __b, __c, &__low);
    return __high + __low;
  }
  return __om_soft_fma_extreme(__a, __b, __c);
}

#endif
#endif
