/* The angle of a point, as an estimate, a rough value and a big number.
 *
 * Method   With n <= d the sizes of the coordinates and c the multiple of 1/64
 *          nearest to n / d, atan(n / d) = atan(c) + atan(t), where
 *          t = (n - c d) / (d + c n) and |t| < 2^-6.99. The slow path turns the
 *          point back by the portable atan2, and adds the angle that is left.
 * Error    All is summed exactly but t^3 P(t^2), where P is near -1/3. In units
 *          of u |t|^3, the cube's two roundings cost 0.67, P's rounding 0.26
 *          and its fit 0.2, and the sum and the test 0.34 each: under 2 in all.
 *          The rest is under 2^-95 of the result.
 */
#if !defined(__OM_CR_ATAN_KERNEL_H)
#define __OM_CR_ATAN_KERNEL_H

#include "../coefficients/cr_atan.h"
#include "../real/atan2.h"
#include "big_sin.h"
#include "estimate.h"
#include "rough.h"

#define __OM_BODY "../cr/atan_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* The angle of (x, y) for y >= 0. The larger coordinate is within 2^+-400, and
 * so is y unless it is zero. */
__OM_FN __om_cr_estimate __om_cr_angle_of(double __y, double __x) {
  __OM_FOLDS_WITH(__y + __x);
  const int __steep = __y > __om_fabs(__x), __left = __om_signbit(__x);
  const double __n = __steep ? __om_fabs(__x) : __y,
               __d = __steep ? __y : __om_fabs(__x);
  /* The factor is a little low, so that c is 0 unless n >= d / 128. That makes
   * the numerator exact. The shift leaves the sixty-fourths in the low word. */
  const double __shifted = __om_fma(__om_mul(__n, 0x1.fffep-1),
                                    __om_cr_crude_inverse(__d), 0x1.8p46);
  const double __c = __om_sub(__shifted, 0x1.8p46);
  const __om_u32 __cell = (__om_u32)__om_to_bits(__shifted);
  const __om_pair __row = __om_cr_atan_table(__cell < 64 ? __cell : 64);
  const double __numerator = __om_fma(-__c, __d, __n);
  const __om_pair __divisor = __om_fast_two_fma(__c, __n, __d);
  const double __inverse = __om_cr_inverse(__divisor.__hi);
  const double __t = __om_mul(__numerator, __inverse);
  const double __t_lo =
      __om_mul(__om_fma(-__t, __divisor.__lo,
                        __om_fma(-__t, __divisor.__hi, __numerator)),
               __inverse);

  /* The angle is the size of atan(n / d) plus so many quarter turns. */
  const double __quarters = __steep ? (__left ? 1 : -1) : (__left ? -2 : 0);
  const __om_pair __head = __om_fast_two_sum(
      __om_fma(__quarters, __om_cr_half_pi_coarse, __row.__hi), __t);
  const double __square = __om_mul(__t, __t), __cube = __om_mul(__square, __t);
  const double __small =
      __om_add(__om_add(__head.__lo,
                        __om_fma(__quarters, __om_cr_half_pi_rest, __row.__lo)),
               __om_fma(-__square, __t_lo, __t_lo));
  const __om_cr_estimate __e = {
      {__head.__hi, __om_fma(__cube, __om_cr_atan_tail(__square), __small)},
      __om_fma(__om_fabs(__head.__hi), 0x1p-42, __om_fabs(__cube)),
      0x1p-52,
      __steep != __left ? 0x80000000u : 0,
      1};
  return __e;
}

/* The angle within 2^-38.9, for y >= 0 and a point other than the origin. */
__OM_FN double __om_cr_rough_angle(double __y, double __x, int __steep) {
  __OM_FOLDS_WITH(__y + __x);
  const int __left = __om_signbit(__x);
  const double __t =
      __om_cr_rough_divide(__steep ? -__x : __om_flip_sign(__y, __x),
                           __steep ? __y : __om_fabs(__x));
  return __om_fma(__t, __om_cr_rough_atan_ratio(__om_mul(__t, __t)),
                  __steep  ? __om_half_pi
                  : __left ? __om_pi
                           : 0);
}

/* Replaces y by the angle of (x, y), within a relative 2^-245. Spoils x. */
__OM_COLD void __om_big_angle(__om_big *__y, __om_big *__x) {
  __OM_SCRATCH(__om_big, __sin, 3);
  __om_big *const __cos = __sin + 1, *const __t = __sin + 2;
  const double __near =
      __om_atan2_f64(__om_big_round(__y, 53), __om_big_round(__x, 53));
  const __om_u32 __quadrant = __om_big_reduce(__t, __near);
  __om_big_sin(__sin, __t, __quadrant);
  __om_big_sin(__cos, __t, __quadrant + 1);
  __sin->__negative ^= __om_signbit(__near);

  __om_big_mul(__t, __x, __sin);
  __om_big_negate(__t);
  __om_big_mul(__x, __x, __cos);
  __om_big_mul(__sin, __y, __sin);
  __om_big_mul(__y, __y, __cos);
  __om_big_add(__x, __x, __sin);
  __om_big_add(__y, __y, __t);
  __om_big_divide(__y, __x);

  /* atan(t) = t - t^3 / 3, for |t| < 2^-50. */
  __om_big_mul(__t, __y, __y);
  __om_big_mul(__t, __t, __y);
  __om_big_mul_constant(__t, __t, __OM_BIG_THIRD);
  __om_big_negate(__t);
  __om_big_add(__y, __y, __t);
  __om_big_add_real(__y, __y, __near);
}

#endif
