/* erfcx: the scaled complementary error function, exp(x^2) erfc(x).
 *
 * Method   See erfcx_kernel.h; the asymptotic series beyond its domain, and
 *          2 exp(x^2) - erfcx(-x) for negative x.
 * Special  erfcx(-inf) = +inf, erfcx(+inf) = +0.
 * Error    Under 1.5 ulp for the series, which rounds twice; else under 1.
 */
#if !defined(__OM_REAL_ERFCX_H)
#define __OM_REAL_ERFCX_H

#include "erfcx_kernel.h"

#define __om_erfcx_far __OM(erfcx_far)
#define __om_erfcx __OM(erfcx)

#define __OM_BODY "../real/erfcx.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_real __om_erfcx_far(__om_real __x) {
  if (__x < 0)
    return __om_infinity();
  const __om_real __inverse = __om_recip(__x);
  const __om_real __s = __om_mul(__om_mul(__inverse, __OM_C(-0.5)), __inverse);
  __om_real __series = 1;
  for (int __odd = __OM_PICK(9, 13); __odd > 1; __odd -= 2)
    __series = __om_fma(__om_mul((__om_real)__odd, __s), __series, 1);
  const __om_pair __c = __om_inv_sqrt_pi_pair;
  const __om_real __rest =
      __om_fma(__om_mul(__s, __series), __c.__hi, __c.__lo);
  return __om_div(__om_add(__c.__hi, __rest), __x);
}

__OM_FN __om_real __om_erfcx(__om_real __x) {
  if (__OM_UNLIKELY(!(__om_fabs(__x) < __om_erfc_end)))
    return __om_erfcx_far(__x);
  const __om_pair __mirror = __om_erfcx_kernel(__om_fabs(__x));
  if (__x >= 0)
    return __om_pair_round(__mirror);
  const __om_scaled __twice =
      __om_exp_times(__om_two_product(__x, __x), __om_make_pair(2, 0));
  const __om_real __down = __om_pow2(-__om_clamp(__twice.__exponent, 0, 64));
  const __om_pair __difference =
      __om_pair_fast_add(__twice.__value, __om_pair_scale(__mirror, -__down));
  return __om_scale(__om_pair_round(__difference), __twice.__exponent);
}

#endif
