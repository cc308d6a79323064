/* log(1 + r) of a pair r > -1, as a pair.
 *
 * Method   log_kernel.h on 1 + r.hi, which is exact as a pair. r.lo counts
 *          through the derivative, so a tiny r keeps all its bits.
 * Error    Relative, as log_as_pair: 2^-66 (double) or 2^-33 (float).
 */
#if !defined(__OM_SPECIAL_LOG1P_PAIR_H)
#define __OM_SPECIAL_LOG1P_PAIR_H

#include "../real/log_kernel.h"

#define __om_log1p_parts __OM(log1p_parts)
#define __om_log1p_pair __OM(log1p_pair)

#define __OM_BODY "../special/log1p_pair.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_OUTLINE __om_pair __om_log1p_parts(__om_real __hi, __om_real __lo) {
  const __om_pair __sum = __om_two_sum(1, __hi);
  const __om_pair __log = __om_log_pair(__sum);
  return __om_fast_two_sum(__log.__hi,
                           __om_add(__log.__lo, __om_div(__lo, __sum.__hi)));
}

__OM_FN __om_pair __om_log1p_pair(__om_pair __r) {
  return __om_log1p_parts(__r.__hi, __r.__lo);
}

#endif
