/* log2p1 and log10p1: the logarithms of 1 + x in base 2 and base 10.
 *
 * Method   The natural logarithm as a pair (log_kernel.h), times a pair.
 * Special  As log1p.
 * Error    The last rounding and 0.1 ulp, so exact powers give exact results.
 */
#if !defined(__OM_REAL_LOG2P1_H)
#define __OM_REAL_LOG2P1_H

#include "log1p.h"
#include "tiny_product.h"

#define __om_log1p_times __OM(log1p_times)
#define __om_log2p1 __OM(log2p1)
#define __om_log10p1 __OM(log10p1)

#define __OM_BODY "../real/log2p1.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_log1p_times(__om_real __x, __om_pair __factor) {
  const __om_pair __sum = __om_one_plus(__x);
  if (__OM_UNLIKELY(!__om_is_positive_normal(__sum.__hi)))
    return __om_log_special(__sum.__hi);
  if (__OM_UNLIKELY(__om_is_tiny(__x)))
    return __om_tiny_product(__x, __factor);
  return __om_log_rebase(__om_log_pair(__sum), __factor);
}

__OM_FN __om_real __om_log2p1(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  return __om_log1p_times(__x, __om_log2_e_pair);
}

__OM_FN __om_real __om_log10p1(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  return __om_log1p_times(__x, __om_log10_e_pair);
}

#endif
