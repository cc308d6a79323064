/* nexttoward, whose direction is a long double. A GPU has no such type, so the
 * overloads here take the direction in the type that the caller has it in.
 */
#ifndef __OM_SHIMS_NEXTTOWARD_H
#define __OM_SHIMS_NEXTTOWARD_H

#include "names.h"

#define __OM_CALLS_nextup
#define __OM_CALLS_nextdown
#include "definitions.h"

#include "begin.h"

/* Unless x is a NaN, the last case is a y that equals x or is a NaN. */
#define __OM_NEXTTOWARD(__w, __direction, __check)                             \
  __DEVICE__ __OM_BOTH_SIDES __OM_OVERLOADABLE __OM_REAL_##__w                 \
  __om_nexttoward(__OM_REAL_##__w __x, __direction __y) {                      \
    __check;                                                                   \
    return __x < __y                ? __OM_CORE(__om_nextup_f, __w)(__x)       \
           : __x > __y              ? __OM_CORE(__om_nextdown_f, __w)(__x)     \
           : __om_isnan_f##__w(__x) ? __x                                      \
                                    : (__OM_REAL_##__w)__y;                    \
  }
#define __OM_TOWARD(__name, __w, __attributes, __direction)                    \
  __DEVICE__ __attributes __OM_REAL_##__w __name(__OM_REAL_##__w __x,          \
                                                 __direction __y) {            \
    return __om_nexttoward(__x, __y);                                          \
  }

#ifdef __cplusplus
template <class __T, class __U> struct __om_can_step {
  static const bool __value =
      __om_promoted<__T, __U>::__value != 0 && __om_width<__T>::__value != 128;
};
template <class __U>
__OM_NEXTTOWARD(64, __U, )
template <class __U>
__OM_NEXTTOWARD(32, __U, )
#else
__OM_PREFERRED __OM_NEXTTOWARD(64, double, ) __OM_PREFERRED
    __OM_NEXTTOWARD(32, double, )
#endif
__OM_NEXTTOWARD(64, long double, __OM_REFUSE_LONG_DOUBLE)
    __OM_NEXTTOWARD(32, long double, __OM_REFUSE_LONG_DOUBLE)

#define __OM_TOWARD_EITHER(__name, __w, __attributes)                          \
  __OM_TOWARD(__name, __w, __attributes __OM_PREFERRED, double)                \
  __OM_TOWARD(__name, __w, __attributes, long double)
#if defined(__OM_KERNELS)
#define __OM_TOWARD_SIDE __OM_DEVICE_SIDE
#else
#define __OM_TOWARD_SIDE __OM_PREFERRED
#endif
#ifndef __OM_TAKEN_nexttoward
        __OM_TOWARD_EITHER(nexttoward, 64, __OM_TOWARD_SIDE)
#endif
#ifndef __OM_TAKEN_nexttowardf
            __OM_TOWARD_EITHER(nexttowardf, 32, __OM_TOWARD_SIDE)
#endif

#include "end.h"

#ifdef __OM_SHIM_PASS
#define __builtin_nexttoward(__x, __y) __om_nexttoward((double)(__x), __y)
#define __builtin_nexttowardf(__x, __y) __om_nexttoward((float)(__x), __y)
#endif

#endif
