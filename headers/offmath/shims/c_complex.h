/* Conversions between C's _Complex and the portable core's complex number. */
#ifndef __OM_SHIMS_C_COMPLEX_H
#define __OM_SHIMS_C_COMPLEX_H

#include "lazy.h"

#define __OM_CALLS_make_complex
#include "definitions.h"

#include "begin.h"

#define __OM_C_FORM(__w)                                                       \
  __extension__ typedef __OM_REAL_##__w _Complex __om_c_f##__w;                \
  __OM_FN __OM_CORE(__om_complex_f, __w)                                       \
      __om_c_parts_f##__w(__OM_REAL_##__w __re, __OM_REAL_##__w __im) {        \
    return __OM_CORE(__om_make_complex_f, __w)(__om_pin_f##__w(__re),          \
                                               __om_pin_f##__w(__im));         \
  }                                                                            \
  __OM_FN __OM_CORE(__om_complex_f, __w)                                       \
      __om_c_to_core_f##__w(__om_c_f##__w __z) {                               \
    return __om_c_parts_f##__w(__real__ __z, __imag__ __z);                    \
  }                                                                            \
  __OM_FN __om_c_f##__w __om_c_from_core_f##__w(__OM_CORE(__om_complex_f, __w) \
                                                    __z) {                     \
    return __builtin_complex(__z.__re, __z.__im);                              \
  }
__OM_C_FORM(64)
__OM_C_FORM(32)

#include "end.h"

#endif
