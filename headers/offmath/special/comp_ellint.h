/* comp_ellint_1 and comp_ellint_2: the complete elliptic integrals K and E.
 *
 * Method   p(m) - log(m) q(m) with m = 1 - k^2: the form of Hastings (1955) and
 *          Cody (1965). All the terms are positive.
 * Special  NaN for |k| > 1. K(+-1) = +inf, E(+-1) = 1.
 * Error    That of the fit, and a few roundings.
 */
#if !defined(__OM_SPECIAL_COMP_ELLINT_H)
#define __OM_SPECIAL_COMP_ELLINT_H

#include "../coefficients/ellint.h"
#include "../real/log_kernel.h"

#define __om_comp_ellint_1 __OM(comp_ellint_1)
#define __om_comp_ellint_2 __OM(comp_ellint_2)

#define __OM_BODY "../special/comp_ellint.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_comp_ellint_1(__om_real __k) {
  const __om_real __m = __om_fma(-__k, __k, 1);
  if (__OM_UNLIKELY(!__om_is_positive_normal(__m)))
    return __m == 0 ? __om_infinity() : __om_quiet_nan();
  return __om_fma(-__om_pair_round(__om_log_quick(__m)), __om_ellint_1_q(__m),
                  __om_ellint_1_p(__m));
}

__OM_FN __om_real __om_comp_ellint_2(__om_real __k) {
  const __om_real __m = __om_fma(-__k, __k, 1);
  if (__OM_UNLIKELY(!__om_is_positive_normal(__m)))
    return __m == 0 ? 1 : __om_quiet_nan();
  return __om_fma(__om_mul(__om_pair_round(__om_log_quick(__m)), -__m),
                  __om_ellint_2_q(__m), __om_ellint_2_p(__m));
}

#endif
