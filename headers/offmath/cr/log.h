/* log, log2, log10 and log1p, correctly rounded.
 *
 * Method   See log_kernel.h. The other bases multiply by a constant afterwards.
 * Special  Subnormal arguments take the slow path.
 * Error    The estimates have the kernel's bound. A change of base rounds the
 *          low part once more, by 0.34 of the kernel's units, and drops its
 *          product with the constant's own, as much: a logarithm without a low
 *          part in its argument has 1.1 to spare.
 */
#if !defined(__OM_CR_LOG_H)
#define __OM_CR_LOG_H

#include "../real/log.h"
#include "../real/log1p.h"
#include "../real/log2.h"
#include "big_exp.h"
#include "entry.h"
#include "log_kernel.h"

#define __om_cr_log __OM(cr_log)
#define __om_cr_log2 __OM(cr_log2)
#define __om_cr_log10 __OM(cr_log10)
#define __om_cr_log1p __OM(cr_log1p)

#define __OM_BODY "../cr/log.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN int __om_cr_has_log(double __x) {
  return __om_is_finite_nonzero(__x) && !__om_signbit(__x);
}

__OM_FN __om_cr_estimate __om_cr_log_times(double __x, __om_pair __factor) {
  const __om_cr_estimate __e = __om_cr_log_of(__om_exactly(__x), 0);
  return __om_cr_within(__om_pair_mul(__e.__value, __factor),
                        __om_mul(__e.__size, __factor.__hi), __e.__error,
                        __e.__valid);
}

__OM_FN __om_cr_estimate __om_cr_log_estimate(double __x) {
  return __om_cr_log_of(__om_exactly(__x), 0);
}

__OM_FN __om_cr_rough __om_cr_log_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_roughly(__om_mul(__om_cr_rough_log2((double)__x), __om_ln2),
                         __om_cr_is_positive(__x));
}

__OM_COLD double __om_cr_log_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_cr_has_log(__x) || __x == 1)
    return __om_log_f64(__x);
  __om_big_set(__y, __x);
  __om_big_log(__y);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_log2_estimate(double __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_log_times(__x, __om_log2_e_pair);
}

__OM_FN __om_cr_rough __om_cr_log2_rough(float __x) {
  return __om_cr_roughly(__om_cr_rough_log2((double)__x),
                         __om_cr_is_positive(__x));
}

__OM_COLD double __om_cr_log2_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_cr_has_log(__x) || __x == 1)
    return __om_log2_f64(__x);
  __om_big_set(__y, __x);
  __om_big_log(__y);
  __om_big_mul_constant(__y, __y, __OM_BIG_LOG2_E);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_log10_estimate(double __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_log_times(__x, __om_log10_e_pair);
}

__OM_FN __om_cr_rough __om_cr_log10_rough(float __x) {
  __OM_FOLDS_WITH(__x);
  return __om_cr_roughly(
      __om_mul(__om_cr_rough_log2((double)__x), __om_cr_log10_2),
      __om_cr_is_positive(__x));
}

__OM_COLD double __om_cr_log10_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_cr_has_log(__x) || __x == 1)
    return __om_log10_f64(__x);
  __om_big_set(__y, __x);
  __om_big_log(__y);
  __om_big_mul_constant(__y, __y, __OM_BIG_LOG10_E);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_log1p_estimate(double __x) {
  if (__OM_UNLIKELY(__om_is_within(__x, 0x1p-54)))
    return __om_cr_itself(__x);
  return __om_cr_log_of(__om_two_sum(1, __x), 1);
}

__OM_FN __om_cr_rough __om_cr_log1p_rough(float __x) {
  return __om_cr_rough_of(__om_log1p_f64((double)__x));
}

__OM_COLD double __om_cr_log1p_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_finite_nonzero(__x) || __x <= -1)
    return __om_log1p_f64(__x);
  __om_big_set(__y, __x);
  __om_big_log1p(__y);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(log)
__OM_CR_UNARY(log2)
__OM_CR_UNARY(log10)
__OM_CR_UNARY(log1p)

#endif
