/* norm, norm3d, norm4d: the Euclidean length of a vector. rnorm, rhypot,
 * rnorm3d, rnorm4d: its reciprocal. None overflows or underflows spuriously.
 *
 * Method   Scale by the largest element's exponent, sum the squares as a pair,
 *          and take one Newton step from the seed of rsqrt.h. With a fixed
 *          length the loops unroll and the array stays in registers.
 * Special  An infinite element gives the length +inf, even beside a NaN. With
 *          n <= 0 the length is zero.
 * Error    0.5 ulp from the last rounding and 0.03 from the step. A subnormal
 *          result halves that and adds 0.5. A long float vector adds at worst
 *          n * 2^-23 ulp.
 */
#if !defined(__OM_REAL_NORM_H)
#define __OM_REAL_NORM_H

#include "rsqrt.h"

/* The values of `reciprocal`. */
#define __OM_LENGTH 0
#define __OM_RECIPROCAL_LENGTH 1

#define __om_vector_length __OM(vector_length)
#define __om_norm __OM(norm)
#define __om_rnorm __OM(rnorm)
#define __om_rhypot __OM(rhypot)
#define __om_norm3d __OM(norm3d)
#define __om_rnorm3d __OM(rnorm3d)
#define __om_norm4d __OM(norm4d)
#define __om_rnorm4d __OM(rnorm4d)

#define __OM_BODY "../real/norm.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_vector_length(int __n, const __om_real *__v,
                                     int __reciprocal) {
  __om_u32 __top = 0;
  for (int __i = 0; __i < __n; ++__i) {
    const __om_u32 __word = __om_high_word(__om_fabs(__v[__i]));
    __top = __word > __top ? __word : __top;
  }
  const int __exponent = __om_clamp(__om_exponent(__om_from_high_word(__top)),
                                    1 - __OM_BIAS, __OM_BIAS - 1);
  const __om_real __down = __om_pow2(-__exponent);

  __om_pair __sum = __om_make_pair(0, 0);
  for (int __k = 0; __k < __n; ++__k) {
    const __om_real __scaled = __om_mul(__v[__k], __down);
    const __om_pair __term = __om_two_product(__scaled, __scaled);
    __OM_LOCAL(__sum) = __k == 0 ? __term : __om_pair_add(__sum, __term);
    /* Otherwise the low part of a long sum grows until it rounds badly. */
    if (__n > 4)
      __OM_LOCAL(__sum) = __om_pair_normalize(__sum);
  }

  if (__OM_UNLIKELY(!__om_in_binades(__sum.__hi, 1 - __OM_BIAS, __OM_BIAS))) {
    for (int __i = 0; __i < __n; ++__i)
      if (__om_isinf(__v[__i]))
        return __reciprocal ? 0 : __om_infinity();
    return __reciprocal && __sum.__hi == 0 ? __om_infinity() : __sum.__hi;
  }
  const __om_real __y = __om_rsqrt_seed(__sum.__hi);
  const __om_pair __root = __om_pair_mul_real(__sum, __y);
  if (__reciprocal)
    return __om_mul(__om_rsqrt_refine(__y, __root), __down);
  const __om_real __residual =
      __om_add(__om_fma(-__root.__hi, __root.__hi, __sum.__hi), __sum.__lo);
  return __om_mul(__om_fma(__om_mul(__y, __OM_C(0.5)), __residual, __root.__hi),
                  __om_pow2(__exponent));
}

__OM_FN __om_real __om_norm(int __n, const __om_real *__v) {
  return __om_vector_length(__n, __v, __OM_LENGTH);
}

__OM_FN __om_real __om_rnorm(int __n, const __om_real *__v) {
  return __om_vector_length(__n, __v, __OM_RECIPROCAL_LENGTH);
}

__OM_FN __om_real __om_rhypot(__om_real __x, __om_real __y) {
  __OM_RETURN_OF_ARRAY(__om_real, __om_rnorm, 2, __x, __y, 0, 0);
}

__OM_FN __om_real __om_norm3d(__om_real __x, __om_real __y, __om_real __z) {
  __OM_RETURN_OF_ARRAY(__om_real, __om_norm, 3, __x, __y, __z, 0);
}

__OM_FN __om_real __om_rnorm3d(__om_real __x, __om_real __y, __om_real __z) {
  __OM_RETURN_OF_ARRAY(__om_real, __om_rnorm, 3, __x, __y, __z, 0);
}

__OM_FN __om_real __om_norm4d(__om_real __x, __om_real __y, __om_real __z,
                              __om_real __w) {
  __OM_RETURN_OF_ARRAY(__om_real, __om_norm, 4, __x, __y, __z, __w);
}

__OM_FN __om_real __om_rnorm4d(__om_real __x, __om_real __y, __om_real __z,
                               __om_real __w) {
  __OM_RETURN_OF_ARRAY(__om_real, __om_rnorm, 4, __x, __y, __z, __w);
}

#endif
