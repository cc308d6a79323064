/* The global min and max that GPU code expects, and their small relatives. */
#ifndef __OM_SHIMS_IRREGULAR_MIN_MAX_H
#define __OM_SHIMS_IRREGULAR_MIN_MAX_H

#include "../../target/offload.h"
#include "../../vendor/library.h"
#include "../publish/worst_match.h"

#include "../../target/begin_shims.h"

/* fmin and fmax for the floating types. */
#ifdef __cplusplus
#define __OM_ORDER(__pick, __op, __fpick)                                      \
  template <class __T> __OM_SHIM __T __pick(__T __a, __T __b) {                \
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

/* clang-format off */
/* One overload for kernels, which computes in the common type. */
#define __OM_IN_KERNELS(__name, __pick, __A, __B)                              \
  __DEVICE__ __OM_DEVICE_SIDE decltype((__A)0 + (__B)0)                        \
  __name(__A __a, __B __b)                                                     \
      __OM_DEVICE_BODY(__pick((decltype(__a + __b))__a, (decltype(__a + __b))__b))
#define __OM_EACH_PAIR(__name, __pick, __A, __B)                               \
  __OM_IN_KERNELS(__name, __pick, __A, __A)                                    \
  __OM_IN_KERNELS(__name, __pick, __A, __B)                                    \
  __OM_IN_KERNELS(__name, __pick, __B, __A)                                    \
  __OM_IN_KERNELS(__name, __pick, __B, __B)

/* Kernels get the very overloads that each vendor's programs resolve among. */
#if defined(__HIP__)
/* HIP compares numbers of different types as doubles. Those that an int holds
 * stay integers, except with the vendor's backend. */
template <class __T> struct __om_is_hip_number {
  static const bool __value =
      __om_width<__T>::__value % 128 != 0 && sizeof(__T) <= sizeof(double) &&
      !__is_same(__T, char16_t) && !__is_same(__T, char32_t);
};
template <class __A, class __B,
          bool = __om_is_hip_number<__A>::__value && __om_is_hip_number<__B>::__value>
struct __om_mixes { static const bool __value = false; };
template <class __A, class __B> struct __om_mixes<__A, __B, true> {
  static const bool __value =
      !__is_same(__A, __B) &&
      (__OM_ON_REQUEST || !__is_same(decltype(__A() + __B()), int));
};
#define __OM_VENDORS_SET(__name, __pick, __op)                                 \
  template <class __T>                                                         \
  __DEVICE__ __OM_DEVICE_SIDE __T __name(__T __a, __T __b) {                   \
    return __a __op __b ? __a : __b;                                           \
  }                                                                            \
  template <class __A, class __B, __om_if<__om_mixes<__A, __B>::__value> = 0>  \
  __DEVICE__ __OM_DEVICE_SIDE double __name(__A __a, __B __b) {                \
    return __pick((double)__a, (double)__b);                                   \
  }                                                                            \
  __OM_IN_KERNELS(__name, __pick, int, int)                                    \
  __OM_IN_KERNELS(__name, __pick, float, float)                                \
  __OM_IN_KERNELS(__name, __pick, double, double)
#elif defined(__OM_KERNELS)
#define __OM_VENDORS_SET(__name, __pick, __op)                                 \
  __OM_EACH_PAIR(__name, __pick, int, unsigned)                                \
  __OM_EACH_PAIR(__name, __pick, long, unsigned long)                          \
  __OM_EACH_PAIR(__name, __pick, __om_i64, __om_u64)                           \
  __OM_EACH_PAIR(__name, __pick, float, double)
#else
#define __OM_VENDORS_SET(...)
#endif

/* One overload whose parameters are of worst_match.h, so that it yields to the
 * user's functions. */
#define __OM_WORST_PAIR(__name, __pick, __result, __A, __B)                    \
  __DEVICE__ __OM_OVERLOADABLE __result __name(__A __a, __B __b)               \
      __OM_HOST_BODY(__pick((__result)__OM_FROM_WORST(__a),                    \
                            (__result)__OM_FROM_WORST(__b)))
/* For the pairs in which one is a __T, and so is their common type. */
#define __OM_COMMON_TYPE(__name, __pick, __T)                                  \
  __OM_WORST_PAIR(__name, __pick, __T, __om_only<__T>, __om_only<__T>)         \
  __OM_WORST_PAIR(__name, __pick, __T, __om_only<__T>, __om_below<__T>)        \
  __OM_WORST_PAIR(__name, __pick, __T, __om_below<__T>, __om_only<__T>)
/* For the pair whose common type is neither's. */
#if __SIZEOF_LONG__ == __SIZEOF_LONG_LONG__
#define __OM_THIRD_TYPE(...) __OM_EITHER_ORDER(__VA_ARGS__, __om_u64, unsigned long, __om_i64)
#else
#define __OM_THIRD_TYPE(...) __OM_EITHER_ORDER(__VA_ARGS__, unsigned long, unsigned, long)
#endif
#define __OM_EITHER_ORDER(__name, __pick, __result, __A, __B)                  \
  __OM_WORST_PAIR(__name, __pick, __result, __om_only<__A>, __om_only<__B>)    \
  __OM_WORST_PAIR(__name, __pick, __result, __om_only<__B>, __om_only<__A>)

/* Where Clang's own take only ints, the types that have no common one here
 * still convert to int. */
#if defined(__cplusplus) && (defined(__HIP__) || (defined(__OM_NVPTX) && !defined(__OM_KERNELS)))
enum { __om_integer = 1, __om_real_number = 2, __om_wide_integer = 4, __om_no_number = 8 };
template <class __T, class __Number = decltype(+__om_value_of<__T>())>
constexpr int __om_kind_of(int) {
  return __om_width<__Number>::__value % 128 == 0 ? __om_no_number
         : !__is_integral(__Number)               ? __om_real_number
         : sizeof(__Number) > sizeof(__om_i64)    ? __om_wide_integer
                                                  : __om_integer;
}
template <class> constexpr int __om_kind_of(long) { return __om_no_number; }
template <int __kinds> struct __om_as_int {
  int __value;
  template <class __U, __om_if<__is_convertible_to(__U, int)> = 0,
            __om_if<(__om_kind_of<__U>(0) & __kinds) != 0> = 0>
  __attribute__((__always_inline__)) constexpr __om_as_int(__U __x) : __value(__x) {}
};
#define __OM_AS_INTS(__name, __pick, __first, __second)                        \
  __OM_WORST_PAIR(__name, __pick, int, __om_as_int<__first>, __om_as_int<__second>)
#define __OM_THE_REST(...)                                                     \
  __OM_AS_INTS(__VA_ARGS__, __om_no_number, ~0)                                \
  __OM_AS_INTS(__VA_ARGS__, ~__om_no_number, __om_no_number)                   \
  __OM_AS_INTS(__VA_ARGS__, __om_wide_integer, __om_wide_integer | __om_integer) \
  __OM_AS_INTS(__VA_ARGS__, __om_integer, __om_wide_integer)
#else
#define __OM_THE_REST(...)
#endif

/* Host code and OpenMP get these. */
#if !defined(__cplusplus)
#define __OM_WORST_SET(__name, __pick)                                         \
  __OM_WORST_PAIR(__name, __pick, int, __OM_WORST(int), __OM_WORST(int))
#elif !defined(__HIP_NO_HOST_MIN_MAX_IN_GLOBAL_NAMESPACE__)
#define __OM_WORST_SET(__name, __pick)                                         \
  __OM_WORST_PAIR(__name, __pick, int, __om_only<int>, __om_only<int>)         \
  __OM_COMMON_TYPE(__name, __pick, unsigned)                                   \
  __OM_COMMON_TYPE(__name, __pick, long)                                       \
  __OM_COMMON_TYPE(__name, __pick, unsigned long)                              \
  __OM_COMMON_TYPE(__name, __pick, __om_i64)                                   \
  __OM_COMMON_TYPE(__name, __pick, __om_u64)                                   \
  __OM_COMMON_TYPE(__name, __pick, float)                                      \
  __OM_COMMON_TYPE(__name, __pick, double)                                     \
  __OM_THIRD_TYPE(__name, __pick)                                              \
  __OM_THE_REST(__name, __pick)
#else
#define __OM_WORST_SET(...)
#endif

/* NVIDIA has names for three more integer types. */
#if defined(__OM_KERNELS) && !defined(__HIP__)
#define __OM_FOR_ONE_TYPE(__name, __pick, __T)                                 \
  __OM_IN_KERNELS(__name, __pick, __T, __T)
#elif defined(__OM_NVPTX)
#define __OM_FOR_ONE_TYPE(__name, __pick, __T)                                 \
  __OM_WORST_PAIR(__name, __pick, __T, __OM_WORST(__T), __OM_WORST(__T))
#else
#define __OM_FOR_ONE_TYPE(...)
#endif

#if !defined(min) && !defined(OFFMATH_NO_min)
__OM_VENDORS_SET(min, __om_lesser, <)
__OM_WORST_SET(min, __om_lesser)
#endif
#if !defined(max) && !defined(OFFMATH_NO_max)
__OM_VENDORS_SET(max, __om_greater, >)
__OM_WORST_SET(max, __om_greater)
#endif
#if !defined(umin) && !defined(OFFMATH_NO_umin)
__OM_FOR_ONE_TYPE(umin, __om_lesser, unsigned)
#endif
#if !defined(umax) && !defined(OFFMATH_NO_umax)
__OM_FOR_ONE_TYPE(umax, __om_greater, unsigned)
#endif
#if !defined(llmin) && !defined(OFFMATH_NO_llmin)
__OM_FOR_ONE_TYPE(llmin, __om_lesser, long long)
#endif
#if !defined(llmax) && !defined(OFFMATH_NO_llmax)
__OM_FOR_ONE_TYPE(llmax, __om_greater, long long)
#endif
#if !defined(ullmin) && !defined(OFFMATH_NO_ullmin)
__OM_FOR_ONE_TYPE(ullmin, __om_lesser, unsigned long long)
#endif
#if !defined(ullmax) && !defined(OFFMATH_NO_ullmax)
__OM_FOR_ONE_TYPE(ullmax, __om_greater, unsigned long long)
#endif
/* clang-format on */

#include "../../target/end_shims.h"

#endif
