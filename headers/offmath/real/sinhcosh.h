/* sinh and cosh: the hyperbolic sine and cosine.
 *
 * Method   See sinhcosh_kernel.h, also for the error.
 * Special  sinh(+-0) = +-0, sinh(+-inf) = +-inf, cosh(+-inf) = +inf.
 */
#if !defined(__OM_REAL_SINHCOSH_H)
#define __OM_REAL_SINHCOSH_H

#include "sinhcosh_kernel.h"

#define __om_sinh __OM(sinh)
#define __om_cosh __OM(cosh)

#define __OM_BODY "../real/sinhcosh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_sinh(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  const __om_sinhcosh_scaled __both = __om_sinhcosh_kernel(__a);
  return __om_copysign(__om_exp_assemble(__both.__sinh, __both.__exponent, __a,
                                         __om_exp_normal_bound),
                       __x);
}

__OM_FN __om_real __om_cosh(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  const __om_sinhcosh_scaled __both = __om_sinhcosh_kernel(__a);
  return __om_exp_assemble(__both.__cosh, __both.__exponent, __a,
                           __om_exp_normal_bound);
}

#endif
