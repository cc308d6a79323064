/* frexp, significand, finite: a number taken apart.
 *
 * Method   On the bits, so a subnormal argument survives flush-to-zero.
 * Special  Zero, infinity and NaN come back unchanged, with exponent 0.
 */
#if !defined(__OM_REAL_FREXP_H)
#define __OM_REAL_FREXP_H

#include "../target/primitives.h"

#define __om_decomposed __OM(decomposed)
#define __om_decompose __OM(decompose)
#define __om_frexp __OM(frexp)
#define __om_significand __OM(significand)
#define __om_finite __OM(finite)

#define __OM_BODY "../real/frexp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The number significand * 2^exponent, with 1 <= |significand| < 2. */
typedef struct {
  __om_real __significand;
  int __exponent;
} __om_decomposed;

/* For a finite x other than zero. */
__OM_FN __om_decomposed __om_decompose(__om_real __x) {
  const __om_uint __one = __om_to_bits(1);
  __om_decomposed __parts = {0, 0};
  if (__OM_UNLIKELY(__om_exponent(__x) == -__OM_BIAS)) {
    /* 1.fraction - 1 is the subnormal x over the least normal number. */
    __x = __om_sub(__om_from_bits(__om_to_bits(__x) | __one),
                   __om_copysign(1, __x));
    __parts.__exponent = 1 - __OM_BIAS;
  }
  __parts.__significand =
      __om_from_bits((__om_to_bits(__x) & ~__OM_EXPONENT_MASK) | __one);
  __parts.__exponent += __om_exponent(__x);
  return __parts;
}

__OM_FN __om_real __om_frexp(__om_real __x, int *__exponent) {
  const __om_decomposed __parts = __om_decompose(__x);
  const int __regular = __om_is_finite_nonzero(__x);
  *__exponent = __regular ? __parts.__exponent + 1 : 0;
  return __regular ? __om_mul(__parts.__significand, __OM_C(0.5)) : __x;
}

__OM_FN __om_real __om_significand(__om_real __x) {
  return __om_is_finite_nonzero(__x) ? __om_decompose(__x).__significand : __x;
}

__OM_FN int __om_finite(__om_real __x) { return __om_isfinite(__x); }

#endif
