/* A pair times an exponential, with one rounding left to do.
 *
 * Method   f e^r = (f + f r) + f r^2 exp_tail(r), with the first sum exact.
 *          That is shorter than exp_pair and a product of pairs.
 * Domain   As exp_kernel.h. Each lo is at most a few ulp of its hi.
 * Error    Under 0.35 ulp: only the last term, at most 0.08 of the result,
 *          carries rounding errors.
 */
#if !defined(__OM_REAL_EXP_TIMES_H)
#define __OM_REAL_EXP_TIMES_H

#include "exp_kernel.h"

#define __om_exp_times __OM(exp_times)

#define __OM_BODY "../real/exp_times.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* factor * exp(x). The value is not normalised. */
__OM_FN __om_scaled __om_exp_times(__om_pair __x, __om_pair __factor) {
  __OM_FOLDS_WITH(__x.__hi);
  const __om_whole __k = __om_nearest_whole(__x.__hi, __om_log2_e);
  const __om_pair __ln2 = __om_ln2_pair;
  const __om_real __r =
      __om_fma(-__k.__value, __ln2.__hi, __x.__hi); /* exact */
  const __om_real __f = __factor.__hi;
  const __om_real __low = __om_fma(
      __f, __om_fma(-__k.__value, __ln2.__lo, __x.__lo), __factor.__lo);
  const __om_real __curve = __om_mul(__om_mul(__r, __r), __om_exp_tail(__r));
  const __om_pair __head = __om_fast_two_fma(__f, __r, __f);
  const __om_real __small =
      __om_fma(__low, __om_add(__om_add(1, __r), __curve), __head.__lo);
  const __om_scaled __result = {{__head.__hi, __om_fma(__f, __curve, __small)},
                                __k.__integer};
  return __result;
}

#endif
