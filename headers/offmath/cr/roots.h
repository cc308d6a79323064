/* cbrt, rsqrt and hypot, correctly rounded.
 *
 * Method   One Newton step from a root that is good to an ulp or two, with the
 *          residual taken exactly.
 * Special  Arguments beyond 2^+-900, for hypot 2^+-400, take the slow path. So
 *          do the halfway cases of hypot: see __om_big_round.
 * Error    The estimates are good to 2^-99. A power of a halfway case has at
 *          most 162 bits, so no other root is within 2^-165 of one.
 */
#if !defined(__OM_CR_ROOTS_H)
#define __OM_CR_ROOTS_H

#include "../real/cbrt.h"
#include "../real/hypot.h"
#include "../real/rsqrt.h"
#include "big_exp.h"
#include "entry.h"

#define __om_cr_cbrt __OM(cr_cbrt)
#define __om_cr_rsqrt __OM(cr_rsqrt)
#define __om_cr_hypot __OM(cr_hypot)

#define __OM_BODY "../cr/roots.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN __om_cr_estimate __om_cr_cbrt_estimate(double __x) {
  if (__OM_UNLIKELY(__om_to_bits(__x) << 1 == 0))
    return __om_cr_itself(__x);
  const double __root = __om_cbrt_f64(__x);
  const __om_pair __square = __om_two_product(__root, __root);
  const double __miss =
      __om_fma(-__square.__lo, __root, __om_fma(-__square.__hi, __root, __x));
  const __om_pair __y = {
      __root, __om_mul(__miss, __om_cr_inverse(__om_mul(__square.__hi, 3)))};
  return __om_cr_within(__y, __root, 0x1p-99,
                        __om_in_binades(__om_fabs(__x), -900, 900));
}

__OM_FN __om_cr_rough __om_cr_cbrt_rough(float __x) {
  return __om_cr_rough_of(__om_cbrt_f64((double)__x));
}

__OM_COLD double __om_cr_cbrt_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_finite_nonzero(__x))
    return __om_cbrt_f64(__x);
  __om_big_set(__y, __x);
  __om_big_log(__y);
  __om_big_mul_constant(__y, __y, __OM_BIG_THIRD);
  __om_big_exp(__y);
  __y->__negative = __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_rsqrt_estimate(double __x) {
  const double __seed = __om_cr_inverse_root(__x);
  const __om_pair __root = __om_two_product(__x, __seed);
  const double __miss =
      __om_fma(-__root.__lo, __seed, __om_fma(-__root.__hi, __seed, 1));
  const __om_pair __y = {__seed, __om_mul(__miss, __om_mul(__seed, 0.5))};
  return __om_cr_within(__y, __seed, 0x1p-99, __om_in_binades(__x, -900, 900));
}

__OM_FN __om_cr_rough __om_cr_rsqrt_rough(float __x) {
  return __om_cr_roughly(__om_cr_inverse_root((double)__x),
                         __om_cr_is_positive(__x));
}

__OM_COLD double __om_cr_rsqrt_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_finite_nonzero(__x) || __om_signbit(__x))
    return __om_rsqrt_f64(__x);
  __om_big_set(__y, __x);
  __om_big_inverse_root(__y, __y, 2);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_hypot_estimate(double __x, double __y) {
  const __om_pair __sum =
      __om_pair_add(__om_two_product(__x, __x), __om_two_product(__y, __y));
  const __om_pair __root = __om_cr_root(__sum);
  return __om_cr_within(
      __root, __root.__hi, 0x1p-99,
      __om_in_binades(__sum.__hi, -800, 800) |
          ((__om_to_bits(__x) | __om_to_bits(__y)) << 1 == 0));
}

__OM_FN __om_cr_rough __om_cr_hypot_rough(float __x, float __y) {
  return __om_cr_rough_of(__om_cr_rough_root(
      __om_fma((double)__x, (double)__x, __om_mul((double)__y, (double)__y))));
}

__OM_COLD double __om_cr_hypot_slow(double __x, double __y, int __digits) {
  __OM_SCRATCH(__om_big, __z, 1);
  if (!__om_is_finite_nonzero(__x) || !__om_is_finite_nonzero(__y))
    return __om_hypot_f64(__x, __y);
  __om_big_root_of_squares(__z, __x, __y, 1);
  return __om_big_round(__z, __digits);
}

__OM_CR_UNARY(cbrt)
__OM_CR_UNARY(rsqrt)
__OM_CR_BINARY(hypot)

#endif
