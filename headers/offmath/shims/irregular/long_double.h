/* No GPU has long double math, and the back ends crash on it. These functions
 * make it an error at the call, raised only if the call is really emitted for
 * the device. Under OpenMP for NVIDIA the compiler rejects the type itself.
 */
#ifndef __OM_SHIMS_IRREGULAR_LONG_DOUBLE_H
#define __OM_SHIMS_IRREGULAR_LONG_DOUBLE_H

#include "../../target/libc.h"
#include "../../target/workarounds/long_double_error.h"

#ifdef __OM_KERNELS
#define __OM_REFUSE(__attributes, __name, __result, __parameters, __suffix)    \
  __attributes __OM_DEVICE_SIDE __attribute__((                                \
      __error__(__OM_LONG_DOUBLE_ERROR))) __result __name __parameters;
#define __OM_REFUSE_OVERLOAD(__name, __result, ...)                            \
  __OM_REFUSE(, __name, __result, (__VA_ARGS__), )
#else
#define __OM_REFUSE(__attributes, __name, __result, __parameters, __suffix)    \
  __DEVICE__ __attributes __result __name __parameters __suffix {              \
    __OM_REFUSE_LONG_DOUBLE;                                                   \
    __builtin_trap();                                                          \
  }
#define __OM_REFUSE_OVERLOAD(__name, __result, ...)                            \
  __OM_PREFERRED __result __name(__VA_ARGS__, __OM_UNSUPPORTED_PARAMETER);
#endif

#define __OM_REFUSE_NAME(__name, __result, __parameters)                       \
  __OM_REFUSE(, __name, __result, __parameters, __OM_LIBC_NOEXCEPT)
#define __OM_REFUSE_BUILTIN(__name, __result, __parameters)                    \
  __OM_REFUSE(__OM_HOST_SIDE, __name, __result, __parameters, )

#include "../../target/begin_shims.h"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
extern "C" {
#endif
#include "../../generated/names/long_double.h"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
}
#endif
#include "../../target/end_shims.h"

#endif
