/* Three ways to put a C name in front of its shim.
 *
 * Rename   for a function that the C library declares, under OpenMP and on the
 *          host: its symbol becomes that of a function that calls the shim.
 * Overload for such a function under CUDA and HIP: a __device__ twin.
 * Supply   for a name that the C library lacks: an overload that is a worse
 *          match than any function of the user's, which therefore wins.
 *
 * Each names.h in generated/ calls one of them for each name that the user has
 * not taken, with the name, its shim, its shape, its result type, and its
 * parameters and arguments: first plain, then as the worst match.
 */
#ifndef __OM_SHIMS_NAMES_H
#define __OM_SHIMS_NAMES_H

#include "../target/offload.h"
#include "lazy.h"
#include "select.h"
#include "worst_match.h"

#ifdef __OM_RENAMING_PASS
/* The label keeps the symbol unmangled. */
#define __OM_RENAMED(__name, __shim, __shape, __result, __parameters,          \
                     __arguments, ...)                                         \
  __DEVICE__ __result __shim##_symbol __parameters __asm__(#__shim "_symbol"); \
  __DEVICE__ __result __shim##_symbol __parameters {                           \
    return __shim __arguments;                                                 \
  }                                                                            \
  __OM_RENAME(__name, __shim##_symbol)
#elif defined(__OM_MIRRORS_RENAMES)
/* Only these shapes: the host would lose instructions such as fma. */
#define __OM_SHAPE_r_r __OM_SET
#define __OM_SHAPE_r_rr __OM_SET
#define __OM_RENAMED(__name, __shim, __shape, ...)                             \
  __OM_FOURTH(__shape, ~, __OM_RENAME, __OM_NOTHING, ~)(__name, __name)
#else
#define __OM_RENAMED __OM_NOTHING
#endif

/* Each pass of CUDA and HIP checks both sides' functions, but emits only its
 * own. The others need no body, and so no shim. */
#define __OM_DECLARE_ONLY(__holder, __attributes, __name, __callee, __result,  \
                          __parameters, __arguments)                           \
  __DEVICE__ __attributes __result __name __parameters;
#if !defined(__OM_KERNELS)
#define __OM_ON_HOST __OM_DEFINE_LAZILY
#define __OM_ON_DEVICE __OM_NOTHING
#elif defined(__OM_DEVICE_PASS)
#define __OM_ON_HOST __OM_DECLARE_ONLY
#define __OM_ON_DEVICE __OM_DEFINE_LAZILY
#else
#define __OM_ON_HOST __OM_DEFINE_LAZILY
#define __OM_ON_DEVICE __OM_DECLARE_ONLY
#endif

/* No call can deduce __R, but a pointer that the name is assigned to can. */
#ifdef __cplusplus
#define __OM_ADDRESSABLE(__name, __shim, __result, __parameters, __arguments)  \
  template <class __R, typename __om_same<__R, __result>::__type = 0,          \
            class... __None>                                                   \
  __DEVICE__ __OM_BOTH_SIDES __R __name __parameters {                         \
    return __shim __OM_LATER __arguments;                                      \
  }
#else
#define __OM_ADDRESSABLE __OM_NOTHING
#endif

/* CUDA programs overload these names for classes made from numbers, and expect
 * a number to reach the vendor's. Elsewhere such a call is ambiguous; a
 * template would lose it silently. */
#ifdef __OM_KERNELS
#define __OM_BEFORE_CLASSES __OM_PREFERRED
#else
#define __OM_BEFORE_CLASSES __OM_OVERLOADABLE
#endif

/* clang-format off */
/* Under CUDA and HIP there is a __host__ and a __device__ function, since one
 * that is both would lose to a better match on the wrong side. */
#define __OM_YIELDING(__name, __shim, __shape, __result, __parameters, __arguments, __worst, __from_worst) \
  __OM_ON_HOST(__shim##_host, __OM_BEFORE_CLASSES, __name, __shim, __result, __worst, __from_worst)        \
  __OM_ON_DEVICE(__shim##_device, __OM_BEFORE_CLASSES __OM_DEVICE_SIDE,                                    \
                 __name, __shim, __result, __worst, __from_worst)                                          \
  __OM_ADDRESSABLE(__name, __shim, __result, __parameters, __arguments)

#ifdef __OM_KERNELS
#define __OM_TAKEN_OVER(__name, __shim, __shape, __result, __parameters, __arguments, ...)                 \
  __OM_RENAMED(__name, __shim, __shape, __result, __parameters, __arguments, )                             \
  __OM_ON_DEVICE(__shim##_device, __OM_DEVICE_SIDE, __name, __shim, __result, __parameters, __arguments)

/* For a function of the C library that no GPU vendor has. Kernels that need one
 * define their own, so here the __device__ twin yields. */
#define __OM_JOINED(__name, __shim, __shape, __result, __parameters, __arguments, __worst, __from_worst)   \
  __OM_RENAMED(__name, __shim, __shape, __result, __parameters, __arguments, )                             \
  __OM_ON_DEVICE(__shim##_device, __OM_DEVICE_SIDE, __name, __shim, __result, __worst, __from_worst)
#else
#define __OM_TAKEN_OVER __OM_RENAMED
#define __OM_JOINED __OM_RENAMED
#endif
/* clang-format on */

#endif
