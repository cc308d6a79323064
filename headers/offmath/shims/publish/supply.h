/* Publishes a name that the C library lacks, on the host too. It is an overload
 * that matches worse than any function of the user's, which therefore wins.
 *
 * __OM_SUPPLY(rsqrt, double, (__OM_WORST(double) __a),
 *             __om_shim_rsqrt(__OM_FROM_WORST(__a)))
 *
 * That serves calls. address.h gives the name an address.
 */
#ifndef __OM_SHIMS_PUBLISH_SUPPLY_H
#define __OM_SHIMS_PUBLISH_SUPPLY_H

#include "../../target/offload.h"
#include "../../target/workarounds/call_or_address.h"
#include "worst_match.h"

#ifdef __OM_KERNELS
/* One function for both sides would lose to a better match on the wrong side.
 *
 * CUDA programs overload these names for classes made from numbers, and expect
 * a number to reach the vendor's. So here ours are preferred. Elsewhere such a
 * call is ambiguous; a template would lose it silently. */
/* clang-format off */
#define __OM_SUPPLY_WITH(__rank, __name, __result, __parameters, __call)       \
  __DEVICE__ __rank __result __name __parameters __OM_HOST_BODY(__call)        \
  __DEVICE__ __rank __OM_DEVICE_SIDE __result __name __parameters              \
      __OM_DEVICE_BODY(__call)
/* clang-format on */
#define __OM_SUPPLY(...) __OM_SUPPLY_WITH(__OM_CALL_ONLY, __VA_ARGS__)
/* For an overload that beats the name's other one wherever both match. */
#define __OM_SUPPLY_FIRST(...)                                                 \
  __OM_SUPPLY_WITH(__OM_CALL_ONLY __OM_CALL_ONLY, __VA_ARGS__)
#else
#define __OM_SUPPLY(__name, __result, __parameters, __call)                    \
  __DEVICE__ __OM_OVERLOADABLE __result __name __parameters { return __call; }
#endif

#endif
