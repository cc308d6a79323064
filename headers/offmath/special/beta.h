/* beta: gamma(a) gamma(b) / gamma(a + b).
 *
 * Method   The exponential of a sum of three log gammas, which are good to
 *          2^-57 (float: 2^-28) absolutely. For a large b, the two of
 *          Stirling's formulas that would cancel are subtracted on paper.
 * Special  NaN unless both arguments are positive. Zero if either is infinite.
 * Error    Those three errors, that of the exponential, and one rounding.
 */
#if !defined(__OM_SPECIAL_BETA_H)
#define __OM_SPECIAL_BETA_H

#include "../real/gamma_kernel.h"
#include "exp_product.h"
#include "log1p_pair.h"

#define __om_wide_lgamma __OM(wide_lgamma)
#define __om_log_gamma_ratio __OM(log_gamma_ratio)
#define __om_log_beta __OM(log_beta)
#define __om_beta __OM(beta)

#define __OM_BODY "../special/beta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* log(gamma(x)) for a normalised x = hi + lo in (0, stirling_end]. The low part
 * counts through a rough digamma. */
__OM_OUTLINE __om_pair __om_wide_lgamma(__om_real __hi, __om_real __lo) {
  if (__hi >= __om_stirling_start) {
    const __om_pair __log = __om_log_as_pair(__hi);
    const __om_real __w = __om_recip_seed_moderate(__hi);
    const __om_real __digamma = __om_fma(
        __w, __om_fma(__w, -__OM_C(0.08203125), -__OM_C(0.5)), __log.__hi);
    const __om_pair __sum = __om_stirling(__hi, __log);
    return __om_fast_two_sum(__sum.__hi, __om_fma(__lo, __digamma, __sum.__lo));
  }
  if (__OM_UNLIKELY(__hi < __OM_PICK(0x1p-40f, 0x1p-70))) {
    const __om_pair __log = __om_log_of_finite(__hi);
    return __om_make_pair(-__log.__hi,
                          __om_sub(__om_div(-__lo, __hi), __log.__lo));
  }
  const __om_real __digamma =
      __om_fma(__hi, __om_fma(__hi, -__OM_C(0.1875), __OM_C(1.109375)),
               -__OM_C(0.515625));
  const __om_pair __log = __om_log_pair(__om_reciprocal_gamma(__hi));
  const __om_real __slope = __om_sub(__digamma, __om_recip_seed_moderate(__hi));
  return __om_two_sum(-__log.__hi, __om_fma(__lo, __slope, -__log.__lo));
}

/* log(gamma(a + b) / gamma(b)) for a large b and a <= 2^13:
 * a log(b) + (a + b - 1/2) log(1 + a / b) - a, and the series' first terms. */
__OM_COLD __om_pair __om_log_gamma_ratio(__om_real __a, __om_real __b) {
  const __om_pair __lead = __om_pair_mul_real(__om_log_as_pair(__b), __a);
  if (__b > __OM_PICK(0x1p60f, 0x1p90))
    return __lead;
  const __om_pair __r = __om_pair_div(__om_exactly(__a), __om_exactly(__b));
  const __om_pair __weight =
      __om_pair_add_real(__om_two_sum(__a, __b), -__OM_C(0.5));
  const __om_real __series =
      __om_div(__r.__hi, __om_mul(__om_add(__a, __b), -12));
  const __om_pair __rest =
      __om_pair_sum(__om_pair_mul(__weight, __om_log1p_pair(__r)),
                    __om_two_sum(__series, -__a));
  return __om_pair_sum(__lead, __rest);
}

/* log(beta(a, b)) for 0 < a <= b, with a <= 2^13 and a finite b. */
__OM_FN __om_pair __om_log_beta(__om_real __a, __om_real __b) {
  const __om_pair __sum = __om_fast_two_sum(__b, __a);
  const __om_pair __log_ratio =
      __b < __OM_PICK(128, 32768)
          ? __om_pair_difference(__om_wide_lgamma(__sum.__hi, __sum.__lo),
                                 __om_wide_lgamma(__b, 0))
          : __om_log_gamma_ratio(__a, __b);
  return __om_pair_difference(__om_wide_lgamma(__a, 0), __log_ratio);
}

__OM_OUTLINE __om_real __om_beta(__om_real __x, __om_real __y) {
  if (__om_isnan(__x) || __om_isnan(__y) || __x <= 0 || __y <= 0)
    return __om_quiet_nan();
  const __om_real __a = __om_min(__x, __y), __b = __om_max(__x, __y);
  if (__a > 600 || __om_isinf(__b))
    return 0;
  return __om_exp_product(__om_log_beta(__a, __b), 1);
}

#endif
