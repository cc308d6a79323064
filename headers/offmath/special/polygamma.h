/* polygamma: the nth derivative of digamma, (-1)^(n + 1) n! zeta(n + 1, x).
 *
 * Method   hurwitz_zeta.h, with log(n!) added to the logarithm of its factor.
 *          For a large n the two would cancel, and Stirling's formula joins
 *          them.
 * Special  NaN for n < 0 and at -inf; zero at +inf. Infinite at +-0, and at the
 *          negative integers if n is odd; NaN there if it is even.
 * Error    That of hurwitz_zeta.h.
 */
#if !defined(__OM_SPECIAL_POLYGAMMA_H)
#define __OM_SPECIAL_POLYGAMMA_H

#include "../coefficients/further.h"
#include "../coefficients/special.h"
#include "beta.h"
#include "digamma.h"
#include "hurwitz_zeta.h"

#define __om_polygamma_large_lead __OM(polygamma_large_lead)
#define __om_polygamma __OM(polygamma)

#define __OM_BODY "../special/polygamma.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* log(n! / a^n) = log(2 pi n) / 2 + 1 / 12n - n log(e a / n), for a large n.
 * The result is out of range unless e a is close to n. */
__OM_COLD __om_pair __om_polygamma_large_lead(int __n, __om_real __hi,
                                              __om_real __lo) {
  const __om_pair __order =
      __om_fast_two_sum((__om_real)(__n & ~255), (__om_real)(__n & 255));
  if (__hi < __om_mul(__order.__hi, __OM_C(0.1875)) || __hi > __order.__hi)
    return __om_exactly(__hi > __order.__hi ? -4096 : 4096);
  const __om_pair __head = __om_two_product(__hi, __om_e_pair.__hi);
  const __om_pair __middle = __om_pair_add_real(
      __om_two_product(__hi, __om_e_pair.__lo),
      __om_fma(__hi, __om_e_third_word, __om_mul(__lo, __om_e_pair.__hi)));
  const __om_pair __gap =
      __om_pair_sum(__om_pair_difference(__head, __order), __middle);
  const __om_pair __fall =
      __om_pair_mul(__order, __om_log1p_pair(__om_pair_div(__gap, __order)));
  const __om_pair __log_width = __om_pair_scale(
      __om_pair_add(__om_ln_2pi_pair, __om_log_pair(__order)), __OM_C(0.5));
  return __om_pair_difference(
      __om_pair_add_real(__log_width, __om_recip(__om_mul(__order.__hi, 12))),
      __fall);
}

__OM_OUTLINE __om_real __om_polygamma(int __n, __om_real __x) {
  if (__n == 0)
    return __om_digamma(__x);
  const int __odd_power = ~__n & 1;
  const __om_real __sign = __odd_power ? -1 : 1;
  if (__n < 0 || __om_isnan(__x) || (__om_isinf(__x) && __x < 0))
    return __om_quiet_nan();
  if (__om_isinf(__x))
    return __om_copysign(0, __sign);
  if (__x <= 0 && __x == __om_floor(__x))
    return !__odd_power ? __om_infinity()
           : __x == 0   ? __om_copysign(__om_infinity(), -__x)
                        : __om_quiet_nan();
  const __om_real __s = __om_add((__om_real)__n, 1);
  const __om_pair __start = __om_hurwitz_start(__odd_power, __x);
  const __om_pair __lead =
      __n < __OM_PICK(512, 65536)
          ? __om_pair_sum(__om_wide_lgamma(__s, 0),
                          __om_hurwitz_lead(__s, __start))
          : __om_polygamma_large_lead(__n, __start.__hi, __start.__lo);
  return __om_flip_sign(
      __om_exp_product(__lead, __om_hurwitz_factor(__s, __odd_power, __x)),
      __sign);
}

#endif
