/* The nearest whole number, as a real and as an int, without a conversion.
 *
 * Method   Adding integer_shift rounds to an integer, and leaves it in the low
 *          bits of the sum.
 * Domain   Under 2^51 (double) or 2^22 (float) in size; not checked.
 */
#if !defined(__OM_NUMBERS_WHOLE_H)
#define __OM_NUMBERS_WHOLE_H

#include "../target/primitives.h"

#define __om_whole __OM(whole)
#define __om_unshift __OM(unshift)
#define __om_nearest_whole __OM(nearest_whole)

#define __OM_BODY "../numbers/whole.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#define __om_integer_shift __OM_PICK(0x1.8p23f, 0x1.8p52)

typedef struct {
  __om_real __value;
  int __integer;
} __om_whole;

/* The number in a sum with integer_shift. */
__OM_FN __om_whole __om_unshift(__om_real __shifted) {
  const __om_whole __k = {
      __om_sub(__shifted, __om_integer_shift),
      (int)(__om_to_bits(__shifted) - __om_to_bits(__om_integer_shift))};
  return __k;
}

/* The one nearest to x * factor. */
__OM_FN __om_whole __om_nearest_whole(__om_real __x, __om_real __factor) {
  return __om_unshift(__om_fma(__x, __factor, __om_integer_shift));
}

#endif
