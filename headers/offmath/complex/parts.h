/* creal, cimag, conj and cproj: exact.
 *
 * Special  cproj maps every infinity to +inf, with a zero that has the sign of
 *          the imaginary part.
 */
#if !defined(__OM_COMPLEX_PARTS_H)
#define __OM_COMPLEX_PARTS_H

#include "basic.h"

#define __om_creal __OM(creal)
#define __om_cimag __OM(cimag)
#define __om_conj __OM(conj)
#define __om_cproj __OM(cproj)
#define __om_swap_parts __OM(swap_parts)

#define __OM_BODY "../complex/parts.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_creal(__om_complex __z) { return __z.__re; }
__OM_FN __om_real __om_cimag(__om_complex __z) { return __z.__im; }

__OM_FN __om_complex __om_conj(__om_complex __z) {
  return __om_make_complex(__z.__re, -__z.__im);
}

__OM_FN __om_complex __om_cproj(__om_complex __z) {
  if (__om_cisinf(__z))
    return __om_make_complex(__om_infinity(), __om_copysign(0, __z.__im));
  return __z;
}

/* i conj(z). Around an odd function that commutes with conj, this turns the
 * hyperbolic one into the circular one and back, signed zeros included. */
__OM_FN __om_complex __om_swap_parts(__om_complex __z) {
  return __om_make_complex(__z.__im, __z.__re);
}

#endif
