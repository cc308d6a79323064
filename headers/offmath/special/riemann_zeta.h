/* riemann_zeta: Riemann's zeta function on the real line.
 *
 * Method   From 1/2 on, nine terms (float: four) and the formula of Euler and
 *          Maclaurin (DLMF 25.2.9). Below, reflection (DLMF 25.4.2).
 * Special  zeta(1) = +inf, zeta(-2n) = 0, zeta(+inf) = 1, zeta(-inf) = NaN.
 * Error    Each power is good to 0.15 ulp, and the sum cancels most at 1/2, to
 *          an eighth of its terms.
 */
#if !defined(__OM_SPECIAL_RIEMANN_ZETA_H)
#define __OM_SPECIAL_RIEMANN_ZETA_H

#include "../real/sincospi.h"
#include "beta.h"

#define __om_zeta_term __OM(zeta_term)
#define __om_zeta_sum __OM(zeta_sum)
#define __om_riemann_zeta __OM(riemann_zeta)

#define __OM_BODY "../special/riemann_zeta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* k^-s, for s up to 65. */
__OM_FN __om_pair __om_zeta_term(__om_pair __s, __om_real __k) {
  const __om_scaled __exp = __om_exp_pair(
      __om_pair_mul(__om_pair_negate(__s), __om_log_as_pair(__k)));
  return __om_pair_scale(__exp.__value, __om_pow2(__exp.__exponent));
}

/* zeta(1 + t) for t >= -1/2 and |t| >= 2^-60 (float: 2^-28). */
__OM_FN __om_pair __om_zeta_sum(__om_pair __t) {
  __om_pair __sum = __om_exactly(1);
  if (__t.__hi > __OM_PICK(30, 64))
    return __sum;
  const __om_pair __s = __om_pair_sum(__t, __sum);
  const int __terms = __OM_PICK(5, 10);
  const __om_pair __two = __om_zeta_term(__s, 2),
                  __three = __om_zeta_term(__s, 3);
  const __om_pair __power = __om_zeta_term(__s, (__om_real)__terms);
  /* The terms of 4, 6, 8 and 9 are products of others. */
  const __om_pair __four = __om_pair_mul(__two, __two);
  const __om_pair __rest = __om_pair_fast_add(__three, __four);
  __OM_LOCAL(__sum) = __om_pair_fast_add(__om_pair_fast_add(__sum, __two),
                                         __om_pair_fast_add(__rest, __power));
#if __OM_BITS == 64
  const __om_pair __products = __om_pair_fast_add(
      __om_pair_mul(__two, __rest), __om_pair_mul(__three, __three));
  const __om_pair __primes =
      __om_pair_fast_add(__om_zeta_term(__s, 5), __om_zeta_term(__s, 7));
  __OM_LOCAL(__sum) =
      __om_pair_fast_add(__sum, __om_pair_add(__products, __primes));
#endif
  const __om_real __inverse_square = __OM_PICK(0.04f, 0.01);
  __om_real __tail = 0, __top = __om_add(__s.__hi, __OM_PICK(9, 19));
  for (int __k = __terms - 1; __k >= 0; --__k, __top = __om_sub(__top, 2)) {
    const __om_real __ratio =
        __om_mul(__top, __om_fma(__top, __inverse_square, __inverse_square));
    __tail = __om_fma(__ratio, __tail, __OM_READ(__om_bernoulli_table)[__k]);
  }
  /* Both are in units of the last power. */
  const __om_pair __integral =
      __om_pair_div(__om_exactly((__om_real)__terms), __t);
  const __om_real __correction =
      __om_fma(__om_mul(__s.__hi, __OM_PICK(0.2f, 0.1)), __tail, -__OM_C(0.5));
  return __om_pair_sum(
      __sum,
      __om_pair_mul(__power, __om_pair_add_real(__integral, __correction)));
}

__OM_OUTLINE __om_real __om_riemann_zeta(__om_real __s) {
  if (!__om_isfinite(__s))
    return __s > 0 ? 1 : __om_quiet_nan();
  if (__s == 1)
    return __om_infinity();
  if (__om_fabs(__s) < __OM_PICK(0x1p-28f, 0x1p-60))
    return -__OM_C(0.5);
  const __om_pair __sum =
      __om_zeta_sum(__s < __OM_C(0.5) ? __om_exactly(-__s)
                                      : __om_two_sum(__om_min(__s, 128), -1));
  if (__s >= __OM_C(0.5))
    return __om_pair_round(__sum);
  const __om_pair __sin = __om_sinpi_pair(__om_mul(__s, __OM_C(0.5)));
  if (__sin.__hi == 0)
    return 0;
  /* Long before -400 every other result overflows. */
  const __om_pair __r = __om_two_sum(1, -__om_max(__s, -400));
  const __om_scaled __front = __om_widen(__om_pair_mul(__sum, __sin), 1);
  const __om_pair __log_growth =
      __om_pair_difference(__om_wide_lgamma(__r.__hi, __r.__lo),
                           __om_pair_mul(__r, __om_ln_2pi_pair));
  return __om_wide_round(__om_wide_mul(__front, __om_wide_exp(__log_growth)));
}

#endif
