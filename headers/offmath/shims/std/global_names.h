/* CUDA and HIP programs have C++'s overloads in the global scope without
 * asking, as with nvcc. Clang's own headers give them to kernels alone, and so
 * does the vendor's backend.
 */
#ifndef __OM_SHIMS_STD_GLOBAL_NAMES_H
#define __OM_SHIMS_STD_GLOBAL_NAMES_H

#ifndef OFFMATH_VENDOR
#include <math.h>
/* The user's own <math.h> then brings the overloads of <complex> there too. */
#undef _GLIBCXX_MATH_H
#endif

#endif
