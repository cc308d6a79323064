/* exp, exp2, exp10 and expm1, correctly rounded.
 *
 * Method   See exp_kernel.h. The other bases multiply x by a logarithm first.
 *          A double tries the quick kernel, and then the close one, which also
 *          takes the ends of the range.
 * Special  exp10(23) and exp2(-1075) are halfway cases, and take the slow path.
 * Error    The estimates have the kernel's bounds. A change of base adds 2^-94.
 */
#if !defined(__OM_CR_EXP_H)
#define __OM_CR_EXP_H

#include "../real/exp.h"
#include "../real/exp10.h"
#include "../real/exp2.h"
#include "../real/expm1.h"
#include "big_exp.h"
#include "entry.h"
#include "exp_kernel.h"

#define __om_cr_exp __OM(cr_exp)
#define __om_cr_exp2 __OM(cr_exp2)
#define __om_cr_exp10 __OM(cr_exp10)
#define __om_cr_expm1 __OM(cr_expm1)

#define __OM_BODY "../cr/exp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* Below its negative, the exponential rounds to zero. */
#define __om_cr_exp_limit 746

__OM_FN __om_cr_estimate __om_cr_exp_estimate(double __x) {
  return __om_cr_exp_quickly(__om_cr_exp_reduce(__om_exactly(__x), 0),
                             __om_is_within(__x, 708));
}

__OM_FN __om_cr_rough __om_cr_exp_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_roughly(__om_cr_rough_power((double)__x, __om_log2_e),
                         __om_is_within_f32(__x, 87));
}

__OM_COLD double __om_cr_exp_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_within(__x, __om_cr_exp_limit))
    return __om_exp_f64(__x);
  __om_big_set(__y, __x);
  __om_big_exp(__y);
  return __om_big_round(__y, __digits);
}

__OM_COLD double __om_cr_exp_retry(double __x, int __digits) {
  const __om_cr_estimate __e = __om_cr_exp_of(__om_exactly(__x), 0);
  return __om_cr_is_settled(__e) ? __om_cr_rounded(__e)
                                 : __om_cr_exp_slow(__x, __digits);
}

__OM_FN __om_cr_estimate __om_cr_exp2_estimate(double __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_exp_quickly(
      __om_cr_exp_reduce(__om_pair_mul_real(__om_ln2_pair, __x), 1),
      __om_is_within(__x, 1021));
}

__OM_FN __om_cr_rough __om_cr_exp2_rough(float __x) {
  return __om_cr_roughly(__om_cr_rough_power((double)__x, 1),
                         __om_is_within_f32(__x, 126));
}

__OM_COLD double __om_cr_exp2_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_within(__x, 1076))
    return __om_exp2_f64(__x);
  __om_big_set(__y, __x);
  __om_big_mul_constant(__y, __y, __OM_BIG_LN2);
  __om_big_exp(__y);
  return __om_big_round(__y, __digits);
}

__OM_COLD double __om_cr_exp2_retry(double __x, int __digits) {
  const __om_cr_estimate __e =
      __om_cr_exp_of(__om_pair_mul_real(__om_ln2_pair, __x), 0);
  return __om_cr_is_settled(__e) ? __om_cr_rounded(__e)
                                 : __om_cr_exp2_slow(__x, __digits);
}

__OM_FN __om_cr_estimate __om_cr_exp10_estimate(double __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_exp_quickly(
      __om_cr_exp_reduce(__om_pair_mul_real(__om_ln10_pair, __x), 1),
      __om_is_within(__x, 307));
}

__OM_FN __om_cr_rough __om_cr_exp10_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_roughly(__om_cr_rough_power((double)__x, __om_cr_log2_10),
                         __om_is_within_f32(__x, 37));
}

__OM_COLD double __om_cr_exp10_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_within(__x, 324))
    return __om_exp10_f64(__x);
  __om_big_set(__y, __x);
  __om_big_mul_constant(__y, __y, __OM_BIG_LN10);
  __om_big_exp(__y);
  return __om_big_round(__y, __digits);
}

__OM_COLD double __om_cr_exp10_retry(double __x, int __digits) {
  const __om_cr_estimate __e =
      __om_cr_exp_of(__om_pair_mul_real(__om_ln10_pair, __x), 0);
  return __om_cr_is_settled(__e) ? __om_cr_rounded(__e)
                                 : __om_cr_exp10_slow(__x, __digits);
}

__OM_FN __om_cr_estimate __om_cr_expm1_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-54)))
    return __om_cr_itself(__x);
  /* From there down, the result rounds to -1. */
  const double __held = __x < -40 ? -40 : __x;
  return __om_cr_like_expm1(__om_cr_expm1_closely(__held),
                            __om_is_within(__held, 708) & !__om_isnan(__x));
}

__OM_FN __om_cr_rough __om_cr_expm1_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  const double __y = __om_cr_rough_power_less_one((double)__x, __om_log2_e);
  return __om_cr_roughly(__om_copysign(__y, (double)__x),
                         __om_is_within_f32(__x, 88));
}

__OM_COLD double __om_cr_expm1_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_within(__x, __om_cr_exp_limit))
    return __om_expm1_f64(__x);
  __om_big_set(__y, __x);
  __om_big_expm1(__y);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY_WITH_RETRY(exp)
__OM_CR_UNARY_WITH_RETRY(exp2)
__OM_CR_UNARY_WITH_RETRY(exp10)
__OM_CR_UNARY(expm1)

#endif
