/* cyl_bessel_i_scaled and cyl_bessel_k_scaled: I exp(-x) and K exp(x).
 *
 * Method   bessel_k_integral.h for K of a small order. Otherwise, if the order
 *          or x is large, Debye's expansion (DLMF 10.41.3, 10.41.4), with x
 *          taken from its exponent on paper. Otherwise bessel_kernel.h.
 * Special  NaN for a negative x or order, and for an infinite order. At zero
 *          and infinity, the limits.
 * Error    See those files. Debye's expansion has a few roundings: its exponent
 *          is a pair, and at least half of its larger term.
 */
#if !defined(__OM_SPECIAL_CYL_BESSEL_SCALED_H)
#define __OM_SPECIAL_CYL_BESSEL_SCALED_H

#include "../coefficients/further.h"
#include "bessel_k_integral.h"
#include "bessel_kernel.h"
#include "exp_product.h"
#include "log1p_pair.h"

#define __om_scaled_debye __OM(scaled_debye)
#define __om_scaled_bessel __OM(scaled_bessel)
#define __om_cyl_bessel_i_scaled __OM(cyl_bessel_i_scaled)
#define __om_cyl_bessel_k_scaled __OM(cyl_bessel_k_scaled)

#define __OM_BODY "../special/cyl_bessel_scaled.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* With r = nu / x and t = r / (1 + sqrt(1 + r^2)), I's exponent is
 * nu (t - log(1 + r + r t)). */
__OM_FN __om_real __om_scaled_debye(int __second, __om_real __nu,
                                    __om_real __x) {
  if (__om_mul(__nu, __OM_C(0x1p-40)) > __x ||
      __om_mul(__nu, __OM_C(0x1p-12)) > __om_max(__om_sqrt(__x), 1))
    return __second ? __om_infinity() : 0;
  const __om_real __unit = __x > __OM_C(0x1p100) ? __OM_C(0x1p-8) : 1;
  const __om_pair __r = __om_pair_div(__om_exactly(__om_mul(__nu, __unit)),
                                      __om_exactly(__om_mul(__x, __unit)));
  const __om_pair __secant =
      __om_pair_sqrt(__om_pair_add_real(__om_pair_mul(__r, __r), 1));
  const __om_pair __t = __om_pair_div(__r, __om_pair_add_real(__secant, 1));
  const __om_pair __arc =
      __om_log1p_pair(__om_pair_sum(__r, __om_pair_mul(__r, __t)));
  const __om_pair __growth = __om_pair_mul_real(
      __om_pair_difference(__t, __arc), __second ? -__nu : __nu);
  const __om_real __root = __om_sqrt(__om_mul(__x, __om_pair_round(__secant))),
                  __inverse = __om_recip(__root);
  const __om_real __w = __om_mul(__inverse, __second ? -__inverse : __inverse),
                  __sine = __om_div(__r.__hi, __secant.__hi);
  const __om_debye_sums __sums =
      __om_debye_sum(__om_mul(__sine, __sine), __w, __om_mul(__w, __w));
  const __om_real __amplitude = __om_div(
      __second ? __om_mul(__om_inv_sqrt_2pi, __om_pi) : __om_inv_sqrt_2pi,
      __root);
  return __om_exp_product(
      __growth, __om_fma(__amplitude, __om_add(__sums.__u_even, __sums.__u_odd),
                         __amplitude));
}

__OM_FN __om_real __om_scaled_bessel(int __kind, __om_real __nu,
                                     __om_real __x) {
  const int __second = __kind & __OM_BESSEL_SECOND;
  if (!__om_isfinite(__nu) || __om_isnan(__x) || __nu < 0 || __x < 0)
    return __om_quiet_nan();
  if (__om_isinf(__x))
    return 0;
  if (__x == 0)
    return __second ? __om_infinity() : __nu == 0 ? 1 : 0;
  const __om_real __large = __OM_PICK(18, 44);
  if (__second && __nu < __large && __om_in_binades(__x, -3, 40))
    return __om_bessel_k_integral(__nu, __x);
  if (__om_max(__nu, __x) >= __large)
    return __om_scaled_debye(__second, __nu, __x);
  return __om_wide_round(
      __om_wide_mul(__om_bessel(__kind, __om_exactly(__nu), __x),
                    __om_exp_pair(__om_exactly(__second ? __x : -__x))));
}

__OM_FN __om_real __om_cyl_bessel_i_scaled(__om_real __nu, __om_real __x) {
  return __om_scaled_bessel(__OM_BESSEL_I, __nu, __x);
}
__OM_FN __om_real __om_cyl_bessel_k_scaled(__om_real __nu, __om_real __x) {
  return __om_scaled_bessel(__OM_BESSEL_K, __nu, __x);
}

#endif
