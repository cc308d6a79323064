/* normcdf: the standard normal distribution function, erfc(-x / sqrt(2)) / 2.
 *
 * Method   As erfc, with the exponent x^2 / 2 taken from x itself: through the
 *          rounded quotient its error would grow as x^2.
 * Special  normcdf(-inf) = +0, normcdf(+inf) = 1.
 * Error    That of erfc, and under 0.2 ulp for the rounding of the quotient.
 */
#if !defined(__OM_REAL_NORMCDF_H)
#define __OM_REAL_NORMCDF_H

#include "erfcx_kernel.h"

#define __om_normcdf __OM(normcdf)

#define __OM_BODY "../real/normcdf.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_normcdf(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  const __om_real __size = __om_fabs(__x);
  if (__OM_UNLIKELY(!(__size < __OM_PICK(14.25f, 38.5))))
    return __x < 0 ? 0 : __x > 0 ? 1 : __x;
  const __om_real __halved = __om_mul(__size, __OM_C(0.5));
  const __om_pair __a = __om_pair_mul_real(__om_sqrt2_pair, __halved);
  __om_pair __erfcx = __om_erfcx_kernel(__a.__hi);
  /* The derivative of erfcx is its square times -1.13 to -1.78. */
  __erfcx.__lo = __om_fma(__om_mul(__erfcx.__hi, __erfcx.__hi),
                          __om_mul(__a.__lo, __OM_C(-1.625)), __erfcx.__lo);
  const __om_real __tail =
      __om_erfc_tail(__om_two_product(__size, __halved),
                     __om_pair_scale(__erfcx, __OM_C(0.5)));
  return __x < 0 ? __tail : __om_sub(1, __tail);
}

#endif
