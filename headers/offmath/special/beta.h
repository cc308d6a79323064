/* beta: gamma(a) gamma(b) / gamma(a + b).
 *
 * Method   The exponential of a sum of three log gammas, which are good to
 *          2^-57 (float: 2^-28) absolutely. From b = 2^40 (float: 2^14) on, the
 *          expansion of gamma(b) / gamma(a + b) (DLMF 5.11.13).
 * Special  NaN unless both arguments are positive. Zero if either is infinite.
 * Error    Those three errors, that of the exponential, and one rounding.
 */
#if !defined(__OM_SPECIAL_BETA_H)
#define __OM_SPECIAL_BETA_H

#include "../real/gamma_kernel.h"
#include "elementary.h"

#define __om_wide_lgamma __OM(wide_lgamma)
#define __om_log_gamma_ratio __OM(log_gamma_ratio)
#define __om_beta __OM(beta)

#define __OM_BODY "../special/beta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* log(gamma(x)) for a normalised x = hi + lo in (0, 2 stirling_end). */
__OM_OUTLINE __om_pair __om_wide_lgamma(__om_real __hi, __om_real __lo) {
  const int __below = __hi < __om_stirling_start;
  const __om_pair __argument =
      __below ? __om_reciprocal_gamma(__hi) : __om_exactly(__hi);
  const __om_pair __log = __om_wide_log(__om_widen(__argument, 0));
  /* The low part counts through a rough digamma, log(x + 1/2) - 1 / x. */
  const __om_real __rough_log =
      __om_log_as_pair(__om_add(__hi, __OM_C(0.5))).__hi;
  const __om_real __low = __om_fma(__lo, __rough_log, __om_div(-__lo, __hi));
  return __om_pair_sum(__below ? __om_pair_negate(__log)
                               : __om_stirling(__hi, __log),
                       __om_exactly(__low));
}

/* log(gamma(a + b) / gamma(b)) for a large b. */
__OM_FN __om_pair __om_log_gamma_ratio(__om_real __a, __om_real __b) {
  /* The second term of the expansion, and in float the third. */
  __om_real __rest =
      __om_div(__om_mul(__om_fma(__a, __a, -__a), __OM_C(0.5)), __b);
#if __OM_BITS == 32
  __rest =
      __om_fma(__rest, __om_div(__om_sub(0.5f, __a), __om_mul(3, __b)), __rest);
#endif
  const __om_pair __log_b = __om_wide_log(__om_wide(__b));
  return __om_pair_add_real(__om_pair_mul_real(__log_b, __a), __rest);
}

__OM_OUTLINE __om_real __om_beta(__om_real __x, __om_real __y) {
  if (__om_isnan(__x) || __om_isnan(__y) || __x <= 0 || __y <= 0)
    return __om_quiet_nan();
  const __om_real __a = __om_min(__x, __y), __b = __om_max(__x, __y);
  if (__a > 600 || __om_isinf(__b))
    return 0;
  const __om_pair __sum = __om_two_sum(__a, __b);
  const __om_pair __log_ratio =
      __b < __OM_PICK(0x1p14f, 0x1p40)
          ? __om_pair_difference(__om_wide_lgamma(__sum.__hi, __sum.__lo),
                                 __om_wide_lgamma(__b, 0))
          : __om_log_gamma_ratio(__a, __b);
  const __om_pair __log_beta =
      __om_pair_difference(__om_wide_lgamma(__a, 0), __log_ratio);
  return __om_wide_round(__om_wide_exp(__log_beta));
}

#endif
