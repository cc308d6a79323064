/* Needed by Clang 19, under OpenMP.
 *
 * Where an index into a constant array has a few possible values, the OpenMP
 * optimiser reads the lowest for them all, unless the array's address has
 * escaped. This attribute makes it escape.
 */
#ifndef __OM_TARGET_WORKAROUNDS_CONSTANT_ARRAYS_H
#define __OM_TARGET_WORKAROUNDS_CONSTANT_ARRAYS_H

#include "../compiler.h"

#ifdef __OM_OPENMP_ONLY
#define __OM_ESCAPES __attribute__((__used__))
#else
#define __OM_ESCAPES
#endif

#endif
