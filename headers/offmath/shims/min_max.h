/* The global min and max that GPU code expects, and their small relatives. */
#ifndef __OM_SHIMS_MIN_MAX_H
#define __OM_SHIMS_MIN_MAX_H

#include "names.h"

#include "begin.h"

/* fmin and fmax for the floating types. */
#ifdef __cplusplus
#define __OM_ORDER(__pick, __op, __fpick)                                      \
  template <class __T>                                                         \
  __DEVICE__ __OM_BOTH_SIDES __T __pick(__T __a, __T __b) {                    \
    if constexpr (__is_same(__T, float))                                       \
      return __fpick##f(__a, __b);                                             \
    else if constexpr (__is_same(__T, double))                                 \
      return __fpick(__a, __b);                                                \
    else                                                                       \
      return __a __op __b ? __a : __b;                                         \
  }
__OM_ORDER(__om_lesser, <, __builtin_fmin)
__OM_ORDER(__om_greater, >, __builtin_fmax)
#else
#define __om_lesser(__a, __b) (__a < __b ? __a : __b)
#define __om_greater(__a, __b) (__a > __b ? __a : __b)
#endif

/* Each form computes in the common type of __A and __B. */
#define __OM_DEVICE_EXTREME(__name, __pick, __A, __B)                          \
  __DEVICE__ __OM_DEVICE_SIDE decltype((__A)0 + (__B)0) __name(__A __a,        \
                                                               __B __b) {      \
    typedef decltype(__a + __b) __common;                                      \
    return __pick((__common)__a, (__common)__b);                               \
  }
/* clang-format off */
#define __OM_MIN_AND_MAX(__form, __prefix, ...)                                              \
  __OM_UNLESS(__OM_TAKEN_##__prefix##min, __form)(__prefix##min, __om_lesser, __VA_ARGS__)   \
  __OM_UNLESS(__OM_TAKEN_##__prefix##max, __form)(__prefix##max, __om_greater, __VA_ARGS__)
/* clang-format on */
#define __OM_PAIRS(__A, __B)                                                   \
  __OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , __A, __A)                            \
  __OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , __A, __B)                            \
  __OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , __B, __A)                            \
  __OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , __B, __B)

/* With parameters from worst_match.h, it yields to the user's functions. */
#define __OM_YIELDING_EXTREME(__name, __pick, __result, __A, __B)              \
  __DEVICE__ __OM_OVERLOADABLE __result __name(__A __a, __B __b) {             \
    return __pick((__result)__OM_FROM_WORST(__a),                              \
                  (__result)__OM_FROM_WORST(__b));                             \
  }
#define __OM_YIELDING_PAIR(__result, __A, __B)                                 \
  __OM_MIN_AND_MAX(__OM_YIELDING_EXTREME, , __result, __A, __B)
/* For the pairs in which one is a __T, and so is their common type. */
#define __OM_UNNARROWED(__T)                                                   \
  __OM_YIELDING_PAIR(__T, __om_only<__T>, __om_only<__T>)                      \
  __OM_YIELDING_PAIR(__T, __om_only<__T>, __om_below<__T>)                     \
  __OM_YIELDING_PAIR(__T, __om_below<__T>, __om_only<__T>)
/* For the pair whose common type is neither's. */
#define __OM_OF_EQUAL_SIZE(__result, __A, __B)                                 \
  __OM_YIELDING_PAIR(__result, __om_only<__A>, __om_only<__B>)                 \
  __OM_YIELDING_PAIR(__result, __om_only<__B>, __om_only<__A>)

/* clang-format off */
/* In kernels, the very overloads that each vendor's programs resolve among. */
#if defined(__HIP__)
#define __OM_GENERIC_EXTREME(__name, __op)                                     \
  template <class __T>                                                         \
  __DEVICE__ __OM_DEVICE_SIDE __T __name(__T __a, __T __b) {                   \
    return __a __op __b ? __a : __b;                                           \
  }
__OM_UNLESS(__OM_TAKEN_min, __OM_GENERIC_EXTREME)(min, <)
__OM_UNLESS(__OM_TAKEN_max, __OM_GENERIC_EXTREME)(max, >)
__OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , int, int)
__OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , float, float)
__OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, , double, double)
#elif defined(__OM_KERNELS)
__OM_PAIRS(int, unsigned)
__OM_PAIRS(long, unsigned long)
__OM_PAIRS(__om_i64, __om_u64)
__OM_PAIRS(float, double)
#endif

#if !defined(__cplusplus)
__OM_YIELDING_PAIR(int, __om_worst_int, __om_worst_int)
#elif !defined(__HIP_NO_HOST_MIN_MAX_IN_GLOBAL_NAMESPACE__)
__OM_YIELDING_PAIR(int, __om_only<int>, __om_only<int>)
__OM_UNNARROWED(unsigned)
__OM_UNNARROWED(long)
__OM_UNNARROWED(unsigned long)
__OM_UNNARROWED(__om_i64)
__OM_UNNARROWED(__om_u64)
__OM_UNNARROWED(float)
__OM_UNNARROWED(double)
#if __SIZEOF_LONG__ == __SIZEOF_LONG_LONG__
__OM_OF_EQUAL_SIZE(__om_u64, unsigned long, __om_i64)
#else
__OM_OF_EQUAL_SIZE(unsigned long, unsigned, long)
#endif
#endif

#if defined(__OM_KERNELS) && !defined(__HIP__)
__OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, u, unsigned, unsigned)
__OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, ll, __om_i64, __om_i64)
__OM_MIN_AND_MAX(__OM_DEVICE_EXTREME, ull, __om_u64, __om_u64)
#elif defined(__OM_NVPTX)
__OM_MIN_AND_MAX(__OM_YIELDING_EXTREME, u, unsigned, __om_worst_unsigned, __om_worst_unsigned)
__OM_MIN_AND_MAX(__OM_YIELDING_EXTREME, ll, __om_i64, __om_worst_i64, __om_worst_i64)
__OM_MIN_AND_MAX(__OM_YIELDING_EXTREME, ull, __om_u64, __om_worst_u64, __om_worst_u64)
#endif
/* clang-format on */

#include "end.h"

#endif
