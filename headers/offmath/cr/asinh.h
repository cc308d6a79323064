/* asinh, acosh and atanh, correctly rounded.
 *
 * Method   log(x + sqrt(x^2 +- 1)) and log((1 + x) / (1 - x)) / 2.
 * Special  asinh and acosh take the slow path from 2^500 on.
 * Error    The estimates have the bound of log_kernel.h and an absolute 2^-98,
 *          and their results are over 2^-27. So are those of the slow path,
 *          which therefore keeps 220 bits.
 */
#if !defined(__OM_CR_ASINH_H)
#define __OM_CR_ASINH_H

#include "../real/asinh.h"
#include "../real/atanh.h"
#include "big_exp.h"
#include "entry.h"
#include "log_kernel.h"

#define __om_cr_asinh __OM(cr_asinh)
#define __om_cr_acosh __OM(cr_acosh)
#define __om_cr_atanh __OM(cr_atanh)

#define __OM_BODY "../cr/asinh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* For x >= 0, and c = 1 or -1. */
__OM_FN __om_cr_estimate __om_cr_area(double __x, double __c) {
  const __om_pair __root = __om_cr_root(__om_cr_square_plus(__x, __c));
  return __om_cr_only_if(
      __om_cr_log_of_inexact(__om_pair_add_real(__root, __x)),
      __om_is_within(__x, 0x1p500));
}

__OM_FN void __om_big_area(__om_big *__y, double __x, double __c) {
  __om_big_root_of_squares(__y, __x, 1, __c);
  __om_big_add_real(__y, __y, __x);
  __om_big_log(__y);
}

__OM_FN __om_cr_estimate __om_cr_asinh_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  return __om_cr_signed(__om_cr_area(__om_fabs(__x), 1), __x);
}

__OM_FN __om_cr_rough __om_cr_asinh_rough(float __x) {
  return __om_cr_rough_of(__om_asinh_f64((double)__x));
}

__OM_COLD double __om_cr_asinh_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_isfinite(__x) || __om_is_within(__x, 0x1p-27))
    return __x;
  __om_big_area(__y, __om_fabs(__x), 1);
  __y->__negative = __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_acosh_estimate(double __x) {
  return __om_cr_only_if(__om_cr_area(__x, -1), __x > 1);
}

__OM_FN __om_cr_rough __om_cr_acosh_rough(float __x) {
  return __om_cr_rough_of(__om_acosh_f64((double)__x));
}

__OM_COLD double __om_cr_acosh_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_isfinite(__x) || __x <= 1)
    return __om_acosh_f64(__x);
  __om_big_area(__y, __x, -1);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_atanh_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  const double __size = __om_fabs(__x);
  const __om_cr_estimate __e = __om_cr_log_of_inexact(__om_cr_divide(
      __om_fast_two_sum(1, __size), __om_fast_two_sum(1, -__size)));
  return __om_cr_only_if(__om_cr_signed(__om_cr_scaled(__e, -1), __x),
                         __om_is_within(__x, 1));
}

__OM_FN __om_cr_rough __om_cr_atanh_rough(float __x) {
  return __om_cr_rough_of(__om_atanh_f64((double)__x));
}

__OM_COLD double __om_cr_atanh_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_within(__x, 1))
    return __om_atanh_f64(__x);
  __om_big_set(__y, __om_mul(__om_fabs(__x), 2));
  __om_big_set(__y + 1, -__om_fabs(__x));
  __om_big_add_real(__y + 1, __y + 1, 1);
  __om_big_divide(__y, __y + 1);
  __om_big_log1p(__y);
  __y->__exponent -= 1;
  __y->__negative = __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(asinh)
__OM_CR_UNARY(acosh)
__OM_CR_UNARY(atanh)

#endif
