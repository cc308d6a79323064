/* atan, atan2, asin and acos, correctly rounded.
 *
 * Method   See atan_kernel.h. asin and acos take the point on the unit circle.
 * Special  atan2 takes the slow path if its arguments are beyond 2^+-400.
 * Error    The estimates have the kernel's bound. The hardest cases of atan2
 *          are not known, so the slow path is not proved to be enough for it.
 */
#if !defined(__OM_CR_ATAN_H)
#define __OM_CR_ATAN_H

#include "../real/asin.h"
#include "atan_kernel.h"
#include "entry.h"

#define __om_cr_atan __OM(cr_atan)
#define __om_cr_atan2 __OM(cr_atan2)
#define __om_cr_asin __OM(cr_asin)
#define __om_cr_acos __OM(cr_acos)

#define __OM_BODY "../cr/atan.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN __om_cr_estimate __om_cr_atan_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  const __om_cr_estimate __e =
      __om_cr_angle_of(__om_capped_size(__x, 0x1p100), 1);
  return __om_cr_only_if(__om_cr_signed(__e, __x), __om_isfinite(__x));
}

__OM_FN __om_cr_rough __om_cr_atan_rough(float __x) {
  const double __y =
      __om_cr_rough_angle(__om_fabs((double)__x), 1, __om_fabs_f32(__x) > 1);
  return __om_cr_roughly(__om_copysign(__y, (double)__x),
                         __om_isfinite_f32(__x));
}

__OM_COLD double __om_cr_atan_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_finite_nonzero(__x))
    return __om_atan_f64(__x);
  __om_big_set(__y, __x);
  __om_big_set(__y + 1, 1);
  __om_big_angle(__y, __y + 1);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_atan2_estimate(double __y, double __x) {
  const double __height = __om_fabs(__y), __width = __om_fabs(__x);
  const int __valid =
      __om_in_binades(__height, -400, 400)
          ? __om_is_within(__x, 0x1p400)
          : (__om_to_bits(__height) == 0) & __om_in_binades(__width, -400, 400);
  return __om_cr_only_if(__om_cr_signed(__om_cr_angle_of(__height, __x), __y),
                         __valid);
}

__OM_FN __om_cr_rough __om_cr_atan2_rough(float __y, float __x) {
  const double __angle =
      __om_cr_rough_angle(__om_fabs((double)__y), (double)__x,
                          __om_fabs_f32(__y) > __om_fabs_f32(__x));
  /* The origin has given NaN, and an infinity either that or the limit. */
  return __om_cr_rough_of(__om_copysign(__angle, (double)__y));
}

__OM_COLD double __om_cr_atan2_slow(double __y, double __x, int __digits) {
  __OM_SCRATCH(__om_big, __z, 2);
  if (!__om_is_finite_nonzero(__x) || !__om_is_finite_nonzero(__y))
    return __om_atan2_f64(__y, __x);
  __om_big_set(__z, __y);
  __om_big_set(__z + 1, __x);
  __om_big_angle(__z, __z + 1);
  /* A subnormal y / x may be halfway, and the angle is then just below it. Any
   * other quotient is 2^-107 away, which this step does not cross. */
  if (__z->__exponent < -120) {
    __om_big_mul_real(__z + 1, __z, -0x1p-200);
    __om_big_add(__z, __z, __z + 1);
  }
  return __om_big_round(__z, __digits);
}

/* The root of 1 - x^2. */
__OM_FN __om_pair __om_cr_other_side(double __x) {
  const __om_pair __less = __om_cr_square_plus(__x, -1);
  return __om_cr_root(__om_make_pair(__om_fabs(__less.__hi), -__less.__lo));
}

/* Turns an angle on the unit circle by `step`, which is of the size of an ulp.
 */
__OM_FN __om_cr_estimate __om_cr_turned(__om_cr_estimate __e, double __step,
                                        double __x) {
  __e.__value.__lo =
      __om_add(__e.__value.__lo, __om_add_to_high_word(__step, __e.__step));
  __e.__error = 0x1.4p-52;
  __e.__valid = __om_to_bits(__om_fabs(__x)) <= __om_to_bits(1);
  return __e;
}

__OM_FN __om_cr_estimate __om_cr_asin_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  const double __size = __om_fabs(__x);
  const __om_pair __side = __om_cr_other_side(__x);
  return __om_cr_signed(__om_cr_turned(__om_cr_angle_of(__size, __side.__hi),
                                       __om_mul(-__size, __side.__lo), __x),
                        __x);
}

__OM_FN __om_cr_rough __om_cr_asin_rough(float __x) {
  const double __size = __om_fabs((double)__x);
  const double __y = __om_cr_rough_angle(
      __size, __om_cr_rough_root(__om_fma(-__size, __size, 1)),
      __om_fabs_f32(__x) > 0.70710678f);
  return __om_cr_roughly(__om_copysign(__y, (double)__x),
                         __om_is_within_f32(__x, 1) & __om_isfinite_f32(__x));
}

__OM_COLD double __om_cr_asin_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_finite_nonzero(__x) || __om_fabs(__x) > 1)
    return __om_asin_f64(__x);
  __om_big_set(__y, __x);
  __om_big_root_of_squares(__y + 1, 1, __x, -1);
  __om_big_angle(__y, __y + 1);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_acos_estimate(double __x) {
  const __om_pair __side = __om_cr_other_side(__x);
  return __om_cr_turned(__om_cr_angle_of(__side.__hi, __x),
                        __om_mul(__x, __side.__lo), __x);
}

__OM_FN __om_cr_rough __om_cr_acos_rough(float __x) {
  const double __side =
      __om_cr_rough_root(__om_fma(-(double)__x, (double)__x, 1));
  return __om_cr_roughly(__om_cr_rough_angle(__side, (double)__x,
                                             __om_fabs_f32(__x) < 0.70710678f),
                         __om_is_within_f32(__x, 1) & __om_isfinite_f32(__x));
}

__OM_COLD double __om_cr_acos_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_isfinite(__x) || __x >= 1 || __x < -1)
    return __om_acos_f64(__x);
  __om_big_root_of_squares(__y, 1, __x, -1);
  __om_big_set(__y + 1, __x);
  __om_big_angle(__y, __y + 1);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(atan)
__OM_CR_UNARY(asin)
__OM_CR_UNARY(acos)
__OM_CR_BINARY(atan2)

#endif
