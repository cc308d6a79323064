/* What comes before the system's <math.h>, or <cmath> in C++. */
#ifndef __OM_SHIMS_HOOKS_BEFORE_MATH_H
#define __OM_SHIMS_HOOKS_BEFORE_MATH_H

#include "before_stdlib.h"

#include "../../generated/names/c99.h"
#include "../../generated/names/extensions.h"

#if defined(__OM_KERNELS) || defined(__OM_AMDGCN)
#include "../irregular/long_double.h"
#endif

#if defined(__cplusplus) && (defined(__OM_KERNELS) || defined(__OM_SHIM_PASS))
#include "../std/cmath.h"
#endif

#endif
