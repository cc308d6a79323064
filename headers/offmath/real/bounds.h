/* A number's size against a bound of at most 21 significant bits. In double
 * these work on the high word, and leave the floating-point unit free.
 */
#if !defined(__OM_REAL_BOUNDS_H)
#define __OM_REAL_BOUNDS_H

#include "../target/primitives.h"

#define __om_is_within __OM(is_within)
#define __om_capped_size __OM(capped_size)

#define __OM_BODY "../real/bounds.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Whether |x| < bound. False for a NaN. */
__OM_FN int __om_is_within(__om_real __x, __om_real __limit) {
#if __OM_BITS == 32
  return __om_fabs(__x) < __limit;
#else
  return (__om_high_word(__x) & 0x7fffffffu) < __om_high_word(__limit);
#endif
}

/* |x|, or if that is more or a NaN, a number within 2^-20 of the bound. */
__OM_FN __om_real __om_capped_size(__om_real __x, __om_real __limit) {
  const __om_u32 __word = __om_high_word(__x), __size = __word & 0x7fffffffu;
  const __om_u32 __cap = __om_high_word(__limit);
  return __om_add_to_high_word(__x, (__size < __cap ? __size : __cap) - __word);
}

#endif
