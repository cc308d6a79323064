/* voigt(x, sigma, gamma): the convolution of a normal density of standard
 * deviation sigma with a Cauchy density of half-width gamma.
 *
 * Method   Re w(z) / (sigma sqrt(2 pi)), z = (x + i gamma) / (sigma sqrt(2)).
 *          The rounding of Re z is undone through w' = 2i / sqrt(pi) - 2z w. In
 *          the wings z is never formed, so sigma may be zero. Exponents are set
 *          aside, so nothing overflows or underflows early.
 * Special  NaN for a negative width. Zero if an argument is infinite. With both
 *          widths zero, +inf at x = 0 and zero elsewhere.
 * Error    Relative to the result: that of the real part in faddeeva_kernel.h,
 *          and two roundings.
 */
#if !defined(__OM_SPECIAL_VOIGT_H)
#define __OM_SPECIAL_VOIGT_H

#include "../coefficients/erf.h"
#include "faddeeva_kernel.h"

#define __om_voigt_abscissa __OM(voigt_abscissa)
#define __om_voigt __OM(voigt)

#define __OM_BODY "../special/voigt.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* x / (sigma sqrt(2)). */
__OM_FN __om_pair __om_voigt_abscissa(__om_real __x, __om_real __sigma) {
  return __om_pair_div(__om_make_pair(__x, 0),
                       __om_pair_mul_real(__om_sqrt2_pair, __sigma));
}

__OM_OUTLINE __om_real __om_voigt(__om_real __x, __om_real __sigma,
                                  __om_real __gamma) {
  if (__om_isnan(__x) || __om_isnan(__sigma) || __om_isnan(__gamma) ||
      __sigma < 0 || __gamma < 0)
    return __om_quiet_nan();
  __x = __om_fabs(__x);
  __gamma = __om_fabs(__gamma);
  const __om_real __largest = __om_max(__om_max(__x, __gamma), __sigma);
  if (__OM_UNLIKELY(!__om_is_finite_nonzero(__largest)))
    return __largest == 0 ? __om_infinity() : 0;

  const int __shift = -__om_decompose(__largest).__exponent;
  const __om_real __u = __om_ldexp(__x, __shift);
  const __om_real __v = __om_ldexp(__gamma, __shift);
  const __om_real __s = __om_ldexp(__sigma, __shift);
  const __om_real __unit2 = __om_mul(__om_add(__s, __s), __s);
  if (__om_fma(__u, __u, __om_mul(__v, __v)) <
      __om_mul(__unit2, __om_faddeeva_far)) {
    const __om_pair __a = __om_voigt_abscissa(__u, __s);
    const __om_real __b = __om_pair_round(__om_voigt_abscissa(__v, __s));
    const __om_complex __w = __om_faddeeva_kernel(__a.__hi, __b);
    const __om_real __slope =
        __om_fma(__b, __w.__im, -__om_mul(__a.__hi, __w.__re));
    const __om_real __re =
        __om_fma(__om_add(__a.__lo, __a.__lo), __slope, __w.__re);
    return __om_ldexp(__om_div(__re, __om_mul(__s, __om_sqrt_2pi)), __shift);
  }

  __om_real __profile = 0;
  if (__gamma > 0) {
    const __om_decomposed __width = __om_decompose(__gamma);
    const __om_real __size =
        __om_mul(__width.__significand, __om_inv_sqrt_pi_pair.__hi);
    const __om_real __wing = __om_faddeeva_wing(__u, __v, __unit2).__re;
    __profile =
        __om_scale(__om_mul(__size, __wing), __width.__exponent + 2 * __shift);
  }
  /* Beyond 64 deviations the Gaussian core is zero, whatever sigma is. */
  if (__OM_UNLIKELY(__v < __om_faddeeva_thin &&
                    __u < __om_mul(__s, __OM_PICK(24, 64)))) {
    const __om_pair __a = __om_voigt_abscissa(__u, __s);
    const __om_scaled __core = __om_exp_pair(__om_minus_square(__a));
    const __om_real __density =
        __om_div(__core.__value.__hi, __om_mul(__s, __om_sqrt_2pi));
    __profile =
        __om_add(__profile, __om_scale(__density, __core.__exponent + __shift));
  }
  return __profile;
}

#endif
