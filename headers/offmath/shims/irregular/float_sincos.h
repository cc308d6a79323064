/* CUDA's sincos and sincospi for floats, under HIP. The pointers tell them from
 * the double ones, so no call that HIP accepts changes its meaning. They serve
 * only calls, so that `auto f = sincos` is still the double one.
 */
#ifndef __OM_SHIMS_IRREGULAR_FLOAT_SINCOS_H
#define __OM_SHIMS_IRREGULAR_FLOAT_SINCOS_H

#include "../../generated/shims/extensions.h"
#include "../../target/workarounds/call_or_address.h"
#include "../publish/device_twin.h"
#include "../publish/worst_match.h"

#include "../../target/begin_shims.h"

#define __OM_FOR_FLOATS(__name)                                                \
  __OM_DEVICE_TWIN(                                                            \
      __name, __OM_CALL_ONLY void,                                             \
      (__OM_WORST(float) __x, float *__sine, float *__cosine),                 \
      __om_shim_##__name##f(__OM_FROM_WORST(__x), __sine, __cosine))

#if __OM_STATUS_SINCOS && !defined(sincos) && !defined(OFFMATH_NO_sincos)
__OM_FOR_FLOATS(sincos)
#endif
#if __OM_STATUS_GPU && !defined(sincospi) && !defined(OFFMATH_NO_sincospi)
__OM_FOR_FLOATS(sincospi)
#endif

#include "../../target/end_shims.h"

#endif
