/* log2 and log10.
 *
 * Method   The natural logarithm as a pair (log_kernel.h), times a pair. Float
 *          log2 and log10 need no table: with k and f of log.h, the terms in k
 *          and f are summed without error, and a polynomial gives the rest.
 * Special  As log.
 * Error    The last rounding and 0.1 ulp; without the table, up to 0.45 ulp
 *          near sqrt(2). So exact powers give exact results.
 */
#if !defined(__OM_REAL_LOG2_H)
#define __OM_REAL_LOG2_H

#include "log.h"

/* The values of `decimal`. */
#define __OM_BASE_2 0
#define __OM_BASE_10 1

#define __om_log_in_base __OM(log_in_base)
#define __om_log_in_base_rare __OM(log_in_base_rare)
#define __om_log_of_any __OM(log_of_any)
#define __om_log2 __OM(log2)
#define __om_log10 __OM(log10)

#define __OM_BODY "../real/log2.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The logarithm of x * 2^n in base 10 or 2, for a positive normal x. */
__OM_FN __om_real __om_log_in_base(__om_real __x, int __n, int __decimal) {
  __OM_FOLDS_WITH(__x);
#if __OM_BITS == 32
  const __om_log_parts __split = __om_split_for_log(__x, __n);
  const float __f = __split.__f, __k = __split.__k;
  const float __step = __decimal ? __om_log10_2_coarse : 1;
  const float __slope = __decimal ? __om_log10_slope : __om_log2_slope;
  const float __tail = __decimal ? __om_log10_tail(__f) : __om_log2_tail(__f);
  /* With the product rounded first, k step - sum is exact. */
  const float __sum = __om_fma(__k, __step, __om_mul(__f, __slope));
  const float __lost = __om_fma(__f, __slope, __om_fma(__k, __step, -__sum));
  return __om_add(
      __sum,
      __om_fma(__f, __tail,
               __decimal ? __om_fma(__k, __om_log10_2_rest, __lost) : __lost));
#else
  return __om_log_rebase(__om_log_sum_quick(__om_log_reduce(__x, __n)),
                         __decimal ? __om_log10_e_pair : __om_log2_e_pair);
#endif
}

__OM_COLD __om_real __om_log_in_base_rare(__om_real __x, int __decimal) {
  if (!(__x > 0) || !__om_isfinite(__x))
    return __om_log_special(__x);
  return __om_log_in_base(__om_mul(__x, __om_pow2(__OM_FRACTION_BITS)),
                          -__OM_FRACTION_BITS, __decimal);
}

__OM_FN __om_real __om_log_of_any(__om_real __x, int __decimal) {
  const __om_real __usual = __om_log_in_base(__x, 0, __decimal);
  return __OM_LIKELY(__om_is_positive_normal(__x))
             ? __usual
             : __om_log_in_base_rare(__x, __decimal);
}

__OM_FN __om_real __om_log2(__om_real __x) {
  return __om_log_of_any(__x, __OM_BASE_2);
}

__OM_FN __om_real __om_log10(__om_real __x) {
  return __om_log_of_any(__x, __OM_BASE_10);
}

#endif
