/* The phase or the exponent of Debye's expansions, for a float of large order.
 *
 * Method   At order 2^32 each needs 60 bits, more than a pair has. But each is
 *          stationary in its angle a < 2, so a pair serves for that, and only
 *          these are summed, with 30 bits after the point:
 *
 *   J, Y, oscillating   nu a - x (1 - cos a) - nu pi / 2, modulo 2 pi
 *   J, Y                x sinh a - nu a
 *   I, K                x cosh a - nu a
 */
#if !defined(__OM_SPECIAL_DEBYE_FIXED_H)
#define __OM_SPECIAL_DEBYE_FIXED_H

#include "../real/sincos_reduce.h"
#include "bessel_kinds.h"

/* Beyond this cap only the amplitude and the phase still depend on x. */
#define __om_debye_cap __OM_PICK(0x1p62f, 0x1p400)

/* The values of `oscillates`. */
#define __OM_DEBYE_EXPONENT 0
#define __OM_DEBYE_PHASE 1

#define __OM_BODY "../special/debye_fixed.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 32

__OM_FN __om_u64 __om_to_fixed(__om_pair __a, float __unit) {
  return (__om_u64)((__om_i64)__om_mul(__a.__hi, __unit) +
                    (__om_i64)__om_mul(__a.__lo, __unit));
}

__OM_FN __om_pair __om_from_fixed(__om_i64 __n) {
  const float __hi = (float)__n;
  return __om_pair_scale(__om_make_pair(__hi, (float)(__n - (__om_i64)__hi)),
                         0x1p-30f);
}

/* sinh(a) / a, or if `even` 2 |1 - cosh a| / a^2 or its circular twin, with 63
 * bits after the point. */
__OM_FN __om_u64 __om_fixed_series(__om_u64 __half_a, int __even,
                                   int __oscillates) {
  const __om_u64 __one = (__om_u64)1 << 63;
  __om_u64 __series = __one;
  __OM_ROLLED
  for (int __k = 23 + __even; __k > 2; __k -= 2) {
    const __om_u64 __rest =
        __om_mul_high64(__om_mul_high64(__half_a, __half_a), __series) /
        (__om_u32)(__k * (__k - 1)) * 4;
    __series = __oscillates ? __one - __rest : __one + __rest;
  }
  return __series;
}

__OM_COLD __om_pair __om_debye_fixed(int __modified, int __oscillates,
                                     float __nu_hi, float __nu_lo, float __x,
                                     float __a_hi, float __a_lo) {
  /* The caller's angle is that of the capped x. */
  const __om_pair __a =
      __om_pair_scale(__om_make_pair(__a_hi, __a_lo),
                      __om_min(__om_div(__om_debye_cap, __x), 1));
  const int __even = __modified || __oscillates;
  const __om_u64 __half_a = 2 * __om_to_fixed(__a, 0x1p62f);
  const __om_u64 __series = __om_fixed_series(__half_a, __even, __oscillates);
  const __om_u64 __nu =
      __om_to_fixed(__om_make_pair(__nu_hi, __nu_lo), 0x1p30f);
  const __om_u64 __whole =
      __om_to_fixed(__om_exactly(__oscillates ? 0 : __x), 0x1p30f);
  const __om_u64 __factor =
      __even ? __om_to_fixed(__om_two_product(__x, __a.__hi), 0x1p30f) +
                   __om_to_fixed(__om_two_product(__x, __a.__lo), 0x1p30f)
             : 2 * __whole;
  const __om_u64 __excess = __om_mul_high64(
      __half_a, 2 * (__nu - __om_mul_high64(__factor, __series)));
  const __om_i64 __sum =
      __oscillates
          ? (int)(__om_mul_high64(__excess, __om_two_over_pi_window(64)) - __nu)
          : (__om_i64)((__modified ? __whole : 0) - __excess);
  return __om_pair_mul(__om_from_fixed(__sum),
                       __oscillates ? __om_half_pi_pair : __om_exactly(1));
}

#endif
