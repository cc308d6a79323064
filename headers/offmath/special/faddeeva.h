/* faddeeva: w(z) = exp(-z^2) erfc(-iz).
 *
 * Method   See faddeeva_kernel.h. Below the real axis, 2 exp(-z^2) - w(-z),
 *          and faddeeva_zeros.h or erfc_zeros.h where that cancels.
 * Special  w(-conj(z)) = conj(w(z)). Zero at infinity, except for y = -inf:
 *          then +inf + 0i if x = 0, NaN if x is infinite, else +inf + NaN i.
 *          A part overflows only if its true value does.
 * Error    For y >= 0, relative to each part. Below, relative to the modulus,
 *          and at most 8 times that of the two terms.
 */
#if !defined(__OM_SPECIAL_FADDEEVA_H)
#define __OM_SPECIAL_FADDEEVA_H

#include "erfc_zeros.h"
#include "faddeeva_kernel.h"
#include "faddeeva_zeros.h"

#define __om_faddeeva_reflect __OM(faddeeva_reflect)
#define __om_faddeeva __OM(faddeeva)

#define __OM_BODY "../special/faddeeva.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* w(-x - iy), given w(x + iy), for finite x, y >= 0. */
__OM_OUTLINE __om_complex __om_faddeeva_reflect(__om_real __x, __om_real __y,
                                                __om_real __w_re,
                                                __om_real __w_im) {
  const __om_complex __mirror = {__w_re, __w_im};
  const __om_scaled_complex __gaussian = __om_gaussian(__x, __y);
  const __om_complex __twice =
      __om_complex_ldexp(__gaussian.__value, __gaussian.__exponent + 1);
  const __om_complex __w = {__om_sub(__twice.__re, __mirror.__re),
                            __om_sub(__twice.__im, __mirror.__im)};
  if (__OM_LIKELY(!__om_has_cancelled(__w, __mirror)))
    return __w;
  if (__om_fma(__x, __x, __om_mul(__y, __y)) < __om_faddeeva_zeros_end)
    return __om_faddeeva_near_zero(__x, __y);
  __om_complex __deficit = __om_erfc_deficit(2, __y, __x);
  __deficit.__im = -__deficit.__im;
  return __om_complex_ldexp(__om_cmul_plain(__gaussian.__value, __deficit),
                            __gaussian.__exponent);
}

__OM_FN __om_complex __om_faddeeva(__om_complex __z) {
  const __om_real __x = __om_fabs(__z.__re), __y = __om_fabs(__z.__im);
  const __om_real __nan = __om_quiet_nan();
  __om_complex __w = {0, 0};
  if (__OM_LIKELY(__om_isfinite(__x) && __om_isfinite(__y))) {
    __OM_LOCAL(__w) = __om_faddeeva_kernel(__x, __y);
    if (__z.__im < 0) {
      __OM_LOCAL(__w) = __om_faddeeva_reflect(__x, __y, __w.__re, __w.__im);
      __w.__im = -__w.__im;
    }
  } else if (__om_isnan(__x) || __om_isnan(__y)) {
    return __om_make_complex(__nan, __nan);
  } else if (__z.__im < 0) {
    __OM_LOCAL(__w) =
        __om_isfinite(__y)
            ? __om_make_complex(-__w.__re, 0)
            : __om_make_complex(__om_isinf(__x) ? __nan : __y, __nan);
  }
  __w.__im = __om_flip_sign(__x == 0 ? 0 : __w.__im, __z.__re);
  return __w;
}

#endif
