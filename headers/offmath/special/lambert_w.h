/* lambert_w0 and lambert_wm1: the real solutions w >= -1 and w <= -1 of
 * w exp(w) = x.
 *
 * Method   The iteration of Fritsch, Shafer and Crowley (1973), which has order
 *          four. W0 takes one step from a close guess at exp(w). W-1 takes two
 *          from a guess within 6%. Series serve beside 0, and beside the branch
 *          point -1/e (DLMF 4.13.6).
 * Special  NaN below -1/e, but -1 for the number nearest to it. W0(+-0) = +-0,
 *          W0(+inf) = +inf. W-1 is -inf at 0, and NaN above.
 * Error    One rounding, and the residual's error over 1 + w. The residual is a
 *          difference of logarithms in pairs.
 */
#if !defined(__OM_SPECIAL_LAMBERT_W_H)
#define __OM_SPECIAL_LAMBERT_W_H

#include "../coefficients/further.h"
#include "../coefficients/lambert_w.h"
#include "../real/log_kernel.h"
#include "../real/recip.h"

#define __om_lambert_p2 __OM(lambert_p2)
#define __om_lambert_branch __OM(lambert_branch)
#define __om_lambert_step __OM(lambert_step)
#define __om_lambert_growth __OM(lambert_growth)
#define __om_lambert_w0 __OM(lambert_w0)
#define __om_lambert_wm1 __OM(lambert_wm1)

#define __OM_BODY "../special/lambert_w.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* p^2 = 2 (e x + 1), below which the series in p serves. */
#define __om_lambert_branch_end __OM_PICK(0x1p-12f, 0x1p-22)

__OM_FN __om_real __om_lambert_p2(__om_real __x) {
  return __om_mul(
      __om_fma(__x, __om_e_pair.__lo, __om_fma(__x, __om_e_pair.__hi, 1)), 2);
}

/* For a small p^2, or a negative one. `side` is 1 for W0, and -1 for W-1. */
__OM_COLD __om_real __om_lambert_branch(__om_real __x, __om_real __side) {
  if (__x <= -__om_inv_e)
    return __x == -__om_inv_e ? -1 : __om_quiet_nan();
  const __om_real __p = __om_mul(__om_sqrt(__om_lambert_p2(__x)), __side);
  const __om_real __rest =
      __om_fma(__p, __om_fma(__p, __om_div(-43, 540), __om_div(11, 72)),
               -__om_third_pair.__hi);
  return __om_sub(__om_fma(__om_mul(__p, __p), __rest, __p), 1);
}

/* The relative change of w, for the residual z = log(x / w) - w. */
__OM_FN __om_real __om_lambert_step(__om_real __w, __om_real __z) {
  const __om_real __slope = __om_add(1, __w);
  const __om_real __q = __om_mul(
      __slope, __om_fma(__z, __om_mul(__om_third_pair.__hi, 2), __slope));
  return __om_mul(__om_mul(__z, __om_fma(__z, -__OM_C(0.5), __q)),
                  __om_recip_quick(__om_mul(__slope, __om_sub(__q, __z))));
}

/* A guess at exp(W0(x)), by a fit or by the asymptotic series (DLMF 4.13.10).
 */
__OM_FN __om_real __om_lambert_growth(__om_real __x, __om_real __p2) {
  if (__x < __OM_C(0x1p14)) {
    const __om_real __p = __om_sqrt(__p2);
    const __om_real __bend =
        __om_mul(__om_lambert_top(__p),
                 __om_recip_seed_moderate(__om_lambert_bottom(__p)));
    return __om_fma(__om_fma(__p2, __bend, __p), __om_inv_e, __om_inv_e);
  }
  const __om_real __log = __om_pair_round(__om_log_quick(__x)),
                  __log_log = __om_pair_round(__om_log_quick(__log));
  const __om_real __w =
      __om_fma(__log_log, __om_sub(__om_recip_seed_moderate(__log), 1), __log);
  return __om_mul(__x, __om_recip_seed_moderate(__w));
}

__OM_FN __om_real __om_lambert_w0(__om_real __x) {
  if (__OM_UNLIKELY(!__om_isfinite(__x)))
    return __x < 0 ? __om_quiet_nan() : __x;
  if (__om_fabs(__x) < __OM_PICK(0x1p-9f, 0x1p-19))
    return __om_copysign(
        __om_fma(__om_mul(__x, __x), __om_fma(__x, __OM_C(1.5), -1), __x), __x);
  const __om_real __p2 = __om_lambert_p2(__om_min(__x, __OM_C(0x1p14)));
  if (__OM_UNLIKELY(__p2 < __om_lambert_branch_end))
    return __om_lambert_branch(__x, 1);
  const __om_real __growth = __om_lambert_growth(__x, __p2),
                  __inverse = __om_recip_quick(__growth);
  const __om_real __w = __om_mul(__x, __inverse),
                  __low = __om_mul(__om_fma(-__w, __growth, __x), __inverse);
  const __om_pair __log = __om_log_quick(__growth);
  const __om_real __z =
      __om_add(__om_sub(__log.__hi, __w), __om_sub(__log.__lo, __low));
  return __om_add(__w, __om_fma(__w, __om_lambert_step(__w, __z), __low));
}

__OM_FN __om_real __om_lambert_wm1(__om_real __x) {
  if (__OM_UNLIKELY(__om_isnan(__x) || __x >= 0))
    return __x == 0 ? -__om_infinity() : __om_quiet_nan();
  if (__OM_UNLIKELY(__om_lambert_p2(__om_max(__x, -1)) <
                    __om_lambert_branch_end))
    return __om_lambert_branch(__x, -1);
  /* -w = 1 + s + s^2 / 3 + s^3 / 36 - ..., and s^2 / 2 for a large s. */
  const __om_pair __log_x = __om_log_of_finite(-__x);
  const __om_real __excess = __om_sub(__om_sub(-1, __log_x.__hi), __log_x.__lo);
  const __om_real __s = __om_sqrt(__om_mul(__excess, 2));
  const __om_real __rest = __om_fma(
      __om_mul(__s, 6), __om_recip_moderate(__om_add(__s, 6)), __excess);
  __om_real __w = __om_sub(-1, __rest);
  for (int __step = 0; __step < 2; ++__step) {
    const __om_pair __log_w = __om_log_quick(-__w);
    const __om_pair __gap = __om_two_sum(__log_x.__hi, -__log_w.__hi);
    const __om_real __z =
        __om_add(__om_sub(__gap.__hi, __w),
                 __om_add(__gap.__lo, __om_sub(__log_x.__lo, __log_w.__lo)));
    __w = __om_fma(__w, __om_lambert_step(__w, __z), __w);
  }
  return __w;
}

#endif
