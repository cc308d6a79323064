/* No GPU has long double math, and the back ends crash on it. These functions
 * make it an error at the call, raised only if the call is really emitted for
 * the device. Under OpenMP for NVIDIA the compiler rejects the type itself.
 */
#ifndef __OM_SHIMS_LONG_DOUBLE_H
#define __OM_SHIMS_LONG_DOUBLE_H

#include "../target/libc.h"
#include "names.h"

#ifdef __OM_KERNELS
#define __OM_REFUSE(__attributes, __name, __result, __parameters, __suffix)    \
  __attributes __OM_DEVICE_SIDE __attribute__((                                \
      __error__(__OM_LONG_DOUBLE_ERROR))) __result __name __parameters;
#define __OM_REFUSE_OVERLOAD(__name, __result, __parameters)                   \
  __OM_REFUSE(, __name, __result, __parameters, )
#else
#define __OM_REFUSE(__attributes, __name, __result, __parameters, __suffix)    \
  __DEVICE__ __attributes __result __name __parameters __suffix {              \
    __OM_REFUSE_LONG_DOUBLE;                                                   \
    __builtin_trap();                                                          \
  }
/* A parameter of a type that the GPU lacks is an error at the very call. */
typedef __ibm128 __offmath_has_no_long_double_math_in_device_code;
#define __OM_REFUSE_OVERLOAD(__name, __result, __parameters)                   \
  __OM_PREFERRED __result __name __OM_WITH_UNSUPPORTED __parameters;
#define __OM_WITH_UNSUPPORTED(...)                                             \
  (__VA_ARGS__, __offmath_has_no_long_double_math_in_device_code = 0)
#endif

#define __OM_REFUSE_NAME(__name, __result, __parameters)                       \
  __OM_REFUSE(, __name, __result, __parameters, __OM_LIBC_NOEXCEPT)
#ifdef __OM_DEVICE_PASS
#define __OM_REFUSE_BUILTIN(__name, __result, __parameters)                    \
  __OM_REFUSE(__OM_HOST_SIDE, __name, __result, __parameters, )
#else
#define __OM_REFUSE_BUILTIN __OM_NOTHING
#endif

#include "begin.h"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
extern "C" {
#endif
#include "../generated/c99/long_double_names.h"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
}
#endif
#include "end.h"

#ifdef __OM_DEVICE_PASS
#include "../generated/c99/long_double_builtins.h"
#endif

/* For cmath_overloads.h. Under OpenMP they hide the library's from host code
 * too, so the four that are constexpr there are left alone. */
#define __OM_REFUSE_OVERLOADS(__name, __result, __parameters, __deduced, ...)  \
  __OM_REFUSE_OVERLOAD(__name, __result, __parameters)                         \
  __VA_ARGS__ __OM_REFUSE_OVERLOAD(__name, __result, __deduced)
#ifdef __OM_KERNELS
#define __OM_REFUSE_CONSTEXPR_OVERLOADS __OM_REFUSE_OVERLOADS
#else
#define __OM_REFUSE_CONSTEXPR_OVERLOADS __OM_NOTHING
#endif

#endif
