/* lbeta: log(beta(a, b)).
 *
 * Method   That of beta.h. If both arguments are large, Stirling's formula in a
 *          form whose terms have one sign.
 * Special  NaN unless both arguments are positive; -inf if either is infinite.
 * Error    One rounding, and the absolute error of beta.h, which shows beside
 *          the curve on which beta is 1.
 */
#if !defined(__OM_SPECIAL_LBETA_H)
#define __OM_SPECIAL_LBETA_H

#include "../coefficients/special.h"
#include "../real/log.h"
#include "../real/log1p.h"
#include "beta.h"

#define __om_lbeta_large __OM(lbeta_large)
#define __om_lbeta __OM(lbeta)

#define __OM_BODY "../special/lbeta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_real __om_lbeta_large(__om_real __a, __om_real __b) {
  const __om_real __series = __om_div(
      __om_add(__om_recip(__a),
               __om_sub(__om_recip(__b), __om_recip(__om_add(__a, __b)))),
      12);
  const __om_real __rest = __om_fma(
      __om_sub(__om_ln_2pi_pair.__hi, __om_log(__b)), __OM_C(0.5), __series);
  return __om_fma(__om_sub(__OM_C(0.5), __a), __om_log1p(__om_div(__b, __a)),
                  __om_fma(-__b, __om_log1p(__om_div(__a, __b)), __rest));
}

__OM_FN __om_real __om_lbeta(__om_real __x, __om_real __y) {
  if (__om_isnan(__x) || __om_isnan(__y) || __x <= 0 || __y <= 0)
    return __om_quiet_nan();
  const __om_real __a = __om_min(__x, __y), __b = __om_max(__x, __y);
  if (__om_isinf(__b))
    return -__b;
  return __a > 8192 ? __om_lbeta_large(__a, __b) : __om_log_beta(__a, __b).__hi;
}

#endif
