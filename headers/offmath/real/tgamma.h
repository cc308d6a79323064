/* tgamma: the gamma function.
 *
 * Method   See gamma_kernel.h. For |x| >= 2.5, the exponential of Stirling's
 *          formula, with the reflection as a factor if x is negative.
 * Special  tgamma(+-0) = +-inf, tgamma(+inf) = +inf. Negative integers and -inf
 *          give NaN.
 * Error    Under 1 ulp: about 0.51 for |x| < 2.5, and elsewhere that of
 *          exp_times.h, 0.1 each for the exponent and the reflection, and one
 *          rounding. A factorial that the type can hold is exact.
 */
#if !defined(__OM_REAL_TGAMMA_H)
#define __OM_REAL_TGAMMA_H

#include "exp_times.h"
#include "gamma_kernel.h"

#define __om_tgamma_scaled __OM(tgamma_scaled)
#define __om_tgamma_rare __OM(tgamma_rare)
#define __om_tgamma __OM(tgamma)

#define __OM_BODY "../real/tgamma.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* For stirling_start <= |x| <= 200, and x not a negative integer. */
__OM_FN __om_scaled __om_tgamma_scaled(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  __om_pair __log =
      __om_pair_normalize(__om_stirling(__a, __om_log_quick(__a)));
  __om_pair __factor = {1, 0};
  if (__x < 0) {
    const __om_gamma_split __split = __om_gamma_reduce(__a);
    const __om_pair __sine = __om_gamma_reflection(
        __om_gamma_is_negative(__split) ? __x : __a, __split.__fraction);
    __factor.__hi = __om_recip_quick(__sine.__hi);
    __factor.__lo = __om_mul(
        __factor.__hi, __om_fma(-__sine.__lo, __factor.__hi,
                                __om_fma(-__sine.__hi, __factor.__hi, 1)));
    __OM_LOCAL(__log) = __om_pair_negate(__log);
  }
  return __om_exp_times(__log, __factor);
}

/* Poles, NaN, and arguments whose result may be out of the normal range. */
__OM_COLD __om_real __om_tgamma_rare(__om_real __x) {
  if (__om_isnan(__x) || (__x < 0 && __x == __om_floor(__x)))
    return __om_quiet_nan();
  /* gamma(x) = 1 / x - 0.577... */
  if (__om_fabs(__x) < 1)
    return __om_recip(__x);
  if (__x > 200)
    return __om_infinity();
  const __om_real __end = __OM_PICK(50, 200);
  if (__x < -__end)
    return __om_copysign(
        0, __om_gamma_is_negative(__om_gamma_reduce(-__x)) ? __x : 1);
  const __om_scaled __gamma = __om_tgamma_scaled(__om_min(__x, __end));
  return __om_scale(__om_pair_round(__gamma.__value), __gamma.__exponent);
}

__OM_FN __om_real __om_tgamma(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  /* One test for tiny arguments and for the poles. */
  const __om_real __to_pole = __x < 0 ? __om_gamma_reduce(__a).__fraction : __x;
  if (__OM_UNLIKELY(!(__a < __OM_PICK(33, 170)) ||
                    __om_fabs(__to_pole) < __OM_PICK(0x1p-40f, 0x1p-70)))
    return __om_tgamma_rare(__x);
  if (__a < __om_stirling_start)
    return __om_recip_of_pair(__om_reciprocal_gamma(__x));
  const __om_scaled __gamma = __om_tgamma_scaled(__x);
  return __om_scale_normal(__om_pair_round(__gamma.__value),
                           __gamma.__exponent);
}

#endif
