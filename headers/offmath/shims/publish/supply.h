/* Publishes a name that the C library lacks, on the host too. It is an overload
 * that matches worse than any function of the user's, which therefore wins.
 *
 * __OM_SUPPLY takes the name, the result, and then the parameters and the call
 * of the shim twice: as C has them, and as worst_match.h spells them.
 */
#ifndef __OM_SHIMS_PUBLISH_SUPPLY_H
#define __OM_SHIMS_PUBLISH_SUPPLY_H

#include "../../target/offload.h"
#include "worst_match.h"

#ifdef __OM_KERNELS
/* One function for both sides would lose to a better match on the wrong side.
 *
 * CUDA programs overload these names for classes made from numbers, and expect
 * a number to reach the vendor's. So here ours are preferred. Elsewhere such a
 * call is ambiguous; a template would lose it silently. */
/* clang-format off */
#define __OM_SUPPLY_OVERLOAD(__name, __result, __parameters, __call)           \
  __DEVICE__ __OM_PREFERRED __result __name __parameters                       \
      __OM_HOST_BODY(__call)                                                   \
  __DEVICE__ __OM_PREFERRED __OM_DEVICE_SIDE __result __name __parameters      \
      __OM_DEVICE_BODY(__call)
/* clang-format on */
#else
#define __OM_SUPPLY_OVERLOAD(__name, __result, __parameters, __call)           \
  __DEVICE__ __OM_OVERLOADABLE __result __name __parameters { return __call; }
#endif

#ifdef __cplusplus
/* No call can deduce __R, but a pointer that the name is assigned to can. */
#define __OM_SUPPLY_ADDRESS(__name, __result, __parameters, __call)            \
  template <class __R, typename __om_same<__R, __result>::__type = 0>          \
  __OM_SHIM __R __name __parameters {                                          \
    return __call;                                                             \
  }
#else
#define __OM_SUPPLY_ADDRESS(...)
#endif

#define __OM_SUPPLY(__name, __result, __parameters, __call, __worst,           \
                    __worst_call)                                              \
  __OM_SUPPLY_OVERLOAD(__name, __result, __worst, __worst_call)                \
  __OM_SUPPLY_ADDRESS(__name, __result, __parameters, __call)

#endif
