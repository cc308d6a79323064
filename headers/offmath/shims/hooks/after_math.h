/* What comes after the system's <math.h>, or <cmath> in C++. */
#ifndef __OM_SHIMS_HOOKS_AFTER_MATH_H
#define __OM_SHIMS_HOOKS_AFTER_MATH_H

#include "../../target/libc.h"

#include "../irregular/classification.h"
#include "../irregular/fromfp.h"
#ifdef __OM_SHIM_PASS
#include "../irregular/nexttoward.h"
#endif

#ifdef __HIP__
#include "../irregular/float_sincos.h"
#include "../std/kernel_overloads.h"
#endif

#ifdef __cplusplus
#include "../std/float_names.h"
#include "../std/special.h"
#endif

#ifdef __OM_HALVES
#include "../../generated/half/math_h.h"
#ifdef __cplusplus
#include "../half/cmath.h"
#endif
#endif

#if !defined(OFFMATH_NO_EXTENSIONS) && __OM_ON_GPU
#include "../irregular/fdivide.h"
/* Under OpenMP, <cmath> alone leaves these names to C++ programs. */
#if defined(__OM_KERNELS) || !defined(__cplusplus)
#include "../irregular/min_max.h"
#endif
#endif

#if defined(__OM_AMDGCN) || defined(__HIP__)
#include "../irregular/amd_intrinsics.h"
#endif

#endif
