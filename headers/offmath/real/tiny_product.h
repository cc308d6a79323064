/* A tiny number times a constant, for functions that are linear near zero.
 *
 * Method   The product is formed at a scale where its low part cannot
 *          underflow.
 * Error    Half an ulp, or 0.75 ulp when a subnormal result is rounded again.
 */
#if !defined(__OM_REAL_TINY_PRODUCT_H)
#define __OM_REAL_TINY_PRODUCT_H

#include "../numbers/pair.h"

#define __om_is_tiny __OM(is_tiny)
#define __om_tiny_product __OM(tiny_product)

#define __OM_BODY "../real/tiny_product.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Whether x^2 is negligible beside x. */
__OM_FN int __om_is_tiny(__om_real __x) {
  return __om_exponent(__x) < -__OM_BITS;
}

/* x * c for a tiny x and a positive c near 1. */
__OM_FN __om_real __om_tiny_product(__om_real __x, __om_pair __c) {
  const __om_real __big = __om_mul(__x, __OM_C(0x1p100));
  const __om_real __product =
      __om_fma(__big, __c.__hi, __om_mul(__big, __c.__lo));
  return __om_copysign(__om_mul(__product, __OM_C(0x1p-100)), __x);
}

#endif
