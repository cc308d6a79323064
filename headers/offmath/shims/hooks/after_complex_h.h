/* What comes after the system's <complex.h>: CMPLX and CMPLXF, which glibc
 * keeps from Clang, taking it for an old GCC; and the f16 names. No include
 * guard.
 */
#ifdef __OM_HALVES
#include "../../generated/half/complex_h.h"
#endif

#if !defined(CMPLX) && !defined(OFFMATH_NO_CMPLX)
#define CMPLX(__x, __y) __builtin_complex((double)(__x), (double)(__y))
#endif
#if !defined(CMPLXF) && !defined(OFFMATH_NO_CMPLXF)
#define CMPLXF(__x, __y) __builtin_complex((float)(__x), (float)(__y))
#endif
