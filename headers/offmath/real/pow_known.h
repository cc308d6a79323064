/* pow_quick: pow for the default backend, by products where the exponent is
 * known to be a small whole number or half of one.
 *
 * Method   The base is x, 1 / x, sqrt(x) or 1 / sqrt(x), as a pair. It is
 *          squared and multiplied as a pair, and the last product is rounded
 *          once. With a known exponent, only the steps that it needs remain.
 * Special  A result that is not well inside the range is left to pow. Any
 *          special x gives such a result.
 * Error    The last rounding. The pairs add under 0.01 ulp.
 */
#if !defined(__OM_REAL_POW_KNOWN_H)
#define __OM_REAL_POW_KNOWN_H

#include "../target/estimate.h"
#include "../target/normal.h"
#include "pow.h"

#define __om_is_small_exponent __OM(is_small_exponent)
#define __om_power_base __OM(power_base)
#define __om_power_cross __OM(power_cross)
#define __om_power_product __OM(power_product)
#define __om_power_step __OM(power_step)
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

/* x, its root, or the inverse of either. */
__OM_FN __om_pair __om_power_base(__om_real __x, int __root, int __inverse) {
  if (!__root && !__inverse)
    return __om_exactly(__x);
  if (!__root) {
    const __om_real __r = __om_recip_estimate(__x);
    return __om_make_pair(__r, __om_mul(__r, __om_fma(-__r, __x, 1)));
  }
  const __om_real __r = __om_rsqrt_estimate(__x);
  const __om_pair __s = __om_two_product(__x, __r);
  const __om_real __miss =
      __om_fma(-__s.__lo, __r, __om_fma(-__s.__hi, __r, 1));
  const __om_real __step = __om_mul(__miss, __OM_C(0.5));
  return __inverse
             ? __om_make_pair(__r, __om_mul(__r, __step))
             : __om_make_pair(__s.__hi, __om_fma(__s.__hi, __step, __s.__lo));
}

/* rest + a * low, which costs nothing if low is known to be zero. */
__OM_FN __om_real __om_power_cross(__om_real __a, __om_real __low,
                                   __om_real __rest) {
  return __OM_KNOWN(__low) && __low == 0 ? __rest
                                         : __om_fma(__a, __low, __rest);
}

/* p^2 if `square`, and else p * base. The last product is rounded, into hi. */
__OM_FN __om_pair __om_power_product(__om_pair __p, __om_pair __base,
                                     int __square, int __last) {
  const __om_real __factor = __square ? __p.__hi : __base.__hi;
  const __om_pair __head = __om_two_product(__p.__hi, __factor);
  const __om_real __rest = __last ? -__OM_C(0.0) : __head.__lo;
  const __om_real __lo =
      __square
          ? __om_power_cross(__om_add(__factor, __factor), __p.__lo, __rest)
          : __om_power_cross(__factor, __p.__lo,
                             __om_power_cross(__p.__hi, __base.__lo, __rest));
  return __last ? __om_exactly(__om_fma(__p.__hi, __factor, __lo))
                : __om_make_pair(__head.__hi, __lo);
}

/* base^(n >> shift), given p = base^(n >> (shift + 1)), or p = base so far. */
__OM_FN __om_pair __om_power_step(__om_pair __p, __om_pair __base, int __n,
                                  int __shift) {
  const int __odd = __n >> __shift & 1;
  if (__n >> __shift < 2)
    return __p;
  const __om_pair __square =
      __om_power_product(__p, __base, 1, !__shift && !__odd);
  if (!__odd)
    return __square;
  return __om_power_product(__square, __base, 0, !__shift);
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
  const __om_pair __base = __om_power_base(__x, __root, __y < 0);
  const __om_pair __p16 = __om_power_step(__base, __base, __n, 4);
  const __om_pair __p8 = __om_power_step(__p16, __base, __n, 3);
  const __om_pair __p4 = __om_power_step(__p8, __base, __n, 2);
  const __om_pair __p2 = __om_power_step(__p4, __base, __n, 1);
  const __om_pair __p = __om_power_step(__p2, __base, __n, 0);
  const __om_real __power = __n == 1 ? __om_pair_round(__p) : __p.__hi;
  if (__OM_LIKELY(__om_in_range(__power, __OM_PICK(0x1p-90f, 0x1p-950))))
    return __power;
  if (__y > 0 && __om_to_bits(__x) << 1 == 0)
    return !__root && __n % 2 ? __x : 0;
  return __om_pow_called(__x, __y);
}

__OM_FN __om_real __om_pow_quick(__om_real __x, __om_real __y) {
#if __OM_TRUST_SEEDS && defined(__OPTIMIZE__)
  if (__OM_KNOWN(__y) && !__OM_KNOWN(__x) && __om_is_small_exponent(__y))
    return __om_pow_by_products(__x, __y);
#endif
  return __om_pow(__x, __y);
}

#endif
