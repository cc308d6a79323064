/* cbrt, rcbrt: the cube root and its reciprocal.
 *
 * Method   As in rsqrt.h: a guess at x^(-1/3) from a third of the bits, a
 *          polynomial, and one Newton step on an accurate residual.
 * Special  Odd. cbrt keeps zeros and infinities; rcbrt exchanges them.
 * Error    0.5 ulp from the last rounding, and 0.13 (rcbrt: 0.04) from the
 *          step.
 */
#if !defined(__OM_REAL_CBRT_H)
#define __OM_REAL_CBRT_H

#include "../coefficients/roots.h"

/* The values of `reciprocal`. */
#define __OM_CUBE_ROOT 0
#define __OM_RECIPROCAL_CUBE_ROOT 1

#define __om_cube_root_normal __OM(cube_root_normal)
#define __om_cube_root_extreme __OM(cube_root_extreme)
#define __om_cube_root __OM(cube_root)
#define __om_cbrt __OM(cbrt)
#define __om_rcbrt __OM(rcbrt)

#define __OM_BODY "../real/cbrt.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* x^(1/3) or x^(-1/3), for a positive x whose residual is normal. */
__OM_FN __om_real __om_cube_root_normal(__om_real __x, int __reciprocal) {
  const __om_real __third = __OM_C(0.33333333333333333);
  const __om_real __guess =
      __om_from_high_word(__om_rcbrt_origin - __om_high_word(__x) / 3);
  const __om_real __t =
      __om_mul(__om_mul(__x, __guess), __om_mul(__guess, __guess));
  const __om_real __y = __om_mul(__guess, __om_rcbrt_repair(__t));
  const __om_pair __y2 = __om_two_product(__y, __y);
  if (__reciprocal) {
    const __om_pair __xy = __om_two_product(__x, __y);
    __om_real __miss = __om_fma(-__xy.__hi, __y2.__hi, 1);
    __miss = __om_fma(-__xy.__hi, __y2.__lo, __miss);
    __miss = __om_fma(-__xy.__lo, __y2.__hi, __miss);
    return __om_fma(__om_mul(__y, __third), __miss, __y);
  }
  const __om_real __h = __om_mul(__x, __y2.__hi);
  const __om_pair __h2 = __om_two_product(__h, __h);
  const __om_real __residual =
      __om_fma(-__h2.__lo, __h, __om_fma(-__h2.__hi, __h, __x));
  return __om_fma(__om_mul(__y2.__hi, __third), __residual, __h);
}

__OM_COLD __om_real __om_cube_root_extreme(__om_real __x, int __reciprocal) {
  if (__x == 0 || !__om_isfinite(__x))
    return !__reciprocal || __om_isnan(__x) ? __x
           : __x == 0                       ? __om_infinity()
                                            : 0;
  return __om_mul(
      __om_cube_root_normal(__om_mul(__x, __OM_C(0x1p96)), __reciprocal),
      __reciprocal ? __OM_C(0x1p32) : __OM_C(0x1p-32));
}

__OM_FN __om_real __om_cube_root(__om_real __x, int __reciprocal) {
  const __om_real __a = __om_fabs(__x);
  return __om_flip_sign(
      __OM_LIKELY(__om_in_binades(__a, __OM_PICK(-90, -960), __OM_BIAS + 1))
          ? __om_cube_root_normal(__a, __reciprocal)
          : __om_cube_root_extreme(__a, __reciprocal),
      __x);
}

__OM_FN __om_real __om_cbrt(__om_real __x) {
  return __om_cube_root(__x, __OM_CUBE_ROOT);
}

__OM_FN __om_real __om_rcbrt(__om_real __x) {
  return __om_cube_root(__x, __OM_RECIPROCAL_CUBE_ROOT);
}

#endif
