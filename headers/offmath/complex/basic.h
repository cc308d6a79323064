/* What the complex functions share: plain products, and Annex G's classes.
 *
 * Error    cmul_plain may cancel, so its error is relative to the modulus.
 */
#if !defined(__OM_COMPLEX_BASIC_H)
#define __OM_COMPLEX_BASIC_H

#include "../numbers/complex.h"

#define __om_cmul_plain __OM(cmul_plain)
#define __om_direction __OM(direction)
#define __om_cscale __OM(cscale)
#define __om_cisinf __OM(cisinf)
#define __om_cisfinite __OM(cisfinite)

#define __OM_BODY "../complex/basic.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* z * w as the textbook has it. */
__OM_FN __om_complex __om_cmul_plain(__om_complex __z, __om_complex __w) {
  return __om_make_complex(
      __om_fma(__z.__re, __w.__re, -__om_mul(__z.__im, __w.__im)),
      __om_fma(__z.__re, __w.__im, __om_mul(__z.__im, __w.__re)));
}

/* An infinity as a direction: 1 for an infinite part, else 0, with its sign. */
__OM_FN __om_complex __om_direction(__om_complex __z) {
  return __om_make_complex(
      __om_copysign(__om_isinf(__z.__re) ? 1 : 0, __om_nan_to_zero(__z.__re)),
      __om_copysign(__om_isinf(__z.__im) ? 1 : 0, __om_nan_to_zero(__z.__im)));
}

__OM_FN __om_complex __om_cscale(__om_complex __z, __om_real __factor) {
  return __om_make_complex(__om_mul(__z.__re, __factor),
                           __om_mul(__z.__im, __factor));
}

/* Annex G: one infinite part makes an infinity, even beside a NaN. */
__OM_FN int __om_cisinf(__om_complex __z) {
  return __om_isinf(__z.__re) | __om_isinf(__z.__im);
}

__OM_FN int __om_cisfinite(__om_complex __z) {
  return __om_isfinite(__z.__re) & __om_isfinite(__z.__im);
}

#endif
