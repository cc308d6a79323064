/* cerf and cerfc: the error function and its complement, of a complex number.
 *
 * Method   erfc(z) = exp(-z^2) w(iz) in the right half-plane, with the
 *          Gaussian's exponent applied last; 1 or 2 less that for the rest, and
 *          erfc_zeros.h where this cancels. Inside the unit circle, the Taylor
 *          series of erf.
 * Special  Both commute with conj, erf is odd, and on the axes the constant
 *          part is exact. erf(+inf + iy) = 1 for a finite y. erf(x + i inf) is
 *          i inf for x = 0, NaN for an infinite x, and else NaN + i inf.
 * Error    Relative to the modulus: at most 8 times that of erfc(z).
 */
#if !defined(__OM_SPECIAL_CERF_H)
#define __OM_SPECIAL_CERF_H

#include "erfc_zeros.h"
#include "faddeeva_kernel.h"

#define __om_minus_erfc __OM(minus_erfc)
#define __om_cerf __OM(cerf)
#define __om_cerfc __OM(cerfc)

#define __OM_BODY "../special/cerf.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* c - erfc(x + iy) for x, y >= 0 or NaN, and c = 0, 1 or 2. */
__OM_OUTLINE __om_complex __om_minus_erfc(__om_real __c, __om_real __x,
                                          __om_real __y) {
  const __om_real __nan = __om_quiet_nan();
  const __om_real __norm = __om_fma(__x, __x, __om_mul(__y, __y));
  __om_complex __result;
  if (__OM_UNLIKELY(!__om_isfinite(__x) || !__om_isfinite(__y))) {
    if (__om_isnan(__norm) || __x == __y)
      return __om_make_complex(__nan, __nan);
    __OM_LOCAL(__result) = __om_isinf(__x)
                               ? __om_make_complex(-__om_sub(0, __c), 0)
                               : __om_make_complex(__nan, __y);
  } else if (__norm < 1) {
    const __om_complex __factors = __om_erf_series(__x, __y);
    __OM_LOCAL(__result) =
        __om_make_complex(__om_fma(__x, __factors.__re, __om_sub(__c, 1)),
                          __om_mul(__y, __factors.__im));
  } else {
    const __om_scaled_complex __gaussian = __om_gaussian(__x, __y);
    /* Far out, w falls as 1 / z: keep it normal, in case of flush-to-zero. */
    const int __lift = __om_max(__x, __y) > __om_pow2(__OM_BIAS - 8) ? 32 : 0;
    __om_complex __w = __om_faddeeva_kernel(__om_mul(__y, __om_pow2(-__lift)),
                                            __om_mul(__x, __om_pow2(-__lift)));
    __w.__im = -__w.__im;
    const __om_complex __erfc =
        __om_complex_ldexp(__om_cmul_plain(__gaussian.__value, __w),
                           __gaussian.__exponent - __lift);
    __OM_LOCAL(__result) =
        __om_make_complex(-__om_sub(__erfc.__re, __c), -__erfc.__im);
    if (__OM_UNLIKELY(__om_has_cancelled(__result, __om_make_complex(__c, 0))))
      __OM_LOCAL(__result) = __om_erfc_deficit(__c, __x, __y);
  }
  return __om_make_complex(__x == 0 ? __om_sub(__c, 1) : __result.__re,
                           __y == 0 ? 0 : __result.__im);
}

__OM_FN __om_complex __om_cerf(__om_complex __z) {
  const __om_complex __erf =
      __om_minus_erfc(1, __om_fabs(__z.__re), __om_fabs(__z.__im));
  return __om_make_complex(__om_flip_sign(__erf.__re, __z.__re),
                           __om_flip_sign(__erf.__im, __z.__im));
}

__OM_FN __om_complex __om_cerfc(__om_complex __z) {
  const int __left = __z.__re < 0;
  const __om_complex __rest =
      __om_minus_erfc(__left ? 2 : 0, __om_fabs(__z.__re), __om_fabs(__z.__im));
  return __om_make_complex(__left ? __rest.__re : -__rest.__re,
                           __om_flip_sign(-__rest.__im, __z.__im));
}

#endif
