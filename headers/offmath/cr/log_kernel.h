/* The logarithm of a double or a pair, for the fast paths.
 *
 * Method   x = 2^k m with m in [0.709, 1.418). A table of 128 cells has an
 *          8-bit c for which r = c m - 1 is exact, and |r| < 2^-7.4. Then
 *          log(x) = k ln(2) - log(c) + log(1 + r). About 1, c is 1.
 * Error    All is summed exactly but r^3 P(r), where P is near 1/3. In units of
 *          u |r|^3, the cube's two roundings cost 0.67, P's rounding 0.26 and
 *          its fit 0.2, the sum and the test 0.34 each, and a pair's dropped
 *          term 1: under 3 in all. The table errs by 2^-88 unless c is 1, and
 *          the result is then over 2^-9.
 */
#if !defined(__OM_CR_LOG_KERNEL_H)
#define __OM_CR_LOG_KERNEL_H

#include "../coefficients/cr_log.h"
#include "estimate.h"

#define __OM_BODY "../cr/log_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* For a positive normal x.hi. A pair with a low part must be under 2^1000. */
__OM_FN __om_cr_estimate __om_cr_log_of(__om_pair __x, int __has_lo) {
  __OM_FOLDS_WITH(__x.__hi);
  const __om_u32 __word = __om_high_word(__x.__hi) - 0x3fe6b000u;
  const __om_u32 __unscale = 0 - (__word & 0xfff00000u);
  const __om_pair __row = __om_cr_log_table(__word >> 13 & 127);
  const double __c = __om_from_high_word(
      0x3ff00000u +
      (__om_u32)((int)((__om_u32)__om_to_bits(__row.__lo) << 24) >> 11));
  const double __exact =
      __om_fma(__om_add_to_high_word(__x.__hi, __unscale), __c, -1);
  const __om_pair __rest =
      __has_lo ? __om_two_sum(__exact, __om_mul(__x.__lo, __om_add_to_high_word(
                                                              __c, __unscale)))
               : __om_exactly(__exact);
  const double __r = __rest.__hi, __k = (int)__word >> 20;

  const __om_pair __series = __om_fast_two_fma(__om_mul(__r, -0.5), __r, __r);
  /* The first term is exact, and a multiple of the last bit of the second. */
  const __om_pair __head = __om_fast_two_sum(
      __om_fma(__k, __om_cr_ln2_coarse, __row.__hi), __series.__hi);
  double __small = __om_add(__om_fma(__k, __om_cr_ln2_rest, __row.__lo),
                            __om_add(__head.__lo, __series.__lo));
  if (__has_lo)
    __small = __om_add(__small, __om_fma(-__r, __rest.__lo, __rest.__lo));
  const double __cube = __om_mul(__om_mul(__r, __r), __r);
  const __om_pair __value = {__head.__hi,
                             __om_fma(__cube, __om_cr_log_tail3(__r), __small)};
  return __om_cr_within(
      __value, __om_fma(__om_fabs(__head.__hi), 0x1p-26, __om_fabs(__cube)),
      0x1.8p-52, __om_in_binades(__x.__hi, -1022, __has_lo ? 1000 : 1024));
}

/* For a pair that is itself only good to a relative 2^-98. */
__OM_FN __om_cr_estimate __om_cr_log_of_inexact(__om_pair __x) {
  __om_cr_estimate __e = __om_cr_log_of(__x, 1);
  __e.__size = __om_add(__e.__size, 0x1p-46);
  return __e;
}

#endif
