/* sinpi, cospi and sincospi: the sine and cosine of pi * x.
 *
 * Method   |x| = k / 2 + r exactly, with |r| <= 1 / 4, then polynomials in r
 *          whose leading coefficients are pairs.
 * Special  sinpi(n) is a zero with the sign of n; cospi(n + 1 / 2) = +0. An
 *          infinity gives NaN.
 * Error    As in sincos_kernel.h. Just above the subnormals the low part of pi
 *          is lost, which costs up to 0.47 ulp in place of the other roundings.
 */
#if !defined(__OM_REAL_SINCOSPI_H)
#define __OM_REAL_SINCOSPI_H

#include "../coefficients/constants.h"
#include "../coefficients/sincos.h"
#include "../numbers/whole.h"
#include "angle.h"

#define __om_reduce_half_turns __OM(reduce_half_turns)
#define __om_sin_cos_pi __OM(sin_cos_pi)
#define __om_sinpi __OM(sinpi)
#define __om_cospi __OM(cospi)
#define __om_sincospi __OM(sincospi)

#define __OM_BODY "../real/sincospi.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* pi * |x| as an angle, but with its rest in units of pi, and lo zero. */
__OM_FN __om_angle __om_reduce_half_turns(__om_real __x) {
  __om_real __a = __om_fabs(__x);
  if (__OM_UNLIKELY(__a >= __OM_PICK(0x1p21f, 0x1p50)))
    __a = __om_fma(__om_trunc(__om_mul(__a, __OM_C(0.5))), -2, __a);
  const __om_real __shift = __om_integer_shift / 2; /* rounds to a half */
  const __om_real __shifted = __om_add(__a, __shift);
  const __om_real __rest = __om_sub(__a, __om_sub(__shifted, __shift));
  const __om_angle __angle = {{__rest, 0}, (__om_u32)__om_to_bits(__shifted)};
  return __angle;
}

__OM_FN __om_sine_cosine __om_sin_cos_pi(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  const __om_angle __angle = __om_reduce_half_turns(__x);
  const __om_real __r = __angle.__rest.__hi, __r2 = __om_mul(__r, __r);
  const __om_pair __pi = __om_pi_pair, __curve = __om_half_pi_squared_pair;
  const __om_real __sin_rest = __om_fma(__r2, __om_sinpi_tail(__r2), __pi.__lo);
  const __om_real __sin = __om_fma(__r, __pi.__hi, __om_mul(__r, __sin_rest));
  const __om_real __cos_rest =
      __om_fma(__r2, __om_cospi_tail(__r2), -__curve.__lo);
  const __om_real __slope =
      __om_fma(__r, -__curve.__hi, __om_mul(__r, __cos_rest));
  __om_sine_cosine __result =
      __om_rotate(__sin, __om_fma(__r, __slope, 1), __angle.__quadrant);
  /* Adding +0 makes every zero positive. */
  __result.__sin = __om_flip_sign(__om_add(__result.__sin, 0), __x);
  __result.__cos = __om_add(__result.__cos, 0);
  return __result;
}

__OM_FN __om_real __om_sinpi(__om_real __x) {
  return __om_sin_cos_pi(__x).__sin;
}

__OM_FN __om_real __om_cospi(__om_real __x) {
  return __om_sin_cos_pi(__x).__cos;
}

__OM_FN void __om_sincospi(__om_real __x, __om_real *__sin, __om_real *__cos) {
  const __om_sine_cosine __result = __om_sin_cos_pi(__x);
  *__sin = __result.__sin;
  *__cos = __result.__cos;
}

#endif
