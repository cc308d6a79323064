/* The Faddeeva function w(z) = exp(-z^2) erfc(-iz) in the first quadrant.
 *
 * Method   faddeeva_trapezoid.h, or faddeeva_series.h far from the origin and
 *          near it, where the rule and the residue would cancel in the
 *          imaginary part.
 * Error    Relative to each part: see those files.
 */
#if !defined(__OM_SPECIAL_FADDEEVA_KERNEL_H)
#define __OM_SPECIAL_FADDEEVA_KERNEL_H

#include "faddeeva_series.h"
#include "faddeeva_trapezoid.h"

#define __om_faddeeva_kernel __OM(faddeeva_kernel)

#define __OM_BODY "../special/faddeeva_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The |z|^2 from which the asymptotic series serves. */
#define __om_faddeeva_far __OM_PICK(64, 256)

/* There, the y below which exp(-x^2) may still show in the real part. */
#define __om_faddeeva_thin __OM_PICK(0x1p-40f, 0x1p-200)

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
