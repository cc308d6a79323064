/* Three ways to put a C name in front of its shim.
 *
 * Rename   for a function that the C library declares, under OpenMP and on the
 *          host: its symbol becomes the shim's.
 * Overload for such a function under CUDA and HIP: a __device__ twin.
 * Supply   for a name that the C library lacks: an overload that is a worse
 *          match than any function of the user's, which therefore wins.
 *
 * Each skips the names that the user has taken.
 */
#ifndef __OM_SHIMS_NAMES_H
#define __OM_SHIMS_NAMES_H

#include "../target/offload.h"
#include "select.h"

#ifdef __cplusplus
#include "worst_match.h"
#endif

#ifdef __OM_RENAMING_PASS
#define __OM_RENAMED(__name, __shim, __sig, __w) __OM_RENAME(__name, __shim)
#elif defined(__OM_MIRRORS_RENAMES)
/* Only these signatures: the host would lose instructions such as fma. */
#define __OM_MIRRORED__OM_SIG_r_r __OM_SET
#define __OM_MIRRORED__OM_SIG_r_rr __OM_SET
#define __OM_RENAMED(__name, __shim, __sig, __w)                               \
  __OM_IF_SET(__OM_MIRRORED##__sig, __OM_RENAME, __OM_NOTHING)(__name, __name)
#else
#define __OM_RENAMED __OM_NOTHING
#endif

/* The host pass checks device functions but emits none, and needs no shims. */
#ifdef __OM_DEVICE_PASS
#define __OM_DEVICE_BODY __OM_FORWARD
#else
#define __OM_DEVICE_BODY(__callee, __sig, __spell, __w)                        \
  {                                                                            \
    __builtin_trap();                                                          \
  }
#endif

#ifdef __OM_KERNELS
#define __OM_OVERLOADED(__name, __shim, __sig, __w)                            \
  __DEVICE__ __OM_DEVICE_SIDE __OM_PROTOTYPE(__name, __sig, __OM_PARAMETER,    \
                                             __w)                              \
      __OM_DEVICE_BODY(__shim, __sig, __OM_ARGUMENT, __w)
#else
#define __OM_OVERLOADED __OM_NOTHING
#endif

#define __OM_TAKEN_OVER(__name, __shim, __sig, __w)                            \
  __OM_RENAMED(__name, __shim, __sig, __w)                                     \
  __OM_OVERLOADED(__name, __shim, __sig, __w)

/* The worst conversion of a number is to a class in C++, to a complex in C. */
#ifdef __cplusplus
#define __OM_WORST(__type) __om_any<__type>
#define __OM_FROM_WORST(__name) __name.__value
#else
#define __OM_WORST(__type) __OM_PASTE(__om_worst_, __type)
#define __OM_FROM_WORST(__name) __real__ __name
__extension__ typedef double _Complex __om_worst_double;
__extension__ typedef float _Complex __om_worst_float;
__extension__ typedef int _Complex __om_worst_int;
__extension__ typedef unsigned _Complex __om_worst_unsigned;
__extension__ typedef long long _Complex __om_worst___om_i64;
__extension__ typedef unsigned long long _Complex __om_worst___om_u64;
#endif

#define __OM_WORST_PARAMETER(__kind, __w, __name)                              \
  __OM_BY_KIND(__kind, __OM_WORST, __OM_WORST, __OM_WORST, __OM_SAME, ~)       \
  (__OM_TYPE(__kind, __w)) __name
#define __OM_WORST_ARGUMENT(__kind, __w, __name)                               \
  __OM_BY_KIND(__kind, __OM_FROM_WORST, __OM_FROM_WORST, __OM_FROM_WORST,      \
               __OM_SAME, ~)(__name)
#define __OM_SAME(__text) __text

/* A __host__ and a __device__ function, since one that is both would lose to a
 * better match on the wrong side. */
#ifdef __OM_KERNELS
#define __OM_ON_EACH_SIDE(...) __VA_ARGS__ __OM_DEVICE_SIDE __VA_ARGS__
#else
#define __OM_ON_EACH_SIDE(...) __VA_ARGS__
#endif

/* CUDA programs overload these names for classes made from numbers, and expect
 * a number to reach the vendor's. Elsewhere such a call is ambiguous. */
#ifdef __OM_KERNELS
#define __OM_BEFORE_CLASSES __OM_PREFERRED
#else
#define __OM_BEFORE_CLASSES __OM_OVERLOADABLE
#endif

#define __OM_YIELDING(__name, __shim, __sig, __w)                              \
  __OM_ON_EACH_SIDE(__DEVICE__ __OM_BEFORE_CLASSES __OM_PROTOTYPE(             \
      __name, __sig, __OM_WORST_PARAMETER, __w)                                \
                        __OM_FORWARD(__shim, __sig, __OM_WORST_ARGUMENT, __w)) \
  __OM_ADDRESSABLE(__name, __shim, __sig, __w)

/* For a function of the C library that no GPU vendor has. Kernels that need one
 * define their own, so here the __device__ twin yields. */
#ifdef __OM_KERNELS
#define __OM_JOINED(__name, __shim, __sig, __w)                                \
  __OM_RENAMED(__name, __shim, __sig, __w)                                     \
  __DEVICE__ __OM_DEVICE_SIDE __OM_PROTOTYPE(__name, __sig,                    \
                                             __OM_WORST_PARAMETER, __w)        \
      __OM_DEVICE_BODY(__shim, __sig, __OM_WORST_ARGUMENT, __w)
#else
#define __OM_JOINED __OM_RENAMED
#endif

/* No call can deduce __R, but a pointer that the name is assigned to can. */
#ifdef __cplusplus
#define __OM_ADDRESSABLE(__name, __shim, __sig, __w)                           \
  template <class __R,                                                         \
            __om_if<__is_same(__R, __OM_PROTOTYPE(__OM_NOTHING, __sig,         \
                                                  __OM_NOTHING, __w))> = 0>    \
  __DEVICE__ __OM_BOTH_SIDES __R __OM_APPLY(__name, __sig, __OM_PARAMETER,     \
                                            __w)                               \
      __OM_FORWARD(__shim, __sig, __OM_ARGUMENT, __w)
#else
#define __OM_ADDRESSABLE __OM_NOTHING
#endif

/* Row macros. */
#define __OM_RENAME_ROW(__name, __namef, __sig, ...)                           \
  __OM_UNLESS(__OM_TAKEN_##__name, __OM_RENAMED)                               \
  (__name, __om_shim_##__name, __OM_SIG_##__sig, 64)                           \
      __OM_UNLESS(__OM_TAKEN_##__namef, __OM_RENAMED)(                         \
          __namef, __om_shim_##__namef, __OM_SIG_##__sig, 32)

#define __OM_OVERLOAD_ROW(__name, __namef, __sig, ...)                         \
  __OM_UNLESS(__OM_TAKEN_##__name, __OM_OVERLOADED)                            \
  (__name, __om_shim_##__name, __OM_SIG_##__sig, 64)                           \
      __OM_UNLESS(__OM_TAKEN_##__namef, __OM_OVERLOADED)(                      \
          __namef, __om_shim_##__namef, __OM_SIG_##__sig, 32)

/* __OM_PUBLISH_<feature> is one of the macros above, or __OM_NOTHING. */
#define __OM_PUBLISH_ROW(__name, __namef, __sig, __feature, ...)               \
  __OM_UNLESS(__OM_TAKEN_##__name, __OM_PUBLISH_##__feature)                   \
  (__name, __om_shim_##__name, __OM_SIG_##__sig, 64)                           \
      __OM_UNLESS(__OM_TAKEN_##__namef, __OM_PUBLISH_##__feature)(             \
          __namef, __om_shim_##__namef, __OM_SIG_##__sig, 32)

#endif
