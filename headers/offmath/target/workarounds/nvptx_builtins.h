/* Needed by Clang 19, for NVIDIA. */
#ifndef __OM_TARGET_WORKAROUNDS_NVPTX_BUILTINS_H
#define __OM_TARGET_WORKAROUNDS_NVPTX_BUILTINS_H

#include "../attributes.h"

#ifdef __OM_NVPTX
/* Clang turns its builtin for this into a plain division, which it may then
 * rewrite. */
#ifndef OFFMATH_NO_DOUBLE
__OM_FN double __om_ptx_divide(double __a, double __b) {
  double __quotient;
  __asm__("div.rn.f64 %0, %1, %2;" : "=d"(__quotient) : "d"(__a), "d"(__b));
  return __quotient;
}
#endif

/* Clang spends up to seven instructions on copysign, which the chip does in
 * one. */
#if defined(__OM_CLANG) && __clang_major__ < 22
#define __OM_PTX_COPYSIGN(__result, __x, __sign, __type, __register)           \
  __asm__("copysign." __type " %0, %1, %2;"                                    \
          : "=" __register(__result)                                           \
          : __register(__sign), __register(__x))
#endif
#endif

#endif
