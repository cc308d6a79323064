/* Wide numbers: twice the working precision and nearly any exponent. The
 * special functions do their work in them.
 *
 * Method   A pair times a power of two.
 * Error    About 2^-100 (double) or 2^-44 (float).
 */
#if !defined(__OM_NUMBERS_WIDE_H)
#define __OM_NUMBERS_WIDE_H

#include "scale.h"

#define __om_widen_parts __OM(widen_parts)
#define __om_widen __OM(widen)
#define __om_wide __OM(wide)
#define __om_wide_mul __OM(wide_mul)
#define __om_wide_div __OM(wide_div)
#define __om_wide_sqrt __OM(wide_sqrt)
#define __om_wide_round __OM(wide_round)

#define __OM_BODY "../numbers/wide.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_OUTLINE __om_scaled __om_widen_parts(__om_real __hi, __om_real __lo,
                                          int __exponent) {
  const int __lift = __om_fabs(__hi) < 1 ? 64 : -1;
  const __om_pair __lifted =
      __om_pair_scale(__om_make_pair(__hi, __lo), __om_pow2(__lift));
  const __om_pair __a = __om_two_sum(__lifted.__hi, __lifted.__lo);
  const int __k = __om_exponent(__a.__hi);
  const __om_scaled __wide = {__om_pair_scale(__a, __om_pow2(-__k)),
                              __exponent + __k - __lift};
  return __wide;
}

/* a * 2^exponent for a finite a, with a value of zero or in [1, 2). */
__OM_FN __om_scaled __om_widen(__om_pair __a, int __exponent) {
  return __om_widen_parts(__a.__hi, __a.__lo, __exponent);
}

__OM_FN __om_scaled __om_wide(__om_real __x) {
  return __om_widen(__om_exactly(__x), 0);
}

__OM_FN __om_scaled __om_wide_mul(__om_scaled __a, __om_scaled __b) {
  return __om_widen(__om_pair_mul(__a.__value, __b.__value),
                    __a.__exponent + __b.__exponent);
}

__OM_FN __om_scaled __om_wide_div(__om_scaled __a, __om_scaled __b) {
  return __om_widen(__om_pair_div(__a.__value, __b.__value),
                    __a.__exponent - __b.__exponent);
}

__OM_FN __om_scaled __om_wide_sqrt(__om_scaled __a) {
  const int __odd = __a.__exponent & 1;
  const __om_scaled __root = {
      __om_pair_sqrt(__om_pair_scale(__a.__value, __odd ? 2 : 1)),
      (__a.__exponent - __odd) / 2};
  return __root;
}

/* The nearest real: it may be zero or infinite. */
__OM_FN __om_real __om_wide_round(__om_scaled __a) {
  return __om_scale(__om_pair_round(__a.__value), __a.__exponent);
}

#endif
