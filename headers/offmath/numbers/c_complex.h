/* Conversions between C's _Complex and the definitions' complex number. Only
 * the shims use them, since not every compiler has that type.
 */
#ifndef __OM_NUMBERS_C_COMPLEX_H
#define __OM_NUMBERS_C_COMPLEX_H

#include "../target/offload.h"

#include "../target/begin_shims.h"

#include "complex.h"

/* The parts are pinned, as every argument of a shim is. */
#define __OM_C_CONVERSIONS(__real, __w)                                        \
  __OM_FN __om_complex_f##__w __om_from_parts_f##__w(__real __re,              \
                                                     __real __im) {            \
    return __om_make_complex_f##__w(__om_pin_f##__w(__re),                     \
                                    __om_pin_f##__w(__im));                    \
  }                                                                            \
  __OM_FN __om_complex_f##__w __om_from_c_f##__w(__real _Complex __z) {        \
    return __om_from_parts_f##__w(__real__ __z, __imag__ __z);                 \
  }                                                                            \
  __OM_FN __real _Complex __om_to_c_f##__w(__om_complex_f##__w __z) {          \
    return __builtin_complex(__z.__re, __z.__im);                              \
  }
__OM_C_CONVERSIONS(double, 64)
__OM_C_CONVERSIONS(float, 32)

#include "../target/end_shims.h"

#endif
