/* square, cube: x^2 and x^3.
 *
 * Method   The cube multiplies the exact square by x.
 * Error    0.5 ulp; 0.75 for a subnormal cube, which is rounded twice.
 */
#if !defined(__OM_REAL_CUBE_H)
#define __OM_REAL_CUBE_H

#include "../numbers/scale.h"
#include "frexp.h"

#define __om_square __OM(square)
#define __om_cube_normal __OM(cube_normal)
#define __om_cube __OM(cube)

#define __OM_BODY "../real/cube.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_square(__om_real __x) { return __om_mul(__x, __x); }

__OM_FN __om_real __om_cube_normal(__om_real __x) {
  const __om_pair __square = __om_two_product(__x, __x);
  return __om_fma(__square.__hi, __x, __om_mul(__square.__lo, __x));
}

__OM_FN __om_real __om_cube(__om_real __x) {
  if (__OM_LIKELY(
          __om_in_binades(__om_fabs(__x), __OM_PICK(-30, -320), __OM_BIAS / 3)))
    return __om_cube_normal(__x);
  if (!__om_is_finite_nonzero(__x))
    return __x;
  const __om_decomposed __parts = __om_decompose(__x);
  return __om_scale(__om_cube_normal(__parts.__significand),
                    3 * __parts.__exponent);
}

#endif
