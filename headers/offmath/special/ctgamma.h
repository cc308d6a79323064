/* ctgamma: the gamma function of a complex argument.
 *
 * Method   The exponential of complex_stirling.h, times its factors. The power
 *          of two is applied last.
 * Special  ctgamma(conj(z)) = conj(ctgamma(z)). On the real axis, tgamma(x)
 *          with the zero of z. NaN for any other argument that is not finite.
 * Error    Relative to the modulus. The exponent is a pair, so beyond
 *          |z| = 2^44 (float: 2^16) the error grows with |z|.
 */
#if !defined(__OM_SPECIAL_CTGAMMA_H)
#define __OM_SPECIAL_CTGAMMA_H

#include "../complex/cdiv.h"
#include "../real/ldexp.h"
#include "../real/tgamma.h"
#include "clgamma.h"

#define __om_ctgamma_rare __OM(ctgamma_rare)
#define __om_gamma_factor __OM(gamma_factor)
#define __om_ctgamma_from __OM(ctgamma_from)
#define __om_ctgamma_large __OM(ctgamma_large)
#define __om_ctgamma_above __OM(ctgamma_above)
#define __om_ctgamma __OM(ctgamma)

#define __OM_BODY "../special/ctgamma.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_complex __om_ctgamma_rare(__om_real __x, __om_real __y) {
  if (__y == 0)
    return __om_make_complex(__om_tgamma(__x), 0);
  if (!__om_isfinite(__x) || !__om_isfinite(__y))
    return __om_make_complex(__om_quiet_nan(), __om_quiet_nan());
  if (__om_max(__om_fabs(__x), __y) < 1) {
    const __om_complex __inverse =
        __om_cdiv(__om_make_complex(1, 0), __om_make_complex(__x, __y));
    return __om_make_complex(__om_sub(__inverse.__re, __om_euler_pair.__hi),
                             __inverse.__im);
  }
  const __om_real __size =
      __om_clgamma_rare(__x, __y).__re > 0 ? __om_infinity() : 0;
  return __om_make_complex(__size, __size);
}

/* gamma(z) over the exponential of gamma_exponent. */
__OM_FN __om_complex __om_gamma_factor(__om_real __x, __om_real __y) {
  __om_complex __product = {1, 0};
  if (__om_needs_shift(__x, __y)) {
    const __om_rising __rising = __om_rising_factorial(__x, __y);
    __OM_LOCAL(__product) = __om_make_complex(__rising.__product.__re.__hi,
                                              __rising.__product.__im.__hi);
  }
  const __om_complex __top = {__x < 0 ? __product.__re : 1,
                              __x < 0 ? -__product.__im : 0};
  const __om_complex __bottom =
      __x < 0 ? __om_reflection_divisor(__x, __y)
              : __om_make_complex(__product.__re, __product.__im);
  const __om_real __norm = __om_fma(__bottom.__re, __bottom.__re,
                                    __om_mul(__bottom.__im, __bottom.__im));
  return __om_cscale(
      __om_cmul_plain(__top, __om_make_complex(__bottom.__re, -__bottom.__im)),
      __om_recip_quick(__norm));
}

__OM_FN __om_complex __om_ctgamma_from(__om_real __x, __om_real __y,
                                       __om_fine_complex __log) {
  const __om_real __limit = __OM_PICK(400, 2000);
  const __om_scaled __size =
      __om_exp_pair(__om_fabs(__log.__re.__hi) > __limit
                        ? __om_exactly(__om_copysign(__limit, __log.__re.__hi))
                        : __om_make_pair(__log.__re.__hi, __log.__re.__lo));
  const __om_sine_cosine __turn =
      __om_angle_sin_cos(__om_reduce_angle_pair(__log.__im));
  const __om_complex __w =
      __om_cscale(__om_cmul_plain(__om_make_complex(__turn.__cos, __turn.__sin),
                                  __om_gamma_factor(__x, __y)),
                  __size.__value.__hi);
  return __om_make_complex(__om_ldexp(__w.__re, __size.__exponent),
                           __om_ldexp(__w.__im, __size.__exponent));
}

__OM_COLD __om_complex __om_ctgamma_large(__om_real __x, __om_real __y) {
  return __om_ctgamma_from(__x, __y, __om_gamma_exponent(__x, __y, 1));
}

__OM_OUTLINE __om_complex __om_ctgamma_above(__om_real __x, __om_real __y) {
  if (__OM_UNLIKELY(!__om_is_ordinary_for_gamma(__x, __y)))
    return __om_ctgamma_rare(__x, __y);
  if (__OM_UNLIKELY(__om_max(__om_fabs(__x), __y) > __om_complex_gamma_precise))
    return __om_ctgamma_large(__x, __y);
  return __om_ctgamma_from(__x, __y, __om_gamma_exponent(__x, __y, 0));
}

__OM_FN __om_complex __om_ctgamma(__om_complex __z) {
  const __om_complex __w = __om_ctgamma_above(__z.__re, __om_fabs(__z.__im));
  return __om_make_complex(__w.__re, __om_flip_sign(__w.__im, __z.__im));
}

#endif
