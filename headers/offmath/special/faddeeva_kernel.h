/* The Faddeeva function w(z) = exp(-z^2) erfc(-iz) in the first quadrant.
 *
 * Method   The trapezoid rule for (i / pi) times the integral of
 *          exp(-t^2) / (z - t), plus the residue of the pole at t = z (Matta
 *          and Reichel 1971; Hunter and Regan 1972; Al Azah and Chandler-Wilde
 *          2021). Of two interleaved sets of nodes, the one farther from x is
 *          taken; the residue is dropped beyond y = pi / h. Near the origin the
 *          Taylor series of erf, and far from it the asymptotic series.
 * Error    The rule errs by about exp(-pi^2 / h^2). Each sum is a real multiple
 *          of x or of y, so a small part keeps its own relative accuracy.
 */
#if !defined(__OM_SPECIAL_FADDEEVA_KERNEL_H)
#define __OM_SPECIAL_FADDEEVA_KERNEL_H

#include "../real/exp.h"
#include "../real/ldexp.h"
#include "../real/sincospi.h"
#include "gaussian.h"

#define __om_complex_ldexp __OM(complex_ldexp)
#define __om_odd_series __OM(odd_series)
#define __om_faddeeva_wing __OM(faddeeva_wing)
#define __om_erf_series __OM(erf_series)
#define __om_faddeeva_centre __OM(faddeeva_centre)
#define __om_faddeeva_trapezoid __OM(faddeeva_trapezoid)
#define __om_faddeeva_kernel __OM(faddeeva_kernel)

#define __OM_BODY "../special/faddeeva_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The |z|^2 from which the asymptotic series serves. */
#define __om_faddeeva_far __OM_PICK(64, 256)

/* There, the y below which exp(-x^2) may still show in the real part. */
#define __om_faddeeva_thin __OM_PICK(0x1p-40f, 0x1p-200)

__OM_FN __om_complex __om_complex_ldexp(__om_complex __z, int __n) {
  return __om_make_complex(__om_ldexp(__z.__re, __n),
                           __om_ldexp(__z.__im, __n));
}

/* What each part of u is multiplied by in u P(u^2), for a series P of the
 * table, given Re(u^2) and |u|^2. Real arithmetic suffices: P is divided by the
 * quadratic whose roots are u^2 and its conjugate. */
__OM_FN __om_complex __om_odd_series(int __first, int __count,
                                     __om_real __re_square, __om_real __norm) {
  const __om_real __sum = __om_add(__re_square, __re_square);
  const __om_real __product = __om_mul(__norm, __norm);
  __om_real __b0 = 0, __b1 = 0;
  for (int __k = __first + __count - 1; __k > __first; --__k) {
    const __om_real __b = __om_fma(
        __sum, __b0,
        __om_fma(-__product, __b1, __OM_READ(__om_odd_series_table)[__k]));
    __b1 = __b0;
    __b0 = __b;
  }
  const __om_real __lead = __OM_READ(__om_odd_series_table)[__first];
  const __om_real __rest = __om_fma(__sum, __b0, -__om_mul(__product, __b1));
  return __om_make_complex(__om_add(__lead, __om_fma(-__norm, __b0, __rest)),
                           __om_add(__lead, __om_fma(__norm, __b0, __rest)));
}

/* Re(w) / y and Im(w) / x, times unit^2, at a far z = (x + iy) / unit. */
__OM_FN __om_complex __om_faddeeva_wing(__om_real __x, __om_real __y,
                                        __om_real __unit2) {
  const __om_real __inverse =
      __om_recip(__om_fma(__x, __x, __om_mul(__y, __y)));
  const __om_real __norm = __om_mul(__inverse, __unit2);
  const __om_real __cos =
      __om_mul(__om_mul(__om_sub(__x, __y), __om_add(__x, __y)), __inverse);
  const __om_complex __factors = __om_odd_series(
      __om_erf_terms, __om_asymptotic_terms, __om_mul(__cos, __norm), __norm);
  return __om_make_complex(__om_mul(__factors.__im, __inverse),
                           __om_mul(__factors.__re, __inverse));
}

/* erf(x + iy) in the unit circle, over x and over y. */
__OM_FN __om_complex __om_erf_series(__om_real __x, __om_real __y) {
  return __om_odd_series(0, __om_erf_terms,
                         __om_mul(__om_sub(__x, __y), __om_add(__x, __y)),
                         __om_fma(__x, __x, __om_mul(__y, __y)));
}

