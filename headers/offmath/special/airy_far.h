/* Airy's functions far from the origin.
 *
 * Method   The asymptotic series in zeta = 2/3 |x|^(3/2), which are 9.7.5 to
 *          9.7.12 of the DLMF.
 * Error    A few roundings, and the absolute error of zeta, which is a pair.
 *          That reaches a few ulp at airy_phase_end.
 */
#if !defined(__OM_SPECIAL_AIRY_FAR_H)
#define __OM_SPECIAL_AIRY_FAR_H

#include "../coefficients/airy.h"
#include "../coefficients/erf.h"
#include "../coefficients/further.h"
#include "../real/recip.h"
#include "../real/sincos_kernel.h"
#include "exp_product.h"

#define __om_airy_far __OM(airy_far)

#define __OM_BODY "../special/airy_far.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#define __om_airy_phase_end __OM_PICK(0x1p15f, 0x1p34)

/* For |x| from airy_table_end to airy_phase_end. */
__OM_OUTLINE __om_real __om_airy_far(int __second, int __derivative,
                                     __om_real __x) {
  const __om_real __size = __om_fabs(__x);
  const __om_pair __root = __om_pair_sqrt(__om_exactly(__size));
  const __om_pair __zeta = __om_pair_normalize(__om_pair_mul(
      __om_pair_mul_real(__root, __om_add(__size, __size)), __om_third_pair));
  const __om_real __w = __om_recip_moderate(__zeta.__hi),
                  __w2 = __om_mul(__w, __om_copysign(__w, __x));
  __om_real __even = 0, __odd = 0;
  const int __terms = __OM_PICK(10, 22);
  for (int __k = __terms - 2; __k >= 0; __k -= 2) {
    __odd = __om_fma(__odd, __w2,
                     __OM_READ(__om_airy_terms)[__derivative * __terms + __k]);
    __even =
        __om_fma(__even, __w2,
                 __OM_READ(__om_airy_terms)[__derivative * __terms + __k + 1]);
  }
  __odd = __om_mul(__odd, __w);
  __even = __om_mul(__even, __w2);
  const __om_real __fourth_root = __om_sqrt(__root.__hi),
                  __c = __om_inv_sqrt_pi_pair.__hi;
  const __om_real __amplitude = __derivative ? __om_mul(__c, __fourth_root)
                                             : __om_div(__c, __fourth_root);
  if (__x > 0) {
    const __om_real __lead =
        __second
            ? __amplitude
            : __om_mul(__amplitude, __derivative ? -__OM_C(0.5) : __OM_C(0.5));
    const __om_real __side = __second ? 1 : -1;
    return __om_exp_product(
        __om_pair_scale(__zeta, __side),
        __om_fma(__lead, __om_fma(__odd, __side, __even), __lead));
  }
  /* Ai goes as cos(zeta - pi / 4). Bi is a quarter turn ahead, and a derivative
   * one behind. */
  __om_angle __phase = __om_reduce_angle_pair(
      __om_pair_sum(__zeta, __om_pair_scale(__om_pi_pair, -__OM_C(0.25))));
  __phase.__quadrant += (__om_u32)(__second - __derivative);
  const __om_sine_cosine __wave = __om_angle_sin_cos(__phase);
  return __om_mul(
      __amplitude,
      __om_add(__wave.__cos,
               __om_fma(__wave.__cos, __even, __om_mul(__wave.__sin, __odd))));
}

#endif
