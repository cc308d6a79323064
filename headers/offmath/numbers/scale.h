/* Multiplication by a power of two that may itself be out of range.
 *
 * Method   An addition to the exponent field, or two products.
 * Error    None, but for one rounding of a subnormal result.
 */
#if !defined(__OM_NUMBERS_SCALE_H)
#define __OM_NUMBERS_SCALE_H

#include "pair.h"

#define __om_scaled __OM(scaled)
#define __om_scale_normal __OM(scale_normal)
#define __om_scale __OM(scale)

#define __OM_BODY "../numbers/scale.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The number value * 2^exponent. */
typedef struct {
  __om_pair __value;
  int __exponent;
} __om_scaled;

/* x * 2^n, if x and the result are both normal: an integer addition. */
__OM_FN __om_real __om_scale_normal(__om_real __x, int __n) {
  return __om_add_to_high_word(__x, (__om_u32)__n * __OM_BINADE);
}

/* x * 2^n for any n, rounded once, if 2^-40 <= |x| <= 2^40. The first product
 * is exact, or else the result is certainly zero or infinite. */
__OM_FN __om_real __om_scale(__om_real __x, int __n) {
  const int __total = __om_clamp(__n, -2 * (__OM_BIAS - 1), 2 * __OM_BIAS);
  const int __last = __om_clamp(__total, 1 - __OM_BIAS, __OM_BIAS);
  return __om_mul(__om_mul(__x, __om_pow2(__total - __last)),
                  __om_pow2(__last));
}

#endif
