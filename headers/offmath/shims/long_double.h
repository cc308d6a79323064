/* No GPU has long double math, and the back ends crash on it. These functions
 * make it an error at the call, raised only if the call is really emitted for
 * the device. Under OpenMP for NVIDIA the compiler rejects the type itself.
 */
#ifndef __OM_SHIMS_LONG_DOUBLE_H
#define __OM_SHIMS_LONG_DOUBLE_H

#include "../target/libc.h"
#include "names.h"

#define __OM_REAL_128 long double

#ifdef __OM_KERNELS
#define __OM_REFUSE(__attributes, __name, __sig, __spell, __suffix)            \
  __attributes __OM_DEVICE_SIDE                                                \
      __attribute__((__error__(__OM_LONG_DOUBLE_ERROR))) __OM_PROTOTYPE(       \
          __name, __sig, __spell, 128);
#define __OM_REFUSE_OVERLOAD(__name, __sig, __spell)                           \
  __OM_REFUSE(, __name, __sig, __spell, )
#else
#define __OM_REFUSE(__attributes, __name, __sig, __spell, __suffix)            \
  __DEVICE__ __attributes __OM_PROTOTYPE(__name, __sig, __spell, 128)          \
      __suffix {                                                               \
    __OM_REFUSE_LONG_DOUBLE;                                                   \
    __builtin_trap();                                                          \
  }
/* A parameter of a type that the GPU lacks is an error at the very call. */
typedef __ibm128 __offmath_has_no_long_double_math_in_device_code;
#define __OM_REFUSE_OVERLOAD(__name, __sig, __spell)                           \
  __OM_PREFERRED __OM_PROTOTYPE(__name __OM_WITH_UNSUPPORTED, __sig, __spell,  \
                                128);
#define __OM_WITH_UNSUPPORTED(...)                                             \
  (__VA_ARGS__, __offmath_has_no_long_double_math_in_device_code = 0)
#endif

#define __OM_LONG_DOUBLE_ROW(__name, __namef, __sig, ...)                      \
  __OM_REFUSE(__OM_HOST_SIDE, __om_refused_##__name##l, __OM_SIG_##__sig,      \
              __OM_PARAMETER, )                                                \
  __OM_UNLESS(__OM_TAKEN_##__name, __OM_REFUSE)                                \
  (, __name##l, __OM_SIG_##__sig, __OM_PARAMETER, __OM_LIBC_NOEXCEPT)

#include "begin.h"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
extern "C" {
#endif
#define __OM_C99 __OM_LONG_DOUBLE_ROW
#include "../functions.def"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
}
#endif
#include "end.h"

#ifdef __OM_DEVICE_PASS
#define __OM_BUILTINS_OF_LONG_DOUBLE
#include "../generated/builtins.h"
#endif

/* For cmath_overloads.h. Under OpenMP they hide the library's from host code
 * too, so the four that are constexpr there are left alone. */
#ifndef __OM_KERNELS
#define __OM_KEEPS_LONG_DOUBLE_fabs __OM_SET
#define __OM_KEEPS_LONG_DOUBLE_copysign __OM_SET
#define __OM_KEEPS_LONG_DOUBLE_fmax __OM_SET
#define __OM_KEEPS_LONG_DOUBLE_fmin __OM_SET
#endif
#define __OM_KEEPS_LONG_DOUBLE_nan __OM_SET
#define __OM_LONG_DOUBLE_OVERLOADS(__name, __sig)                              \
  __OM_REFUSE_OVERLOAD(__name, __sig, __OM_PARAMETER)                          \
  __OM_WHEN_PROMOTED_TO(128)                                                   \
  __OM_REFUSE_OVERLOAD(__name, __sig, __OM_DEDUCED_PARAMETER)
#define __OM_LONG_DOUBLE_CMATH_ROW(__name, __namef, __sig, ...)                \
  __OM_UNLESS(__OM_TAKEN_##__name,                                             \
              __OM_UNLESS(__OM_KEEPS_LONG_DOUBLE_##__name,                     \
                          __OM_LONG_DOUBLE_OVERLOADS))                         \
  (__name, __OM_SIG_##__sig)

#endif
