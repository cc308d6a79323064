/* The long double names of <math.h> on a GPU, which has no such type.
 *
 * A kernel's long double is a double, so there the double shims serve. Under
 * OpenMP it is the host's, on which AMD's back end crashes; there a call is an
 * error, raised only if it is really emitted for the device. Under OpenMP for
 * NVIDIA the compiler rejects the type itself.
 */
#ifndef __OM_SHIMS_IRREGULAR_LONG_DOUBLE_H
#define __OM_SHIMS_IRREGULAR_LONG_DOUBLE_H

#include "../../target/libc.h"
#include "../../target/workarounds/long_double_error.h"
#include "../publish/device_twin.h"
#include "../publish/worst_match.h"

#include "../../target/begin_shims.h"

#ifdef __OM_KERNELS
#define __OM_LONG_DOUBLE_NAME __OM_DEVICE_TWIN
#define __OM_LONG_DOUBLE_PARAMETER __OM_WORST(long double)
#define __OM_LONG_DOUBLE_BUILTIN(__name, __result, ...)                        \
  ((__result)__om_shim_##__name(__VA_ARGS__))

#ifdef __OM_DEVICE_PASS
__OM_SHIM double __om_shim_modfl(double __x, long double *__whole) {
  double __part;
  const double __fraction = __om_shim_modf(__x, &__part);
  *__whole = __part;
  return __fraction;
}
#endif

#else
#define __OM_LONG_DOUBLE_NAME(__name, __result, __parameters, ...)             \
  __DEVICE__ __result __name __parameters __OM_LIBC_NOEXCEPT {                 \
    __OM_REFUSE_LONG_DOUBLE;                                                   \
  }
/* Through the library's overload, the error would not name the user's line. */
#define __OM_REFUSE_OVERLOAD(__name, __result, ...)                            \
  __DEVICE__ __OM_PREFERRED __result __name(__VA_ARGS__ __OM_HIDE_ADDRESS) {   \
    __OM_REFUSE_LONG_DOUBLE;                                                   \
  }
#define __OM_LONG_DOUBLE_PARAMETER long double
#define __OM_LONG_DOUBLE_BUILTIN(__name, __result, ...)                        \
  ((__result)__om_no_long_double(0, __VA_ARGS__))

__DEVICE__ int __om_no_long_double(int __first, ...) {
  __OM_REFUSE_LONG_DOUBLE;
}
#endif

#if defined(__cplusplus) && !defined(__OM_KERNELS)
extern "C" {
#endif
#include "../../generated/names/long_double.h"
#if defined(__cplusplus) && !defined(__OM_KERNELS)
}
#endif
#include "../../target/end_shims.h"

#endif
