/* sinh, cosh and tanh, correctly rounded.
 *
 * Method   With m = exp(|x|) - 1, 2 sinh(x) = m + m / (m + 1), and
 *          tanh(x / 2) = m / (m + 2). Neither cancels.
 * Special  sinh and cosh take the slow path from 708 on.
 * Error    Each formula passes on at most the relative error of its exponential
 *          (see exp_kernel.h), and adds 2^-99.
 */
#if !defined(__OM_CR_SINH_H)
#define __OM_CR_SINH_H

#include "../real/sinhcosh.h"
#include "../real/tanh.h"
#include "big_exp.h"
#include "entry.h"
#include "exp_kernel.h"

#define __om_cr_sinh __OM(cr_sinh)
#define __om_cr_cosh __OM(cr_cosh)
#define __om_cr_tanh __OM(cr_tanh)

#define __OM_BODY "../cr/sinh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* m / (m + c) in place of m. */
__OM_FN void __om_big_share(__om_big *__m, __om_big *__spare, double __c) {
  __om_big_add_real(__spare, __m, __c);
  __om_big_divide(__m, __spare);
}

__OM_FN __om_cr_estimate __om_cr_sinh_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  const __om_pair __m =
      __om_pair_normalize(__om_cr_expm1_closely(__om_fabs(__x)));
  const __om_pair __sum =
      __om_pair_fast_add(__m, __om_cr_divide(__m, __om_pair_add_real(__m, 1)));
  const __om_cr_estimate __e =
      __om_cr_like_expm1(__sum, __om_is_within(__x, 708));
  return __om_cr_signed(__om_cr_scaled(__e, -1), __x);
}

__OM_FN __om_cr_rough __om_cr_sinh_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  const double __m =
      __om_cr_rough_power_less_one(__om_fabs((double)__x), __om_log2_e);
  const double __y =
      __om_mul(__om_fma(__m, __om_cr_inverse(__om_add(__m, 1)), __m), 0.5);
  return __om_cr_roughly(__om_copysign(__y, (double)__x),
                         __om_is_within_f32(__x, 89));
}

__OM_COLD double __om_cr_sinh_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 3);
  if (!__om_is_within(__x, 712))
    return __om_sinh_f64(__x);
  __om_big_set(__y, __om_fabs(__x));
  __om_big_expm1(__y);
  __om_big_mul_real(__y + 1, __y, 1);
  __om_big_share(__y + 1, __y + 2, 1);
  __om_big_add(__y, __y, __y + 1);
  __om_big_mul_real(__y, __y, __om_copysign(0.5, __x));
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_cosh_estimate(double __x) {
  const __om_cr_exp_parts __parts =
      __om_cr_exp_reduce(__om_exactly(__om_fabs(__x)), 0);
  const __om_pair __m = __om_pair_normalize(__om_cr_exp_closely(__parts));
  const __om_pair __lesser =
      __om_exactly(__om_pow2(-2 * __om_clamp(__parts.__k, 0, 100)));
  /* The terms may be in either order if k is 0. */
  const __om_pair __sum = __om_pair_add(__m, __om_cr_divide(__lesser, __m));
  __om_cr_estimate __e =
      __om_cr_within(__sum, __sum.__hi, 0x1p-77, __om_is_within(__x, 708));
  __e.__step = ((__om_u32)__parts.__k - 1) * __OM_BINADE;
  return __e;
}

__OM_FN __om_cr_rough __om_cr_cosh_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  const double __halved =
      __om_mul(__om_cr_rough_power((double)__x, __om_log2_e), 0.5);
  return __om_cr_roughly(__om_fma(__om_cr_inverse(__halved), 0.25, __halved),
                         __om_is_within_f32(__x, 89));
}

__OM_COLD double __om_cr_cosh_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_within(__x, 712))
    return __om_cosh_f64(__x);
  __om_big_set(__y, __x);
  __om_big_exp(__y);
  __om_big_inverse_root(__y + 1, __y, 1);
  __om_big_add(__y, __y, __y + 1);
  __y->__exponent -= 1;
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_tanh_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-27)))
    return __om_cr_itself(__x);
  /* From 20 on, the result rounds to 1. */
  const double __twice = __om_scale_normal(__om_capped_size(__x, 20), 1);
  const __om_pair __m = __om_pair_normalize(__om_cr_expm1_closely(__twice));
  const __om_pair __y = __om_cr_divide(__m, __om_pair_add_real(__m, 2));
  /* The absolute error is under 2^-78 * 2 (m + 1) / (m + 2)^2. */
  const double __size = __om_capped_size(__y.__hi, 0x1p-8);
  return __om_cr_signed(__om_cr_within(__y, __size, 0x1p-69, !__om_isnan(__x)),
                        __x);
}

__OM_FN __om_cr_rough __om_cr_tanh_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  const double __m =
      __om_cr_rough_power_less_one((double)__x, __om_cr_twice_log2_e);
  const double __y = __om_cr_rough_divide(__m, __om_add(__m, 2));
  return __om_cr_roughly(__om_copysign(__y, (double)__x),
                         __om_is_within_f32(__x, 256));
}

__OM_COLD double __om_cr_tanh_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 2);
  if (!__om_is_within(__x, 64))
    return __om_tanh_f64(__x);
  __om_big_set(__y, __om_mul(__om_fabs(__x), 2));
  __om_big_expm1(__y);
  __om_big_share(__y, __y + 1, 2);
  __y->__negative = __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(sinh)
__OM_CR_UNARY(cosh)
__OM_CR_UNARY(tanh)

#endif
