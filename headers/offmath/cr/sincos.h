/* sin, cos, sincos and tan, correctly rounded.
 *
 * Method   See sin_kernel.h. A float is reduced by multiples of pi, in two
 *          parts, and takes one odd polynomial.
 * Error    The estimates have the kernel's bounds, and the tangent's relative
 *          bound is the sum of two. No float is within 2^-30 of a multiple of
 *          pi / 2, so below 2^30 its reduction is good to a relative 2^-47.
 */
#if !defined(__OM_CR_SINCOS_H)
#define __OM_CR_SINCOS_H

#include "../real/sincos.h"
#include "../real/tan.h"
#include "entry.h"
#include "sin_kernel.h"

#define __om_cr_sin __OM(cr_sin)
#define __om_cr_cos __OM(cr_cos)
#define __om_cr_sincos __OM(cr_sincos)
#define __om_cr_tan __OM(cr_tan)

#define __OM_BODY "../cr/sincos.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN __om_cr_estimate __om_cr_sin_of(__om_cr_angle __angle, double __x) {
  return __om_cr_only_if(__om_cr_signed(__om_cr_sine(__angle, 0), __x),
                         __om_isfinite(__x));
}

__OM_FN __om_cr_estimate __om_cr_cos_of(__om_cr_angle __angle, double __x) {
  return __om_cr_only_if(__om_cr_sine(__angle, 1), __om_isfinite(__x));
}

/* sin(x - k pi), negated if `odd` is. */
__OM_FN __om_cr_rough __om_cr_rough_sine(float __x, double __k, int __odd) {
  __OM_FOLDS_WITH(__x);
  const __om_pair __pi = __om_pi_pair;
  const double __r =
      __om_fma(-__k, __pi.__lo, __om_fma(-__k, __pi.__hi, (double)__x));
  const double __y = __om_mul(__r, __om_cr_rough_sin_ratio(__om_mul(__r, __r)));
  return __om_cr_roughly(__om_add_to_high_word(__y, (__om_u32)__odd << 31),
                         __om_is_within_f32(__x, 0x1p30f));
}

__OM_FN __om_cr_estimate __om_cr_sin_estimate(double __x) {
  return __om_cr_sin_of(__om_cr_reduce(__om_fabs(__x)), __x);
}

__OM_FN __om_cr_rough __om_cr_sin_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  const __om_whole __k = __om_nearest_whole((double)__x, __om_inv_pi);
  return __om_cr_rough_sine(__x, __k.__value, __k.__integer);
}

__OM_COLD double __om_cr_sin_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_finite_nonzero(__x))
    return __om_sin_f64(__x);
  __om_big_sin(__y, __y + 1, __om_big_reduce(__y + 1, __x));
  __y->__negative ^= __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_cos_estimate(double __x) {
  return __om_cr_cos_of(__om_cr_reduce(__om_fabs(__x)), __x);
}

__OM_FN __om_cr_rough __om_cr_cos_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  const __om_whole __k = __om_unshift(
      __om_add(__om_fma((double)__x, __om_inv_pi, 0.5), __om_integer_shift));
  return __om_cr_rough_sine(__x, __om_sub(__k.__value, 0.5), __k.__integer);
}

__OM_COLD double __om_cr_cos_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_finite_nonzero(__x))
    return __om_cos_f64(__x);
  __om_big_sin(__y, __y + 1, __om_big_reduce(__y + 1, __x) + 1);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_tan_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  const __om_cr_angle __angle = __om_cr_reduce(__om_fabs(__x));
  const __om_cr_estimate __sin = __om_cr_sin_of(__angle, __x),
                         __cos = __om_cr_cos_of(__angle, __x);
  const __om_pair __divisor = __om_cr_value(__cos);
  const __om_pair __y = __om_cr_divide(__om_cr_value(__sin), __divisor);
  /* The cosine's slack covers the division. */
  const double __size =
      __om_mul(__om_fma(__om_fabs(__y.__hi), __cos.__size, __sin.__size),
               __om_cr_crude_inverse(__divisor.__hi));
  return __om_cr_within(__y, __size, 0x1.4p-51, __sin.__valid);
}

__OM_FN __om_cr_rough __om_cr_tan_rough(float __x) {
  const __om_cr_rough __sin = __om_cr_sin_rough(__x);
  return __om_cr_roughly(
      __om_cr_rough_divide(__sin.__value, __om_cr_cos_rough(__x).__value),
      __sin.__valid);
}

__OM_COLD double __om_cr_tan_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 3);
  if (!__om_is_finite_nonzero(__x))
    return __om_tan_f64(__x);
  const __om_u32 __quadrant = __om_big_reduce(__y + 2, __x);
  __om_big_sin(__y, __y + 2, __quadrant);
  __om_big_sin(__y + 1, __y + 2, __quadrant + 1);
  __om_big_divide(__y, __y + 1);
  __y->__negative ^= __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(sin)
__OM_CR_UNARY(cos)
__OM_CR_UNARY(tan)

__OM_FN void __om_cr_sincos_f64(double __x, double *__sin, double *__cos) {
  const __om_cr_angle __angle = __om_cr_reduce(__om_fabs(__x));
  const __om_cr_estimate __s = __om_cr_sin_of(__angle, __x),
                         __c = __om_cr_cos_of(__angle, __x);
  *__sin = __OM_LIKELY(__om_cr_is_settled(__s)) ? __om_cr_rounded(__s)
                                                : __om_cr_sin_slow(__x, 53);
  *__cos = __OM_LIKELY(__om_cr_is_settled(__c)) ? __om_cr_rounded(__c)
                                                : __om_cr_cos_slow(__x, 53);
}

__OM_FN void __om_cr_sincos_f32(float __x, float *__sin, float *__cos) {
  *__sin = __om_cr_sin_f32(__x);
  *__cos = __om_cr_cos_f32(__x);
}

#endif
