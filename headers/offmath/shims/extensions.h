/* The names beyond C99: POSIX, GNU, C23 and the GPU vendors' own. */
#ifndef __OM_SHIMS_EXTENSIONS_H
#define __OM_SHIMS_EXTENSIONS_H

#include "../generated/taken_names.h"
#include "../target/libc.h"
#include "dispatch.h"
#include "names.h"

#ifdef __OM_SHIM_PASS
#define __OM_NEEDS(__feature) (__OM_STATUS_##__feature != __OM_ABSENT)
#else
#define __OM_NEEDS(__feature) (__OM_STATUS_##__feature == __OM_SUPPLIED)
#endif
#include "../generated/features.h"

#include "begin.h"
__OM_DECLARE_TARGET
#include "../generated/extensions/shims.h"

#include "../generated/extensions/names.h"
__OM_END_DECLARE_TARGET
#include "end.h"

/* CUDA overloads most of these names for float. */
#if defined(__OM_KERNELS) && !defined(__HIP__)
/* clang-format off */
#define __OM_FLOAT_FOR_YIELDING(__name, __shim, __result, __parameters, __arguments, __exact, __from_exact, ...) \
  __OM_ON_HOST(__shim##_exact_host, __OM_BEFORE_CLASSES __OM_PREFERRED,                           \
               __name, __shim, __result, __exact, __from_exact)                                   \
  __OM_ON_DEVICE(__shim##_exact_device, __OM_BEFORE_CLASSES __OM_PREFERRED __OM_DEVICE_SIDE,      \
                 __name, __shim, __result, __exact, __from_exact)
#define __OM_FLOAT_FOR_TAKEN_OVER(__name, __shim, __result, __parameters, __arguments, __exact,   \
                                  __from_exact, __double_result, __deduced, __cast, ...)          \
  __OM_ON_DEVICE(__shim##_float, __OM_DEVICE_SIDE, __name, __shim, __result, __parameters, __arguments) \
  __VA_ARGS__ __DEVICE__ __OM_DEVICE_SIDE __double_result __name __deduced { return __name __cast; }
/* clang-format on */

#include "begin.h"

#include "../generated/extensions/overloads.h"

#include "end.h"
#endif

#endif
