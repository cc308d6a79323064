/* erfinv, erfcinv and normcdfinv: the inverses of erf, erfc and normcdf.
 *
 * Method   erfinv(y) = y P(w) with w = -log(1 - y^2) (Giles 2010), for w < 6,
 *          which is |y| < 0.99875. In the tails, Newton's method on log(erfc),
 *          which is nearly a parabola and never underflows.
 * Special  Infinite at the ends of the domains [-1, 1], [0, 2] and [0, 1], and
 *          NaN outside. erfcinv(1) = normcdfinv(1/2) = +0.
 * Error    Under 1.5 ulp: only the polynomial, which gives under 0.62 of the
 *          result, is evaluated in working precision.
 */
#if !defined(__OM_REAL_ERFINV_H)
#define __OM_REAL_ERFINV_H

#include "../coefficients/erfinv.h"
#include "erfcx_kernel.h"
#include "log_kernel.h"

#define __om_erfinv_ratio __OM(erfinv_ratio)
#define __om_erfcinv_tail __OM(erfcinv_tail)
#define __om_erfinv __OM(erfinv)
#define __om_erfcinv_times __OM(erfcinv_times)
#define __om_erfcinv __OM(erfcinv)
#define __om_normcdfinv __OM(normcdfinv)

#define __OM_BODY "../real/erfinv.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* erfinv(y) / y, from 1 - y^2. */
__OM_FN __om_pair __om_erfinv_ratio(__om_pair __gap) {
  __OM_FOLDS_WITH(__gap.__hi);
  const __om_pair __w = __om_pair_negate(__om_log_pair(__gap));
  const __om_real __slope = __om_erfinv_slope(__om_sub(__w.__hi, 3));
  return __om_pair_add(__om_half_sqrt_pi_pair,
                       __om_pair_mul_real(__w, __slope));
}

/* factor * erfcinv(q), for q < 0.0013. */
__OM_COLD __om_real __om_erfcinv_tail(__om_real __q, __om_real __factor_hi,
                                      __om_real __factor_lo) {
  const __om_pair __factor = {__factor_hi, __factor_lo};
  if (!(__q > 0))
    return __q == 0 ? __om_copysign(__om_infinity(), __factor.__hi)
                    : __om_quiet_nan();
  const __om_pair __log_q =
      __om_log_sum(__om_log_reduce(__om_mul(__q, __OM_C(0x1p60)), -60));
  /* From erfc(x) ~ exp(-x^2) / (x sqrt(pi)): within 0.01 of the root. */
  const __om_real __log_scale =
      __om_log_as_pair(__om_mul(__log_q.__hi, -__om_pi)).__hi;
  __om_pair __root = {
      __om_sqrt(__om_fma(__log_scale, __OM_C(-0.5), -__log_q.__hi)), 0};
  for (int __step = 0; __step < __OM_PICK(2, 3); ++__step) {
    const __om_real __x = __om_pair_round(__root);
    const __om_pair __erfcx = __om_erfcx_kernel(__x);
    const __om_pair __gap =
        __om_pair_add(__om_log_pair(__erfcx), __om_pair_negate(__log_q));
    const __om_real __miss =
        __om_add(__om_fma(-__x, __x, __gap.__hi), __gap.__lo);
    __root.__hi = __x;
    __root.__lo =
        __om_mul(__miss, __om_mul(__erfcx.__hi, __om_half_sqrt_pi_pair.__hi));
  }
  return __om_pair_round(__om_pair_mul(__om_pair_normalize(__root), __factor));
}

__OM_FN __om_real __om_erfinv(__om_real __y) {
  const __om_pair __square = __om_two_product(__y, __y);
  const __om_real __size = __om_fabs(__y);
  if (__OM_UNLIKELY(!(__size < __OM_C(0.99875))))
    return __om_erfcinv_tail(__om_sub(1, __size), __om_copysign(1, __y), 0);
  const __om_pair __gap = __om_fast_two_sum(1, -__square.__hi);
  const __om_pair __ratio = __om_erfinv_ratio(
      __om_fast_two_sum(__gap.__hi, __om_sub(__gap.__lo, __square.__lo)));
  return __om_copysign(__om_fma(__y, __ratio.__hi, __om_mul(__y, __ratio.__lo)),
                       __y);
}

/* factor * erfcinv(q). */
__OM_FN __om_real __om_erfcinv_times(__om_real __q, __om_pair __factor) {
  const __om_pair __other = __om_fast_two_sum(2, -__q);
  if (__OM_UNLIKELY(!(__om_min(__q, __other.__hi) > __OM_C(0.00125))))
    return __q < 1 ? __om_erfcinv_tail(__q, __factor.__hi, __factor.__lo)
                   : __om_erfcinv_tail(__other.__hi, -__factor.__hi,
                                       -__factor.__lo);
  const __om_pair __y = __om_pair_mul(__om_fast_two_sum(1, -__q), __factor);
  const __om_pair __ratio = __om_erfinv_ratio(__om_pair_mul_real(__other, __q));
  const __om_real __x = __om_pair_round(__om_pair_mul(__y, __ratio));
  return __q == 1 ? 0 : __x;
}

__OM_FN __om_real __om_erfcinv(__om_real __q) {
  return __om_erfcinv_times(__q, __om_make_pair(1, 0));
}

__OM_FN __om_real __om_normcdfinv(__om_real __p) {
  __OM_FOLDS_WITH(__p);
  return __om_erfcinv_times(__om_add(__p, __p),
                            __om_pair_negate(__om_sqrt2_pair));
}

#endif
