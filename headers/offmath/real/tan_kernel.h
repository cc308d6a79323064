/* The tangent of a reduced angle.
 *
 * Method   With the reduced angle r and v = 2 tan(r / 2), a short polynomial,
 *          tan(r) = v / (1 - v^2 / 4). An odd quadrant inverts the fraction.
 * Error    v - r is at most v / 19 and all else is done in pairs, which leaves
 *          under 0.35 ulp before the last rounding.
 */
#if !defined(__OM_REAL_TAN_KERNEL_H)
#define __OM_REAL_TAN_KERNEL_H

#include "../coefficients/sincos.h"
#include "angle.h"
#include "recip.h"

#define __om_angle_tan __OM(angle_tan)

#define __OM_BODY "../real/tan_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The tangent, negated if the sign bit of `sign` is set. */
__OM_FN __om_real __om_angle_tan(__om_angle __angle, __om_real __sign) {
  const __om_real __r = __angle.__rest.__hi, __lo = __angle.__rest.__lo;
  const __om_real __r2 = __om_mul(__r, __r);
  const __om_real __tail =
      __om_fma(__r, __om_half_tan_tail(__r2), __om_mul(__lo, __OM_C(0.25)));
  const __om_pair __v = __om_fast_two_sum(__r, __om_fma(__r2, __tail, __lo));
  const __om_real __quarter = __om_mul(__v.__hi, __OM_C(-0.25));
  __om_pair __w = __om_fast_two_fma(__quarter, __v.__hi, 1);
  __w.__lo = __om_fma(__om_add(__quarter, __quarter), __v.__lo, __w.__lo);

  const int __odd = __angle.__quadrant & 1;
  const __om_pair __top =
      __om_make_pair(__odd ? __w.__hi : __v.__hi, __odd ? __w.__lo : __v.__lo);
  const __om_pair __bottom =
      __om_make_pair(__odd ? __v.__hi : __w.__hi, __odd ? __v.__lo : __w.__lo);

  /* The correction squares the error of the reciprocal. */
  __om_real __inverse = __om_recip_seed_signed(__bottom.__hi);
#if __OM_BITS == 64
  __inverse =
      __om_fma(__inverse, __om_fma(-__bottom.__hi, __inverse, 1), __inverse);
#endif
  const __om_real __q = __om_mul(__top.__hi, __inverse);
  const __om_real __rest = __om_add(__om_fma(-__q, __bottom.__hi, __top.__hi),
                                    __om_fma(-__q, __bottom.__lo, __top.__lo));
  return __om_flip_sign(
      __om_fma(__rest, __inverse, __q),
      __om_from_high_word(__om_high_word(__sign) ^ __angle.__quadrant << 31));
}

#endif
