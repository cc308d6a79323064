/* riemann_zeta: Riemann's zeta function on the real line.
 *
 * Method   From 0 to 8, the pole's term and a polynomial. From 8 on, a
 *          polynomial in 2^(-s/8). Below 0, reflection (DLMF 25.4.2).
 * Special  zeta(1) = +inf, zeta(-2n) = 0, zeta(+inf) = 1, zeta(-inf) = NaN.
 * Error    One rounding, and a few of terms that are at most half of the
 *          result. Reflection adds those of an exponential and a sine in
 *          pairs.
 */
#if !defined(__OM_SPECIAL_RIEMANN_ZETA_H)
#define __OM_SPECIAL_RIEMANN_ZETA_H

#include "../coefficients/riemann_zeta.h"
#include "../real/exp2.h"
#include "../real/ldexp.h"
#include "../real/sincospi_pairs.h"
#include "beta.h"
#include "elementary.h"

#define __om_zeta_near __OM(zeta_near)
#define __om_zeta_tail __OM(zeta_tail)
#define __om_zeta_reflect __OM(zeta_reflect)
#define __om_riemann_zeta __OM(riemann_zeta)

#define __OM_BODY "../special/riemann_zeta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* zeta(1 + t) for -1 <= t <= 7 and |t| >= 2^-60 (float: 2^-28). */
__OM_FN __om_pair __om_zeta_near(__om_pair __t) {
  const __om_real __seed = __om_recip_seed_signed(__t.__hi);
  const __om_real __miss =
      __om_fma(-__t.__lo, __seed, __om_fma(-__t.__hi, __seed, 1));
  const __om_pair __head = __om_two_sum(__seed, __om_euler_pair.__hi);
  const __om_real __low = __om_fma(__om_fma(__miss, __miss, __miss), __seed,
                                   __om_add(__head.__lo, __om_euler_pair.__lo));
  return __om_make_pair(__head.__hi,
                        __om_fma(__t.__hi, __om_zeta_rest(__t.__hi), __low));
}

/* zeta(s) - 1 for s >= 8. */
__OM_FN __om_real __om_zeta_tail(__om_real __s) {
  const __om_real __u = __om_exp2(__om_mul(__om_min(__s, 80), -__OM_C(0.125)));
  const __om_real __u2 = __om_mul(__u, __u), __u4 = __om_mul(__u2, __u2);
  return __om_mul(__om_mul(__u4, __u4),
                  __om_zeta_far(__om_sub(__u, __OM_C(0.25))));
}

/* For s < 0, and NaN. */
__OM_OUTLINE __om_real __om_zeta_reflect(__om_real __s) {
  if (!__om_isfinite(__s))
    return __om_quiet_nan();
  if (__s > -__OM_PICK(0x1p-28f, 0x1p-60))
    return -__OM_C(0.5);
  const __om_pair __sin = __om_sinpi_pair(__om_mul(__s, __OM_C(0.5)));
  if (__sin.__hi == 0)
    return 0;
  /* Long before -400 every other result overflows. */
  const __om_pair __r = __om_two_sum(1, -__om_max(__s, -400));
  const __om_pair __mirror = __om_pair_normalize(
      __s > -7 ? __om_zeta_near(__om_exactly(-__s))
               : __om_make_pair(1, __om_zeta_tail(__r.__hi)));
  const __om_scaled __growth =
      __om_wide_exp(__om_pair_difference(__om_wide_lgamma(__r.__hi, __r.__lo),
                                         __om_pair_mul(__r, __om_ln_2pi_pair)));
  return __om_ldexp(__om_pair_round(__om_pair_mul(
                        __om_pair_mul(__mirror, __sin), __growth.__value)),
                    __growth.__exponent + 1);
}

__OM_FN __om_real __om_riemann_zeta(__om_real __s) {
  if (__om_isnan(__s) || __s < 0)
    return __om_zeta_reflect(__s);
  if (__s >= 8)
    return __om_add(1, __om_zeta_tail(__s));
  return __s == 1 ? __om_infinity()
                  : __om_pair_round(__om_zeta_near(__om_fast_two_sum(-1, __s)));
}

#endif
