/* ceil, round, roundeven, nearbyint, modf and the conversions to integers.
 * floor, rint and trunc are primitives.
 *
 * Special  lrint, lround, llrint and llround give the type's most negative
 *          value for NaN and for a result out of range, as x86 does.
 */
#if !defined(__OM_REAL_ROUND_H)
#define __OM_REAL_ROUND_H

#include "../target/primitives.h"

#define __om_ceil __OM(ceil)
#define __om_roundeven __OM(roundeven)
#define __om_nearbyint __OM(nearbyint)
#define __om_round __OM(round)
#define __om_modf __OM(modf)
#define __om_to_integer __OM(to_integer)
#define __om_llrint __OM(llrint)
#define __om_llround __OM(llround)
#define __om_lrint __OM(lrint)
#define __om_lround __OM(lround)

#define __OM_BODY "../real/round.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_ceil(__om_real __x) { return -__om_floor(-__x); }
__OM_FN __om_real __om_roundeven(__om_real __x) { return __om_rint(__x); }
__OM_FN __om_real __om_nearbyint(__om_real __x) { return __om_rint(__x); }

/* Adding the number just below a half carries the ties, and nothing less. */
__OM_FN __om_real __om_round(__om_real __x) {
  const __om_real __nudge = __OM_PICK(0x1.fffffep-2f, 0x1.fffffffffffffp-2);
  return __om_trunc(__om_add(__x, __om_copysign(__nudge, __x)));
}

__OM_FN __om_real __om_modf(__om_real __x, __om_real *__whole) {
  const __om_real __truncated = __om_trunc(__x);
  *__whole = __truncated;
  return __om_copysign(__om_isinf(__x) ? 0 : __om_sub(__x, __truncated), __x);
}

/* A whole number as a signed integer of the given width. */
__OM_FN __om_i64 __om_to_integer(__om_real __x, int __width) {
  const __om_i64 __most = (__om_i64)(~(__om_u64)0 >> (65 - __width));
  return __om_exponent(__x) < __width - 1 ? (__om_i64)__x : -__most - 1;
}

__OM_FN __om_i64 __om_llrint(__om_real __x) {
  return __om_to_integer(__om_rint(__x), 64);
}

__OM_FN __om_i64 __om_llround(__om_real __x) {
  return __om_to_integer(__om_round(__x), 64);
}

__OM_FN long __om_lrint(__om_real __x) {
  return (long)__om_to_integer(__om_rint(__x), 8 * (int)sizeof(long));
}

__OM_FN long __om_lround(__om_real __x) {
  return (long)__om_to_integer(__om_round(__x), 8 * (int)sizeof(long));
}

#endif
