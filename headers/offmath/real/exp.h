/* exp: e to the power x.
 *
 * Method   See exp_kernel.h.
 * Special  exp(-inf) = +0, exp(+inf) = +inf.
 * Error    The last rounding, and up to 0.18 ulp each from rounding r and the
 *          step before the last. Worst for r near -ln(2) / 2.
 */
#if !defined(__OM_REAL_EXP_H)
#define __OM_REAL_EXP_H

#include "exp_kernel.h"

#define __om_exp __OM(exp)

#define __OM_BODY "../real/exp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_exp(__om_real __x) {
  const __om_scaled __r = __om_exp_reduce_rounded(__x);
  return __om_exp_assemble(__om_exp_reduced(__r.__value.__hi), __r.__exponent,
                           __x, __om_exp_normal_bound);
}

#endif
