/* cexp, and polar for std::polar.
 *
 * Method   exp(x) (cos y + i sin y). Where exp(x) is out of range its exponent
 *          is applied last, to the product.
 * Special  Annex G. A zero y is kept whatever x is.
 * Error    Each factor is within 1.5u, and the product adds half an ulp.
 */
#if !defined(__OM_COMPLEX_CEXP_H)
#define __OM_COMPLEX_CEXP_H

#include "../numbers/unpacked.h"
#include "../real/exp_kernel.h"
#include "../real/sincos_kernel.h"
#include "basic.h"

#define __om_is_tame __OM(is_tame)
#define __om_polar __OM(polar)
#define __om_exp_tame __OM(exp_tame)
#define __om_cexp_tame __OM(cexp_tame)
#define __om_times_scaled __OM(times_scaled)
#define __om_cexp_extreme __OM(cexp_extreme)
#define __om_cexp __OM(cexp)

#define __OM_BODY "../complex/cexp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Whether |x| < bound, and y is small enough for the short reduction. */
__OM_FN int __om_is_tame(__om_real __x, __om_real __limit, __om_real __y) {
  return __om_is_within(__x, __limit) &
         (__om_fabs(__y) < __OM_PICK(0x1p16f, 0x1p40));
}

/* rho (cos theta + i sin theta). */
__OM_FN __om_complex __om_polar(__om_real __rho, __om_real __theta) {
  const __om_sine_cosine __turn = __om_sin_cos(__theta);
  return __om_make_complex(__om_mul(__rho, __turn.__cos),
                           __theta == 0 ? __om_flip_sign(__theta, __rho)
                                        : __om_mul(__rho, __turn.__sin));
}

/* exp(x) for a tame x, as exp_reduce_rounded leaves it. */
__OM_FN __om_real __om_exp_tame(__om_scaled __x) {
  return __om_scale_normal(__om_exp_reduced(__x.__value.__hi), __x.__exponent);
}

/* Likewise exp(x + iy). */
__OM_FN __om_complex __om_cexp_tame(__om_scaled __x, __om_real __y) {
  const __om_sine_cosine __turn = __om_moderate_sin_cos(__y);
  return __om_cscale(__om_make_complex(__turn.__cos, __turn.__sin),
                     __om_exp_tame(__x));
}

/* x * size for a finite x, without an intermediate overflow or underflow. */
__OM_FN __om_real __om_times_scaled(__om_real __x, __om_scaled __size) {
  const __om_unpacked __wide = __om_unpack(__x);
  return __om_scale(__om_mul(__wide.__fraction, __size.__value.__hi),
                    __wide.__exponent + __size.__exponent);
}

/* exp(x + iy) * 2^n for any x and y, and a small n. */
__OM_COLD __om_complex __om_cexp_extreme(__om_real __x, __om_real __y,
                                         int __n) {
  const __om_real __nan = __om_quiet_nan();
  if (__om_isnan(__x))
    return __om_make_complex(__x, __y == 0 ? __y : __nan);
  if (!__om_isfinite(__y))
    return !__om_isinf(__x) ? __om_make_complex(__nan, __nan)
           : __x > 0
               ? __om_make_complex(__x, __nan)
               : __om_make_complex(0, __om_copysign(0, __om_nan_to_zero(__y)));
  /* From here on even the smallest sine overflows. */
  const __om_real __limit = __OM_PICK(200, 1500);
  const __om_sine_cosine __turn = __om_sin_cos(__y);
  const __om_real __capped = __om_max(__om_min(__x, __limit), -__limit);
  __om_scaled __size = __om_exp_pair(__om_exactly(__capped));
  __size.__exponent += __n;
  return __om_make_complex(__om_times_scaled(__turn.__cos, __size),
                           __om_times_scaled(__turn.__sin, __size));
}

__OM_FN __om_complex __om_cexp(__om_complex __z) {
  const __om_real __x = __z.__re, __y = __z.__im;
  const __om_sine_cosine __turn = __om_moderate_sin_cos(__y);
  const __om_complex __unit = {__turn.__cos, __turn.__sin};
  const __om_complex __usual =
      __om_cscale(__unit, __om_exp_tame(__om_exp_reduce_rounded(__x)));
  if (__OM_LIKELY(__om_is_tame(__x, __om_exp_normal_bound, __y)))
    return __usual;
  /* A wave that has died out is ordinary, and needs only its signs. */
  if (__x < __OM_PICK(-105, -746) && __om_is_tame(0, 1, __y))
    return __om_cscale(__unit, 0);
  return __om_cexp_extreme(__x, __y, 0);
}

#endif
