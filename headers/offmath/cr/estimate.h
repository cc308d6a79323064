/* Estimates: what a fast path knows of a double result, and the test of whether
 * that settles the rounding (Ziv 1991).
 *
 * Method   Round both ends of the interval. If they agree, so does the result.
 * Error    The error bounds of cr/ count in u = 2^-53. Each includes u |lo|, by
 *          which the test itself rounds the ends.
 */
#if !defined(__OM_CR_ESTIMATE_H)
#define __OM_CR_ESTIMATE_H

#include "../numbers/scale.h"
#include "../real/bounds.h"
#include "inverse.h"

#define __OM_BODY "../cr/estimate.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* If `valid`, the true result is within |size * error| of `value`, once `step`
 * is added to its high word. The step holds a sign and a power of two. The
 * bound has two factors because the test multiplies them for nothing. */
typedef struct {
  __om_pair __value;
  double __size, __error;
  __om_u32 __step;
  int __valid;
} __om_cr_estimate;

__OM_FN __om_cr_estimate __om_cr_within(__om_pair __value, double __size,
                                        double __error, int __valid) {
  const __om_cr_estimate __e = {__value, __size, __error, 0, __valid};
  return __e;
}

__OM_FN __om_cr_estimate __om_cr_only_if(__om_cr_estimate __e, int __valid) {
  __e.__valid &= __valid;
  return __e;
}

/* e, negated if the sign bit of `sign` is set. */
__OM_FN __om_cr_estimate __om_cr_signed(__om_cr_estimate __e, double __sign) {
  __e.__step ^= __om_high_word(__sign) & 0x80000000u;
  return __e;
}

/* For a result that rounds to x. */
__OM_FN __om_cr_estimate __om_cr_itself(double __x) {
  return __om_cr_signed(__om_cr_within(__om_exactly(__om_fabs(__x)), 0, 0, 1),
                        __x);
}

__OM_FN double __om_cr_bound(__om_cr_estimate __e) {
  return __om_mul(__om_fabs(__e.__size), __e.__error);
}

/* The value, normalised, for a step that is only a sign. */
__OM_FN __om_pair __om_cr_value(__om_cr_estimate __e) {
  return __om_fast_two_sum(__om_add_to_high_word(__e.__value.__hi, __e.__step),
                           __om_add_to_high_word(__e.__value.__lo, __e.__step));
}

/* A positive e times 2^k, where the result is normal if |k| <= 960. Beyond
 * that, `error` must be at least 2^-76.
 *
 * A subnormal result has the least normal number added, so that it is rounded
 * at the right bit. A step that is one binade short takes that off again. */
__OM_FN __om_cr_estimate __om_cr_scaled(__om_cr_estimate __e, int __k) {
  if (__OM_UNLIKELY((__om_u32)__k + 960 > 1920)) {
    const __om_pair __value = __om_pair_normalize(__e.__value);
    __k = __om_clamp(__k, -1200, 1200);
    const int __binade = __om_exponent(__value.__hi) + __k;
    __e.__valid &= __binade <= __OM_BIAS;
    if (__binade <= -__OM_BIAS) {
      const double __least = __om_pow2(1 - __OM_BIAS - __k--);
      __OM_LOCAL(__e.__value) =
          __om_pair_fast_add(__om_exactly(__least), __value);
      __e.__size = __om_fma(__least, 0x1p-26, __om_fabs(__e.__size));
    }
  }
  __e.__step += (__om_u32)__k * __OM_BINADE;
  return __e;
}

__OM_FN double __om_cr_end(__om_cr_estimate __e, double __size) {
  return __om_add(__e.__value.__hi,
                  __om_fma(__size, __e.__error, __e.__value.__lo));
}

__OM_FN int __om_cr_is_settled(__om_cr_estimate __e) {
  return __e.__valid &
         (__om_cr_end(__e, __e.__size) == __om_cr_end(__e, -__e.__size));
}

__OM_FN double __om_cr_rounded(__om_cr_estimate __e) {
  return __om_add_to_high_word(__om_cr_end(__e, __e.__size), __e.__step);
}

/* a / b within a relative 2^-100, for normalised pairs and a normal 1 / b. */
__OM_FN __om_pair __om_cr_divide(__om_pair __a, __om_pair __b) {
  const double __inverse = __om_cr_inverse(__b.__hi);
  const double __q = __om_mul(__a.__hi, __inverse);
  const double __rest = __om_add(__om_fma(-__q, __b.__hi, __a.__hi),
                                 __om_fma(-__q, __b.__lo, __a.__lo));
  return __om_make_pair(__q, __om_mul(__rest, __inverse));
}

/* The root of a pair within a relative 2^-100, if it is zero or over 2^-900. */
__OM_FN __om_pair __om_cr_root(__om_pair __a) {
  const double __inverse = __om_cr_inverse_root(__om_add(__a.__hi, 0x1p-1000));
  const double __root = __om_mul(__a.__hi, __inverse);
  const double __rest = __om_add(__om_fma(-__root, __root, __a.__hi), __a.__lo);
  return __om_make_pair(__root, __om_mul(__rest, __om_mul(__inverse, 0.5)));
}

/* x^2 + c as a normalised pair, within 2^-105 of x^2. */
__OM_FN __om_pair __om_cr_square_plus(double __x, double __c) {
  return __om_pair_normalize(
      __om_pair_add_real(__om_two_product(__x, __x), __c));
}

#endif
