/* tan.
 *
 * Method   See sincos_reduce.h and tan_kernel.h.
 * Special  tan(-0) = -0. An infinity gives NaN.
 */
#if !defined(__OM_REAL_TAN_H)
#define __OM_REAL_TAN_H

#include "sincos_reduce.h"
#include "tan_kernel.h"

#define __om_tan __OM(tan)

#define __OM_BODY "../real/tan.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_tan(__om_real __x) {
  return __om_angle_tan(__om_reduce_angle(__om_fabs(__x)), __x);
}

#endif
