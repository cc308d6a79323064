/* powr: exp(y log(x)), also in its special cases.
 *
 * Method   That of pow.h.
 * Special  C23 F.10.4.7.
 * Error    That of pow.
 */
#if !defined(__OM_REAL_POWR_H)
#define __OM_REAL_POWR_H

#include "pow_kernel.h"

#define __om_powr_rare __OM(powr_rare)
#define __om_powr __OM(powr)

#define __OM_BODY "../real/powr.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_real __om_powr_rare(__om_real __x, __om_real __y) {
  /* y log(x) is 0 times infinity. */
  const int __undefined =
      __y == 0 ? __x == 0 || __om_isinf(__x) : __x == 1 && __om_isinf(__y);
  if (__undefined || __x < 0 || __om_isnan(__x) || __om_isnan(__y))
    return __om_quiet_nan();
  return __om_pow_rare(__om_fabs(__x), __y);
}

__OM_FN __om_real __om_powr(__om_real __x, __om_real __y) {
  if (__OM_UNLIKELY(!(__om_is_positive_normal(__x) &&
                      __om_is_within(__y, __om_pow_huge))))
    return __om_powr_rare(__x, __y);
  return __om_exp_of_pair(__om_pair_mul_real(__om_log_as_pair(__x), __y));
}

#endif
