/* Publishes a function that the C library declares, under CUDA and HIP: a
 * __device__ overload stands beside the library's, which is for the host.
 *
 * __OM_DEVICE_TWIN(exp, double, (double __a), __om_shim_exp(__a))
 *
 * With the parameters of worst_match.h, the twin yields to one of the user's.
 */
#ifndef __OM_SHIMS_PUBLISH_DEVICE_TWIN_H
#define __OM_SHIMS_PUBLISH_DEVICE_TWIN_H

#include "../../target/offload.h"

#ifdef __OM_KERNELS
#define __OM_DEVICE_TWIN(__name, __result, __parameters, __call)               \
  __DEVICE__ __OM_DEVICE_SIDE __result __name __parameters __OM_DEVICE_BODY(   \
      __call)
#else
#define __OM_DEVICE_TWIN(...)
#endif

#endif
