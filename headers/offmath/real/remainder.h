/* fmod, remainder, drem, remquo: x less a whole multiple of y, exactly.
 *
 * Method   Guess the quotient q with a reciprocal, and fuse x - q y. If that
 *          lies in the function's range then q was right and nothing was
 *          rounded, so the result never depends on the reciprocal's bits.
 *          Otherwise, as for ties and large quotients, divide the significands,
 *          45 bits (float: 16) at a time; there nothing is subnormal.
 * Special  NaN for an infinite x or a zero y; x for an infinite y. A zero has
 *          the sign of x. remquo gives the quotient's sign and low three bits.
 */
#if !defined(__OM_REAL_REMAINDER_H)
#define __OM_REAL_REMAINDER_H

#include "../numbers/scale.h"
#include "../numbers/whole.h"
#include "../target/estimate.h"
#include "frexp.h"

/* The values of `nearest`, and of `needs_quotient`. */
#define __OM_QUOTIENT_DOWN 0
#define __OM_QUOTIENT_NEAREST 1
#define __OM_REST_ONLY 0
#define __OM_REST_AND_QUOTIENT 1

#define __om_division __OM(division)
#define __om_division_rest __OM(division_rest)
#define __om_divide_by_guess __OM(divide_by_guess)
#define __om_divide_in_steps __OM(divide_in_steps)
#define __om_divide __OM(divide)
#define __om_fmod __OM(fmod)
#define __om_remainder __OM(remainder)
#define __om_drem __OM(drem)
#define __om_remquo __OM(remquo)

#define __OM_BODY "../real/remainder.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

typedef struct {
  __om_real __rest;
  __om_real __shifted; /* The quotient plus integer_shift. */
  __OM_RETURN_PADDING
} __om_division;

__OM_FN __om_real __om_division_rest(__om_real __x, __om_real __y,
                                     __om_real __shifted) {
  return __om_fma(__om_sub(__om_integer_shift, __shifted), __y, __x);
}

/* Rounds the quotient to nearest, or else down. One under 2^49 (float: 2^20) is
 * wrong only in the first case, close to a tie. */
__OM_FN __om_division __om_divide_by_guess(__om_real __x, __om_real __y,
                                           __om_real __inverse, int __nearest) {
  __om_division __d;
  __d.__shifted = __om_fma(__x, __inverse, __om_integer_shift);
  __d.__rest = __om_division_rest(__x, __y, __d.__shifted);
  if (!__nearest && __d.__rest < 0)
    __d.__rest = __om_division_rest(__x, __y, __om_sub(__d.__shifted, 1));
  return __d;
}

/* For any x and y without a sign bit. */
__OM_COLD __om_division __om_divide_in_steps(__om_real __x, __om_real __y,
                                             int __nearest) {
  const int __stride = __OM_FRACTION_BITS - 7;
  const __om_decomposed __a = __om_decompose(__x), __b = __om_decompose(__y);
  int __gap = __a.__exponent - __b.__exponent;
  __om_division __d = {__x, __om_integer_shift};
  if (!__om_isfinite(__x) || __om_isnan(__y) || __om_to_bits(__y) == 0)
    __d.__rest = __om_quiet_nan();
  if (!__om_is_finite_nonzero(__x) || !__om_is_finite_nonzero(__y) ||
      __gap < -1)
    return __d;

  const __om_real __m = __b.__significand, __inverse = __om_recip_estimate(__m);
  __om_real __r = __a.__significand;
  /* At most 46 rounds. They leave the quotient's low bits to the last step. */
  for (; __gap > __stride + 3; __gap -= __stride) {
    const __om_real __lifted = __om_mul(__r, __om_pow2(__stride));
    __r = __om_divide_by_guess(__lifted, __m, __inverse, __OM_QUOTIENT_NEAREST)
              .__rest;
  }
  __r = __om_mul(__r, __om_pow2(__gap));
  __OM_LOCAL(__d) = __om_divide_by_guess(__r, __m, __inverse, __nearest);

  /* Start again from r: when it is just under m / 2, r - m may be inexact. */
  const __om_real __twice = __om_fabs(__om_add(__d.__rest, __d.__rest));
  if (__nearest &&
      (__twice > __m || (__twice == __m && __om_to_bits(__d.__shifted) & 1))) {
    __d.__shifted = __om_add(__d.__shifted, __om_copysign(1, __d.__rest));
    __d.__rest = __om_division_rest(__r, __m, __d.__shifted);
  }
  __d.__rest = __om_scale(__d.__rest, __b.__exponent);
  return __d;
}

__OM_FN __om_division __om_divide(__om_real __x, __om_real __y, int __nearest,
                                  int __needs_quotient) {
  const __om_real __a = __om_fabs(__x), __b = __om_fabs(__y);
  /* The optimiser cannot evaluate an estimate. */
  const __om_real __inverse =
      __OM_KNOWN(__b) ? __om_recip(__b) : __om_recip_estimate(__b);
  const __om_division __d =
      __om_divide_by_guess(__a, __b, __inverse, __nearest);
  const __om_real __size =
      __nearest ? __om_mul(__om_fabs(__d.__rest), 2) : __d.__rest;
  /* As integers, so that an overflow fails the test under -ffast-math too. */
  if (__OM_LIKELY(__om_high_word(__size) < __om_high_word(__b) &&
                  (!__needs_quotient ||
                   __om_high_word(__d.__shifted) <
                       __om_high_word(__om_pow2(__OM_FRACTION_BITS + 1)))))
    return __d;
  return __om_divide_in_steps(__a, __b, __nearest);
}

__OM_FN __om_real __om_fmod(__om_real __x, __om_real __y) {
  return __om_flip_sign(
      __om_divide(__x, __y, __OM_QUOTIENT_DOWN, __OM_REST_ONLY).__rest, __x);
}

__OM_FN __om_real __om_remainder(__om_real __x, __om_real __y) {
  return __om_flip_sign(
      __om_divide(__x, __y, __OM_QUOTIENT_NEAREST, __OM_REST_ONLY).__rest, __x);
}

__OM_FN __om_real __om_drem(__om_real __x, __om_real __y) {
  return __om_remainder(__x, __y);
}

__OM_FN __om_real __om_remquo(__om_real __x, __om_real __y, int *__quotient) {
  const __om_division __d =
      __om_divide(__x, __y, __OM_QUOTIENT_NEAREST, __OM_REST_AND_QUOTIENT);
  const int __low_bits = (int)(__om_to_bits(__d.__shifted) & 7);
  *__quotient =
      __om_signbit(__om_flip_sign(__x, __y)) ? -__low_bits : __low_bits;
  return __om_flip_sign(__d.__rest, __x);
}

#endif
