/* The basic operations, rounded up, down or towards zero, on a chip that rounds
 * to nearest.
 *
 * Method   The nearest result, or its neighbour if the exact one is that way.
 * Special  Rounded down, a sum that cancels is -0.
 * Error    Correctly rounded.
 */
#if !defined(__OM_REAL_DIRECTED_H)
#define __OM_REAL_DIRECTED_H

#include "../numbers/side.h"

#define __OM_UP 1
#define __OM_DOWN (-1)
#define __OM_TO_ZERO 0

#define __om_redirect __OM(redirect)
#define __om_directed_add __OM(directed_add)
#define __om_directed_sub __OM(directed_sub)
#define __om_directed_mul __OM(directed_mul)
#define __om_directed_div __OM(directed_div)
#define __om_directed_recip __OM(directed_recip)
#define __om_directed_sqrt __OM(directed_sqrt)
#define __om_directed_fma __OM(directed_fma)

#define __OM_BODY "../real/directed.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* A zero y has the exact result's sign, so it never steps inwards. */
__OM_FN __om_real __om_redirect(int __way, __om_real __y, int __side) {
  const int __outwards = __om_signbit(__y) ? -1 : 1;
  const int __wanted = __way == __OM_TO_ZERO ? -__outwards : __way;
  return __om_from_bits(
      __om_to_bits(__y) +
      (__om_uint)(__side == __wanted ? __side * __outwards : 0));
}

/* Negating all terms, and then the sum, changes only a zero that cancelled. */
__OM_FN __om_real __om_directed_add(int __way, __om_real __a, __om_real __b) {
  const __om_real __y =
      __way == __OM_DOWN ? -__om_add(-__a, -__b) : __om_add(__a, __b);
  return __om_redirect(__way, __y, __om_side_of_add(__y, __a, __b));
}

__OM_FN __om_real __om_directed_sub(int __way, __om_real __a, __om_real __b) {
  return __om_directed_add(__way, __a, -__b);
}

__OM_FN __om_real __om_directed_mul(int __way, __om_real __a, __om_real __b) {
  const __om_real __y = __om_mul(__a, __b);
  return __om_redirect(__way, __y, __om_side_of_mul(__y, __a, __b));
}

__OM_FN __om_real __om_directed_div(int __way, __om_real __a, __om_real __b) {
  const __om_real __y = __om_div(__a, __b);
  return __om_redirect(__way, __y, __om_side_of_div(__y, __a, __b));
}

__OM_FN __om_real __om_directed_recip(int __way, __om_real __a) {
  return __om_directed_div(__way, 1, __a);
}

__OM_FN __om_real __om_directed_sqrt(int __way, __om_real __a) {
  const __om_real __y = __om_sqrt(__a);
  return __om_redirect(__way, __y, __om_side_of_sqrt(__y, __a));
}

__OM_FN __om_real __om_directed_fma(int __way, __om_real __a, __om_real __b,
                                    __om_real __c) {
  const __om_real __y =
      __way == __OM_DOWN ? -__om_fma(-__a, __b, -__c) : __om_fma(__a, __b, __c);
  return __om_redirect(__way, __y, __om_side_of_fma(__y, __a, __b, __c));
}

#endif
