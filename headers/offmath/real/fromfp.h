/* fromfp, ufromfp, fromfpx, ufromfpx: x rounded in a given direction to a whole
 * number that an integer of the given width can hold.
 *
 * Special  If none can, the result is a NaN, as in C23. The names with an x
 *          would also raise "inexact", which no code here can test.
 */
#if !defined(__OM_REAL_FROMFP_H)
#define __OM_REAL_FROMFP_H

#include "round.h"

#define __om_round_towards __OM(round_towards)
#define __om_fromfp __OM(fromfp)
#define __om_ufromfp __OM(ufromfp)
#define __om_fromfpx __OM(fromfpx)
#define __om_ufromfpx __OM(ufromfpx)

#define __OM_BODY "../real/fromfp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The directions are numbered as glibc's FP_INT_UPWARD and its kind. */
__OM_FN __om_real __om_round_towards(__om_real __x, int __direction) {
  return __direction == 0   ? __om_ceil(__x)
         : __direction == 1 ? __om_floor(__x)
         : __direction == 2 ? __om_trunc(__x)
         : __direction == 3 ? __om_round(__x)
                            : __om_rint(__x);
}

/* A negative power of two takes one bit less than its opposite. */
__OM_FN __om_real __om_fromfp(__om_real __x, int __direction,
                              unsigned __width) {
  const __om_real __n = __om_round_towards(__x, __direction);
  const int __spare = __n < 0 && !(__om_to_bits(__n) & __OM_FRACTION_MASK);
  const int __needed = __n == 0 ? 1 : __om_exponent(__n) + 2 - __spare;
  return __om_isfinite(__x) && (unsigned)__needed <= __width ? __n
                                                             : __om_quiet_nan();
}

__OM_FN __om_real __om_ufromfp(__om_real __x, int __direction,
                               unsigned __width) {
  const __om_real __n = __om_round_towards(__x, __direction);
  const int __needed = __n == 0 ? 1 : __om_exponent(__n) + 1;
  return __om_isfinite(__x) && __n >= 0 && (unsigned)__needed <= __width
             ? __n
             : __om_quiet_nan();
}

__OM_FN __om_real __om_fromfpx(__om_real __x, int __direction,
                               unsigned __width) {
  return __om_fromfp(__x, __direction, __width);
}

__OM_FN __om_real __om_ufromfpx(__om_real __x, int __direction,
                                unsigned __width) {
  return __om_ufromfp(__x, __direction, __width);
}

#endif
