/* pow_quick: pow for the default backend, by products where the exponent is
 * known to be a small whole number or half of one. A known base of 2 or 10
 * goes to exp2 or exp10.
 *
 * Method   The base is x, or an estimate of 1 / x, sqrt(x) or 1 / sqrt(x).
 *          It is squared and multiplied as a pair, and the last product is
 *          rounded once, with n times the estimate's relative error added in.
 *          With a known exponent, only the steps that it needs remain.
 * Special  A result that is not well inside the range is left to pow. Any
 *          special x gives such a result.
 * Error    The last rounding. The pairs add under 0.01 ulp.
 */
#if !defined(__OM_REAL_POW_KNOWN_H)
#define __OM_REAL_POW_KNOWN_H

#include "../target/estimate.h"
#include "../target/normal.h"
#include "exp10.h"
#include "exp2.h"
#include "pow.h"

#define __om_is_small_exponent __OM(is_small_exponent)
#define __om_base __OM(base)
#define __om_power_base __OM(power_base)
#define __om_small_power __OM(small_power)
#define __om_pow_called __OM(pow_called)
#define __om_pow_by_products __OM(pow_by_products)
#define __om_pow_quick __OM(pow_quick)

#define __OM_BODY "../real/pow_known.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Whether y is a whole number of at most 32, or half of one. */
__OM_FN int __om_is_small_exponent(__om_real __y) {
  const __om_real __twice = __om_add(__y, __y);
  return __om_trunc(__y) == __y
             ? __om_is_within(__y, 33)
             : __om_trunc(__twice) == __twice && __om_is_within(__y, 16);
}

/* x, its root, or the inverse of either, is estimate * (1 + weight * miss). */
typedef struct {
  __om_real __estimate, __miss, __weight;
} __om_base;

__OM_FN __om_base __om_power_base(__om_real __x, int __root, int __inverse) {
  __om_base __base = {__x, 0, 0};
  if (__root) {
    const __om_real __r = __om_rsqrt_estimate(__x);
    const __om_pair __s = __om_two_product(__x, __r);
    __base.__estimate = __inverse ? __r : __s.__hi;
    __base.__miss = __om_fma(__inverse ? -__s.__lo : __s.__lo, __r,
                             __om_fma(-__s.__hi, __r, 1));
    __base.__weight = __OM_C(0.5);
  } else if (__inverse) {
    __base.__estimate = __om_recip_estimate(__x);
    __base.__miss = __om_fma(-__base.__estimate, __x, 1);
    __base.__weight = 1;
  }
  return __base;
}

/* b^m for m < 32. */
__OM_FN __om_pair __om_small_power(__om_real __b, int __m) {
  const int __steps = 63 - __om_clz64((__om_u64)__m | 1);
  __om_pair __p = {__m ? __b : 1, 0};
  for (int __step = 1; __step <= __steps; ++__step) {
    const __om_pair __square = __om_two_product(__p.__hi, __p.__hi);
    __p.__lo = __step == 1 ? __square.__lo
                           : __om_fma(__om_add(__p.__hi, __p.__hi), __p.__lo,
                                      __square.__lo);
    __p.__hi = __square.__hi;
    if (__m >> (__steps - __step) & 1)
      __OM_LOCAL(__p) = __om_pair_mul_real(__p, __b);
  }
  return __p;
}

__OM_COLD __om_real __om_pow_called(__om_real __x, __om_real __y) {
  return __om_pow(__x, __y);
}

/* x^y for a small exponent. */
__OM_FN __om_real __om_pow_by_products(__om_real __x, __om_real __y) {
  if (__y == 0 || __y == 1 || __y == 2 || __y == -1)
    return __y == 0   ? 1
           : __y == 1 ? __x
           : __y == 2 ? __om_mul(__x, __x)
                      : __om_recip(__x);
  const int __root = __om_trunc(__y) != __y;
  const int __n = (int)__om_fabs(__root ? __om_add(__y, __y) : __y);
  const int __odd = __n % 2;
  const __om_base __base = __om_power_base(__x, __root, __y < 0);
  /* The power is p * base if n is odd, and else p * p. */
  const __om_pair __p =
      __om_small_power(__base.__estimate, __odd ? __n - 1 : __n / 2);
  const __om_real __factor = __odd ? __base.__estimate : __p.__hi;
  const __om_real __tail = __odd ? __p.__lo : __om_add(__p.__lo, __p.__lo);
  const __om_real __drift =
      __om_mul(__base.__miss, __om_mul(__base.__weight, (__om_real)__n));
  const __om_real __low = __n == 1 ? __drift
                          : __base.__weight == 0
                              ? __tail
                              : __om_fma(__p.__hi, __drift, __tail);
  const __om_real __power =
      __om_fma(__p.__hi, __factor, __om_mul(__low, __factor));
  if (__OM_LIKELY(__om_in_range(__power, __OM_PICK(0x1p-90f, 0x1p-950))))
    return __power;
  if (__y > 0 && __om_to_bits(__x) << 1 == 0)
    return !__root && __odd ? __x : 0;
  return __om_pow_called(__x, __y);
}

__OM_FN __om_real __om_pow_quick(__om_real __x, __om_real __y) {
#if __OM_TRUST_SEEDS && defined(__OPTIMIZE__)
  if (__OM_KNOWN(__y) && !__OM_KNOWN(__x) && __om_is_small_exponent(__y))
    return __om_pow_by_products(__x, __y);
  if (__OM_KNOWN(__x) && !__OM_KNOWN(__y) && (__x == 2 || __x == 10))
    return __x == 2 ? __om_exp2(__y) : __om_exp10(__y);
#endif
  return __om_pow(__x, __y);
}

#endif