/* Here the rule and the residue would cancel in the imaginary part. */
__OM_FN __om_complex __om_faddeeva_centre(__om_real __x, __om_real __y) {
  const __om_complex __erf = __om_erf_series(__y, __x);
  const __om_scaled_complex __gaussian = __om_gaussian(__x, __y);
  return __om_complex_ldexp(
      __om_cmul_plain(__gaussian.__value,
                      __om_make_complex(__om_fma(-__y, __erf.__re, 1),
                                        __om_mul(__x, __erf.__im))),
      __gaussian.__exponent);
}

__OM_FN __om_complex __om_faddeeva_trapezoid(__om_real __x, __om_real __y) {
  const __om_real __h = __om_trapezoid_step, __y2 = __om_mul(__y, __y);
  /* x is within h / 4 of a multiple of h / 2 that is not a node. */
  const __om_whole __halves =
      __om_nearest_whole(__x, __om_mul(2, __om_trapezoid_density));
  const int __shifted = ~__halves.__integer & 1;

  /* Nodes t and -t together: |z^2 - t^2|^2 = (|z|^2 - t^2)^2 + 4 t^2 y^2. */
  const __om_real __norm = __om_fma(__x, __x, __y2), __y4 = __om_mul(__y2, 4);
  __om_real __t =
      __om_mul(__h, __shifted ? (__om_real)__om_trapezoid_nodes - __OM_C(0.5)
                              : (__om_real)__om_trapezoid_nodes - 1);
  __om_real __re = 0, __im = 0;
  for (int __k = 2 * __om_trapezoid_nodes - 2; __k >= 0; __k -= 2) {
    const __om_real __t2 = __om_mul(__t, __t);
    const __om_real __gap =
        __om_fma(__om_sub(__x, __t), __om_add(__x, __t), __y2);
    const __om_real __term =
        __om_mul(__shifted ? __OM_READ(__om_trapezoid_weights)[__k + 1]
                           : __OM_READ(__om_trapezoid_weights)[__k],
                 __om_recip(__om_fma(__gap, __gap, __om_mul(__t2, __y4))));
    __re = __om_fma(__term, __om_add(__norm, __t2), __re);
    __im = __om_fma(__term, __gap, __im);
    __t = __om_sub(__t, __h);
  }

  /* The residue is 2 exp(-z^2) / (1 + exp(2 pi (y - i offset) / h)). */
  __om_complex __residue = {0, 0};
  if (__y < __om_trapezoid_reach) {
    const __om_real __offset =
        __om_fma(__halves.__value, __om_mul(__h, __OM_C(-0.5)), __x);
    const __om_sine_cosine __turn = __om_sin_cos_pi(
        __om_mul(__offset, __om_mul(2, __om_trapezoid_density)));
    const __om_real __growth =
        __om_exp(__om_mul(__y, __om_mul(2, __om_trapezoid_reach)));
    const __om_real __a = __om_fma(__growth, __turn.__cos, 1);
    const __om_real __b = __om_mul(__growth, __turn.__sin);
    const __om_scaled_complex __gaussian = __om_gaussian(__x, __y);
    const __om_real __share = __om_div(__om_pow2(__gaussian.__exponent + 1),
                                       __om_fma(__a, __a, __om_mul(__b, __b)));
    __OM_LOCAL(__residue) = __om_cmul_plain(
        __gaussian.__value,
        __om_make_complex(__om_mul(__a, __share), __om_mul(__b, __share)));
  }
  return __om_make_complex(__om_fma(__y, __re, __residue.__re),
                           __om_fma(__x, __im, __residue.__im));
}

/* w(x + iy) for finite x, y >= 0. */
__OM_OUTLINE __om_complex __om_faddeeva_kernel(__om_real __x, __om_real __y) {
  const __om_real __norm = __om_fma(__x, __x, __om_mul(__y, __y));
  if (__norm < __OM_C(0.25))
    return __om_faddeeva_centre(__x, __y);
  if (__norm < __om_faddeeva_far)
    return __om_faddeeva_trapezoid(__x, __y);
  const __om_real __unit =
      __norm < __OM_PICK(0x1p100f, 0x1p900) ? 1 : __OM_PICK(0x1p-70f, 0x1p-600);
  const __om_real __u = __om_mul(__x, __unit), __v = __om_mul(__y, __unit);
  const __om_complex __wing = __om_faddeeva_wing(__u, __v, __unit == 1 ? 1 : 0);
  __om_complex __w = {__om_mul(__om_mul(__v, __wing.__re), __unit),
                      __om_mul(__om_mul(__u, __wing.__im), __unit)};
  if (__OM_UNLIKELY(__y < __om_faddeeva_thin)) {
    const __om_scaled __core = __om_exp_pair(__om_gaussian_exponent(__x, 0));
    __w.__re =
        __om_add(__w.__re, __om_scale(__core.__value.__hi, __core.__exponent));
  }
  return __w;
}

#endif
