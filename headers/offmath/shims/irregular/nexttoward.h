/* nexttoward, whose direction is a long double. A GPU has no such type, so the
 * overloads here take the direction in the type that the caller has it in.
 */
#ifndef __OM_SHIMS_IRREGULAR_NEXTTOWARD_H
#define __OM_SHIMS_IRREGULAR_NEXTTOWARD_H

#include "../../target/workarounds/long_double_error.h"
#ifdef __cplusplus
#include "../../numbers/promotion.h"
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
template <class __T, class __U> struct __om_can_step {
  static const bool __value =
      __om_promoted<__T, __U>::__value != 0 && __om_width<__T>::__value != 128;
};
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
#define __OM_NEXTTOWARD(__name, __real)                                        \
  __OM_TOWARD __OM_PREFERRED __real __name(__real __x, double __y) {           \
    return __om_nexttoward(__x, __y);                                          \
  }                                                                            \
  __OM_TOWARD __real __name(__real __x, long double __y) {                     \
    return __om_nexttoward(__x, __y);                                          \
  }

#if !defined(nexttoward) && !defined(OFFMATH_NO_nexttoward)
__OM_NEXTTOWARD(nexttoward, double)
#endif
#if !defined(nexttowardf) && !defined(OFFMATH_NO_nexttowardf)
__OM_NEXTTOWARD(nexttowardf, float)
#endif
/* clang-format on */

#include "../../target/end_shims.h"

#ifdef __OM_SHIM_PASS
#define __builtin_nexttoward(__x, __y) __om_nexttoward((double)(__x), __y)
#define __builtin_nexttowardf(__x, __y) __om_nexttoward((float)(__x), __y)
#endif

#endif
