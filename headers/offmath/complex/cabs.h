/* cabs: the modulus, and the squared modulus that other functions start from.
 *
 * Method   The root of the sum of squares, scaled if that is out of range.
 * Special  An infinite part gives +inf, even beside a NaN.
 * Error    The root halves the 2u of the sum and adds half an ulp: 1.5 ulp.
 */
#if !defined(__OM_COMPLEX_CABS_H)
#define __OM_COMPLEX_CABS_H

#include "../target/estimate.h"
#include "../target/normal.h"
#include "basic.h"

#define __om_sum_of_squares __OM(sum_of_squares)
#define __om_is_moderate __OM(is_moderate)
#define __om_moderating_exponent __OM(moderating_exponent)
#define __om_cabs __OM(cabs)

#define __OM_BODY "../complex/cabs.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_sum_of_squares(__om_real __x, __om_real __y) {
  return __om_fma(__x, __x, __om_mul(__y, __y));
}

/* Whether |x| is within 2^-64..2^121 (float) or 2^-512..2^1017 (double). */
__OM_FN int __om_is_moderate(__om_real __x) {
  return __om_in_range(__x, __OM_PICK(0x1p-64f, 0x1p-512));
}

/* An even n that brings the larger part of (x + iy) * 2^n within 2^-50..2^50
 * (float) or 2^-450..2^450 (double). */
__OM_FN int __om_moderating_exponent(__om_real __x, __om_real __y) {
  const __om_real __larger = __om_max(__om_fabs(__x), __om_fabs(__y));
  return __larger > __OM_PICK(0x1p49f, 0x1p449)     ? __OM_PICK(-80, -600)
         : __larger < __OM_PICK(0x1p-50f, 0x1p-450) ? __OM_PICK(100, 640)
                                                    : 0;
}

/* With the chip's estimates, all of the float one can leave a loop. Elsewhere a
 * root has a slow path for zero, and so waits for the test. */
__OM_FN __om_real __om_cabs(__om_complex __z) {
  const int __movable = __OM_PICK(__OM_TRUST_SEEDS, 0);
  const __om_real __square = __om_sum_of_squares(__z.__re, __z.__im);
  const __om_real __early = __movable ? __om_sqrt_normal(__square) : 0;
  if (__OM_LIKELY(__om_is_moderate(__square)))
    return __movable ? __early : __om_sqrt_normal(__square);
  if ((__om_to_bits(__z.__re) | __om_to_bits(__z.__im)) << 1 == 0)
    return 0;
  const int __n = __om_moderating_exponent(__z.__re, __z.__im);
  const __om_complex __scaled = __om_cscale(__z, __om_pow2(__n));
  const __om_real __sum = __om_sum_of_squares(__scaled.__re, __scaled.__im);
  const __om_real __root =
      __movable ? __om_sqrt_movable(__sum) : __om_sqrt(__sum);
  return __om_select(__om_cisinf(__z), __om_infinity(),
                     __om_mul(__root, __om_pow2(-__n)));
}

#endif
