/* nexttoward, whose direction is a long double. A GPU has no such type, so the
 * overloads here take the direction in the type that the caller has it in.
 */
#ifndef __OM_SHIMS_IRREGULAR_NEXTTOWARD_H
#define __OM_SHIMS_IRREGULAR_NEXTTOWARD_H

#include "../../target/workarounds/long_double_error.h"
#ifdef __cplusplus
#include "../publish/worst_match.h"
#endif

#include "../../target/begin_shims.h"

#include "../../real/nextafter.h"

/* clang-format off */
/* Unless x is a NaN, the last case is a y that equals x or is a NaN. */
#define __OM_STEP(__real, __w, __direction, __check)                           \
  __OM_SHIM __OM_OVERLOADABLE __real __om_nexttoward(__real __x,               \
                                                     __direction __y) {        \
    __check;                                                                   \
    return __x < __y                ? __om_nextup_f##__w(__x)                  \
           : __x > __y              ? __om_nextdown_f##__w(__x)                \
           : __om_isnan_f##__w(__x) ? __x                                      \
                                    : (__real)__y;                             \
  }

#ifdef __cplusplus
/* The type that a __T steps in, unless that is long double. */
template <class __T>
using __om_steps_in = __om_if<
    __om_width<__T>::__value != 128 && __is_convertible_to(__T, double),
    typename __om_of_width<__is_convertible_to(__T, __om_rather_float) ? 32 : 64>::__type>;
template <class __U> __OM_STEP(double, 64, __U, )
template <class __U> __OM_STEP(float, 32, __U, )
#else
__OM_PREFERRED __OM_STEP(double, 64, double, )
__OM_PREFERRED __OM_STEP(float, 32, double, )
#endif
__OM_STEP(double, 64, long double, __OM_REFUSE_LONG_DOUBLE)
__OM_STEP(float, 32, long double, __OM_REFUSE_LONG_DOUBLE)

#ifdef __OM_KERNELS
#define __OM_TOWARD __DEVICE__ __OM_DEVICE_SIDE
#else
#define __OM_TOWARD __DEVICE__ __OM_PREFERRED
#endif
#define __OM_FROM(__attributes, __name, __real, __direction)                   \
  __OM_TOWARD __attributes __real __name(__real __x, __direction __y) {        \
    return __om_nexttoward(__x, __y);                                          \
  }
/* It matches both arguments exactly, so none of the library's is its equal. */
#define __OM_FROM_ANY(__side)                                                  \
  template <class __T, class __U, class __R = __om_steps_in<__T>,              \
            __om_if<__is_convertible_to(__U, double)> = 0>                     \
  __DEVICE__ __side __R nexttoward(__T __x, __U __y) {                         \
    const __R __from = __x;                                                    \
    if constexpr (__om_width<__U>::__value != 0)                               \
      return __om_nexttoward(__from, __y);                                     \
    else                                                                       \
      return __om_nexttoward(__from, static_cast<double>(__y));                \
  }

#if !defined(nexttoward) && !defined(OFFMATH_NO_nexttoward)
__OM_FROM(, nexttoward, double, long double)
#ifndef __cplusplus
__OM_FROM(__OM_PREFERRED, nexttoward, double, double)
#endif
#ifdef __OM_KERNELS
__OM_FROM_ANY(__OM_DEVICE_SIDE)
#endif
#if defined(__cplusplus) && defined(__OM_RENAMING_PASS)
__OM_FROM_ANY(__OM_HOST_SIDE)
#endif
#endif
#if !defined(nexttowardf) && !defined(OFFMATH_NO_nexttowardf)
__OM_FROM(, nexttowardf, float, long double)
__OM_FROM(__OM_PREFERRED, nexttowardf, float, double)
#endif
/* clang-format on */

#include "../../target/end_shims.h"

#ifdef __OM_SHIM_PASS
#define __builtin_nexttoward(__x, __y) __om_nexttoward((double)(__x), __y)
#define __builtin_nexttowardf(__x, __y) __om_nexttoward((float)(__x), __y)
#endif

#endif
