/* What comes after the system's <math.h>, or <cmath> in C++. */
#ifndef __OM_SHIMS_AFTER_MATH_H
#define __OM_SHIMS_AFTER_MATH_H

#include "classification.h"
#ifdef __OM_SHIM_PASS
#include "nexttoward.h"
#endif

#ifdef __cplusplus
#include "std_special.h"

/* std::expf and its kind, which libstdc++ lacked before version 14. */
#include "begin.h"
#define __OM_USING(__name) using ::__name __attribute__((__using_if_exists__));
namespace std {
#include "../generated/c99/float_names.h"
} // namespace std
#include "end.h"
#endif

#if !defined(OFFMATH_NO_EXTENSIONS) && __OM_ON_GPU
#include "fdivide.h"
/* Under OpenMP, <cmath> alone leaves these names to C++ programs. */
#if defined(__OM_KERNELS) || !defined(__cplusplus)
#include "min_max.h"
#endif
#endif

#if defined(__OM_AMDGCN) || defined(__HIP__)
#include "../vendor/amd_intrinsics.h"
#endif

#endif
