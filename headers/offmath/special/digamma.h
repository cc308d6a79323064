/* digamma: psi(x), the derivative of log(gamma(x)).
 *
 * Method   From 1 to 2.5, the distance from the positive zero times a
 *          polynomial; below 1, that at x + 1, less 1 / x. From 2.5 on, the
 *          logarithm and a fitted series. For x < 0, psi(1 - x) - pi cot(pi x).
 * Special  psi(+-0) = -+inf, psi(+inf) = +inf. Negative integers and -inf give
 *          NaN.
 * Error    About an ulp, from the polynomial; for x < 0, of the larger term.
 */
#if !defined(__OM_SPECIAL_DIGAMMA_H)
#define __OM_SPECIAL_DIGAMMA_H

#include "../coefficients/digamma.h"
#include "../real/log_kernel.h"
#include "../real/recip.h"
#include "../real/sincospi_pairs.h"

#define __om_digamma_positive __OM(digamma_positive)
#define __om_digamma_rare __OM(digamma_rare)
#define __om_digamma __OM(digamma)

#define __OM_BODY "../special/digamma.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* For x from 2^-60 (float: 2^-30) to 2^100. Not normalised. */
__OM_FN __om_pair __om_digamma_positive(__om_real __x) {
  const __om_real __inverse = __om_recip_moderate(__x);
  if (__x >= __OM_C(2.5)) {
    const __om_pair __log = __om_log_quick(__x);
    const __om_real __series =
        __om_fma(__inverse, __om_digamma_far(__om_mul(__inverse, __inverse)),
                 __OM_C(0.5));
    return __om_make_pair(__log.__hi,
                          __om_fma(-__inverse, __series, __log.__lo));
  }
  const __om_real __shift = __x < 1 ? 1 : 0;
  __om_pair __distance =
      __om_two_sum(__x, __om_sub(__shift, __om_digamma_zero.__hi));
  __distance.__lo = __om_sub(__distance.__lo, __om_digamma_zero.__lo);
  const __om_real __t = __om_add(__x, __om_sub(__shift, __OM_C(1.75)));
  const __om_pair __slope = __om_fast_two_sum(
      __om_digamma_slope.__hi,
      __om_fma(__t, __om_digamma_slope_rest(__t), __om_digamma_slope.__lo));
  const __om_pair __value = __om_pair_mul(__slope, __distance);
  const __om_real __pole = __x < 1 ? -__inverse : 0;
  return __om_pair_fast_add(
      __om_make_pair(__pole, __om_mul(__pole, __om_fma(-__x, __inverse, 1))),
      __value);
}

/* Poles, NaN, and tiny or huge arguments. */
__OM_COLD __om_real __om_digamma_rare(__om_real __x) {
  if (__om_isnan(__x) || __x <= -1)
    return __om_quiet_nan();
  if (__x < 1)
    return __om_recip(-__x);
  return __om_isinf(__x) ? __x : __om_log_as_pair(__x).__hi;
}

__OM_FN __om_real __om_digamma(__om_real __x) {
  if (__OM_UNLIKELY(
          !__om_in_binades(__om_fabs(__x), __OM_PICK(-30, -60), 100) ||
          (__x < 0 && __x == __om_floor(__x))))
    return __om_digamma_rare(__x);
  const __om_pair __mirror = __om_two_sum(1, -__x);
  __om_pair __value = __om_digamma_positive(__x < 0 ? __mirror.__hi : __x);
  if (__x < 0) {
    /* The derivative of psi is within 3% of 1 / (x - 0.4). */
    __value.__lo = __om_fma(
        __mirror.__lo,
        __om_recip_seed_moderate(__om_sub(__mirror.__hi, __OM_C(0.40625))),
        __value.__lo);
    const __om_sine_cosine_pairs __turn = __om_sin_cos_pi_pairs(-__x);
    __OM_LOCAL(__value) = __om_pair_add(
        __value,
        __om_pair_mul(__om_pi_pair, __om_pair_div(__turn.__cos, __turn.__sin)));
  }
  return __om_pair_round(__value);
}

#endif
