/* pow, correctly rounded.
 *
 * Method   exp(y log|x|). For five exponents one operation of IEEE 754 is
 *          enough, and is used where the compiler knows y.
 * Special  A halfway case takes the slow path: see __om_big_round.
 * Error    The estimate has |y| times the logarithm's bound, and 2^-77 from the
 *          exponential. A float's logarithm errs by 2^-44.9 of an exponent that
 *          is under 126. The slow path is good to 2^-235. The hardest cases are
 *          not known, so that is not proved to be enough.
 */
#if !defined(__OM_CR_POW_H)
#define __OM_CR_POW_H

#include "../real/log.h"
#include "../real/pow.h"
#include "big_exp.h"
#include "entry.h"
#include "exp_kernel.h"
#include "log_kernel.h"

#define __om_cr_any_power __OM(cr_any_power)
#define __om_cr_pow __OM(cr_pow)

#define __OM_BODY "../cr/pow.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)
#if __OM_BITS == 64

__OM_FN int __om_cr_is_odd(double __whole) {
  const double __halved = __om_mul(__whole, 0.5);
  return __om_trunc(__halved) != __halved;
}

__OM_FN __om_cr_estimate __om_cr_pow_estimate(double __x, double __y) {
  const __om_cr_estimate __log =
      __om_cr_log_of(__om_exactly(__om_fabs(__x)), 0);
  const __om_pair __z =
      __om_pair_mul_real(__om_pair_normalize(__log.__value), __y);
  __om_cr_estimate __e = __om_cr_only_if(
      __om_cr_exp_of(__z, __om_mul(__om_fabs(__y), __om_cr_bound(__log))),
      __log.__valid);
  if (__OM_UNLIKELY(__om_to_bits(__x) == 0 && __y > 0))
    return __om_cr_itself(0);
  if (__OM_UNLIKELY(__om_signbit(__x))) {
    __e.__valid &= __om_trunc(__y) == __y;
    __e.__step ^= __om_cr_is_odd(__y) ? 0x80000000u : 0;
  }
  return __e;
}

__OM_FN __om_cr_rough __om_cr_pow_rough(float __x, float __y) {
  if (__OM_UNLIKELY(__om_to_bits_f32(__x) == 0 && __y > 0))
    return __om_cr_roughly(0, 1);
  const double __log = __om_cr_rough_log2((double)__x);
  return __om_cr_roughly(__om_cr_rough_power(__log, (double)__y),
                         __om_cr_is_positive(__x) &
                             __om_is_within(__om_mul(__log, (double)__y), 126));
}

__OM_COLD double __om_cr_pow_slow(double __x, double __y, int __digits) {
  __OM_SCRATCH(__om_big, __z, 1);
  if (!__om_is_finite_nonzero(__x) || !__om_isfinite(__y) ||
      (__x < 0 && __om_trunc(__y) != __y) ||
      !__om_is_within(__om_mul(__y, __om_log_f64(__om_fabs(__x))), 750))
    return __om_pow_f64(__x, __y);
  /* The squares of many whole numbers are halfway cases. */
  if (__y == 2)
    return __om_mul(__x, __x);
  __om_big_set(__z, __x);
  __om_big_log(__z);
  __om_big_mul_real(__z, __z, __y);
  __om_big_exp(__z);
  __z->__negative = __x < 0 && __om_cr_is_odd(__y);
  return __om_big_round(__z, __digits);
}

__OM_CR_ENTRIES(__om_cr_any_power, __om_cr_pow, __om_pow_f64, __om_cr_pow_slow,
                __OM_CR_TAKES_XY, __OM_CR_PASSES_XY)
#endif

__OM_FN __om_real __om_cr_pow(__om_real __x, __om_real __y) {
  if (__OM_KNOWN(__y)) {
    if (__y == 0 || __y == 1)
      return __y == 0 ? 1 : __x;
    if (__y == 2 || __y == -1)
      return __y == 2 ? __om_mul(__x, __x) : __om_recip(__x);
    /* Unlike the root, this power is positive at -0 and at -inf. */
    if (__y == __OM_C(0.5))
      return __om_isinf(__x) ? __om_infinity() : __om_fabs(__om_sqrt(__x));
  }
  return __om_cr_any_power(__x, __y);
}

#endif
