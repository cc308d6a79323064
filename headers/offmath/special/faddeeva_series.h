/* The two series of the Faddeeva function and of erf.
 *
 * Method   Near the origin the Taylor series of erf, and far from it the
 *          asymptotic series.
 * Error    Each sum is a real multiple of x or of y, so a small part keeps its
 *          own relative accuracy.
 */
#if !defined(__OM_SPECIAL_FADDEEVA_SERIES_H)
#define __OM_SPECIAL_FADDEEVA_SERIES_H

#include "gaussian.h"

#define __om_odd_series __OM(odd_series)
#define __om_faddeeva_wing __OM(faddeeva_wing)
#define __om_erf_series __OM(erf_series)
#define __om_faddeeva_centre __OM(faddeeva_centre)

#define __OM_BODY "../special/faddeeva_series.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* What each part of u is multiplied by in u P(u^2), for a series P of the
 * table, given Re(u^2) and |u|^2. Real arithmetic suffices: P is divided by the
 * quadratic whose roots are u^2 and its conjugate. */
__OM_FN __om_complex __om_odd_series(int __first, int __count,
                                     __om_real __re_square, __om_real __norm) {
  const __om_real __sum = __om_add(__re_square, __re_square);
  const __om_real __product = __om_mul(__norm, __norm);
  __om_real __b0 = 0, __b1 = 0;
  for (int __k = __first + __count - 1; __k > __first; --__k) {
    const __om_real __c = __OM_READ(__om_odd_series_table)[__k];
    const __om_real __b =
        __om_fma(__sum, __b0, __om_fma(-__product, __b1, __c));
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

/* w(x + iy) near the origin. */
__OM_FN __om_complex __om_faddeeva_centre(__om_real __x, __om_real __y) {
  const __om_complex __erf = __om_erf_series(__y, __x);
  const __om_scaled_complex __gaussian = __om_gaussian(__x, __y);
  const __om_complex __erfc = {__om_fma(-__y, __erf.__re, 1),
                               __om_mul(__x, __erf.__im)};
  return __om_complex_ldexp(__om_cmul_plain(__gaussian.__value, __erfc),
                            __gaussian.__exponent);
}

#endif
