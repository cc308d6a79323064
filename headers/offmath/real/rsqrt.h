/* rsqrt: 1 / sqrt(x).
 *
 * Method   Halving the bits of x and subtracting them from a constant gives a
 *          guess g with x g^2 in a narrow interval, where a polynomial corrects
 *          it to over half precision (Day 2023, "Generalising the fast
 *          reciprocal square root algorithm"). One Newton step on an accurate
 *          residual follows. That costs less than a root and a division.
 * Special  rsqrt(+-0) = +-inf, rsqrt(+inf) = +0; NaN for x < 0.
 * Error    0.5 ulp from the last rounding and 0.02 from the step.
 */
#if !defined(__OM_REAL_RSQRT_H)
#define __OM_REAL_RSQRT_H

#include "../coefficients/roots.h"

#define __om_rsqrt_seed __OM(rsqrt_seed)
#define __om_rsqrt_refine __OM(rsqrt_refine)
#define __om_rsqrt_normal __OM(rsqrt_normal)
#define __om_rsqrt_extreme __OM(rsqrt_extreme)
#define __om_rsqrt __OM(rsqrt)

#define __OM_BODY "../real/rsqrt.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* 1 / sqrt(x) to 31 bits (float: 15), for a positive normal x. */
__OM_FN __om_real __om_rsqrt_seed(__om_real __x) {
  const __om_real __guess =
      __om_from_high_word(__om_rsqrt_origin - __om_high_word(__x) / 2);
  const __om_real __t = __om_mul(__om_mul(__x, __guess), __guess);
  return __om_mul(__guess, __om_rsqrt_repair(__t));
}

/* 1 / sqrt(x), from the seed y and the product x * y. */
__OM_FN __om_real __om_rsqrt_refine(__om_real __y, __om_pair __xy) {
  const __om_real __miss =
      __om_fma(-__xy.__lo, __y, __om_fma(-__xy.__hi, __y, 1));
  return __om_fma(__om_mul(__y, __OM_C(0.5)), __miss, __y);
}

__OM_FN __om_real __om_rsqrt_normal(__om_real __x) {
  const __om_real __y = __om_rsqrt_seed(__x);
  return __om_rsqrt_refine(__y, __om_two_product(__x, __y));
}

__OM_COLD __om_real __om_rsqrt_extreme(__om_real __x) {
  if (__x == 0)
    return __om_copysign(__om_infinity(), __x);
  if (__om_to_bits(__x) >= __OM_EXPONENT_MASK)
    return __x > 0 ? 0 : __om_quiet_nan();
  return __om_mul(__om_rsqrt_normal(__om_mul(__x, __OM_C(0x1p64))),
                  __OM_C(0x1p32));
}

__OM_FN __om_real __om_rsqrt(__om_real __x) {
  if (__OM_LIKELY(__om_in_binades(__x, 1 - __OM_BIAS, __OM_BIAS + 1)))
    return __om_rsqrt_normal(__x);
  return __om_rsqrt_extreme(__x);
}

#endif
