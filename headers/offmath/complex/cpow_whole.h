/* The part of cpow that takes a small whole exponent n.
 *
 * Method   Binary powering from the top bit, then the reciprocal if n < 0.
 * Special  On an axis or a diagonal, a part that is zero comes out exactly so.
 * Error    Of the modulus: 2u for each factor of z after the first, and 3u for
 *          the reciprocal. That is within cpow's 4 ulp for each factor.
 */
#if !defined(__OM_COMPLEX_CPOW_WHOLE_H)
#define __OM_COMPLEX_CPOW_WHOLE_H

#include "dot.h"

/* Up to here, a power of a number within 1/2..2 is a normal float. */
#define __OM_LARGEST_PRODUCT 100

#define __om_cpow_product __OM(cpow_product)
#define __om_cnorm __OM(cnorm)
#define __om_crecip_plain __OM(crecip_plain)
#define __om_cexponent __OM(cexponent)
#define __om_cldexp __OM(cldexp)
#define __om_cpow_product_wide __OM(cpow_product_wide)

#define __OM_BODY "../complex/cpow_whole.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* z^|n| for a non-zero n. Only a square can cancel on a diagonal, so the other
 * products may be plain. */
__OM_FN __om_complex __om_cpow_product(__om_complex __z, int __n) {
  const __om_u32 __count = __om_unsigned_abs(__n);
  __om_complex __p = {__z.__re, __z.__im};
  for (int __bit = 62 - __om_clz64(__count); __bit >= 0; --__bit) {
    __OM_LOCAL(__p) =
        __om_make_complex(__om_dot(__p.__re, __p.__re, -__p.__im, __p.__im),
                          __om_mul(__om_add(__p.__re, __p.__re), __p.__im));
    if (__count >> __bit & 1)
      __OM_LOCAL(__p) = __om_cmul_plain(__p, __z);
  }
  return __p;
}

__OM_FN __om_real __om_cnorm(__om_complex __z) {
  return __om_fma(__z.__re, __z.__re, __om_mul(__z.__im, __z.__im));
}

__OM_FN __om_complex __om_crecip_plain(__om_complex __z) {
  const __om_real __norm = __om_cnorm(__z);
  return __om_make_complex(__om_div(__z.__re, __norm),
                           __om_div(-__z.__im, __norm));
}

/* The e for which the larger part of z / 2^e is within 1/2..1. */
__OM_FN int __om_cexponent(__om_complex __z) {
  const __om_real __big = __om_max(__om_fabs(__z.__re), __om_fabs(__z.__im));
  return __om_unpack(__big).__exponent + 1;
}

__OM_FN __om_complex __om_cldexp(__om_complex __z, int __e) {
  return __om_make_complex(__om_scale(__z.__re, __e),
                           __om_scale(__z.__im, __e));
}

/* z^n for any finite z but zero, with the exponents kept apart. */
__OM_FN __om_complex __om_cpow_product_wide(__om_complex __z, int __n) {
  const int __of_z = __om_cexponent(__z);
  const __om_complex __p = __om_cpow_product(__om_cldexp(__z, -__of_z), __n);
  const int __of_p = __om_cexponent(__p);
  const __om_complex __fraction = __om_cldexp(__p, -__of_p);
  if (__n < 0)
    return __om_cldexp(__om_crecip_plain(__fraction), __n * __of_z - __of_p);
  return __om_cldexp(__fraction, __n * __of_z + __of_p);
}

#endif
