/* What comes before the system's <math.h>. */
#ifndef __OM_SHIMS_BEFORE_MATH_H
#define __OM_SHIMS_BEFORE_MATH_H

#include "../generated/taken_names.h"
#include "../prelude.h"
#include "before_stdlib.h"
#include "extensions.h"
#include "names.h"

#define __OM_PUBLISH_C99 __OM_TAKEN_OVER
#include "begin.h"
__OM_DECLARE_TARGET
#include "../generated/c99/names.h"
__OM_END_DECLARE_TARGET
#include "end.h"

#if defined(__OM_KERNELS) || defined(__OM_AMDGCN)
#include "long_double.h"
#endif

#if defined(__cplusplus) && (defined(__OM_KERNELS) || defined(__OM_SHIM_PASS))
#include "beyond_the_table.h"
#include "overloads.h"

/* These must precede the library's constexpr overloads, which would otherwise
 * become __host__ __device__ and forbid a __device__ twin. */
#ifdef __OM_KERNELS
#define __OM_OVERLOAD constexpr __OM_DEVICE_SIDE
#define __OM_ON_SIDE __OM_ON_DEVICE
#define __OM_ENCLOSE
#define __OM_FURTHER
#include "begin.h"
#include "cmath_overloads.h"
#include "end.h"
#endif

/* The library's own overloads would reach the shims too, through the builtins.
 * But translation units share them unless they are inlined; ours are private,
 * so each unit keeps its backend. An address stays the library's, since it may
 * be part of a target region's name in both passes. libc++ takes these from the
 * global scope. */
#ifdef __OM_RENAMING_PASS
#define __OM_OVERLOAD constexpr __OM_HOST_SIDE __OM_PREFERRED
#define __OM_ON_SIDE __OM_ON_HOST
#define __OM_ENCLOSE __OM_FOR_CALLS_ONLY
#define __OM_FURTHER , __om_no_address
#include "begin.h"
#ifdef __OM_LIBCXX
#include "cmath_overloads.h"
#else
namespace std {
#include "cmath_overloads.h"
}
#endif
#include "end.h"
#endif
#endif

#endif
