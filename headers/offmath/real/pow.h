/* pow and powr: x to the power y. powr is exp(y log(x)) also in its special
 * cases.
 *
 * Method   exp(y log|x|), with the logarithm and the product as pairs.
 * Special  C23 F.10.4.5 and F.10.4.7.
 * Error    The last rounding, 0.2 ulp from exp_pair, and the logarithm's
 *          relative error times |y log(x)|: 0.1 ulp at the ends of the range.
 *          Being under 1 ulp, representable powers are exact.
 */
#if !defined(__OM_REAL_POW_H)
#define __OM_REAL_POW_H

#include "exp_kernel.h"
#include "log_kernel.h"

#define __om_exp_of_pair __OM(exp_of_pair)
#define __om_pow_of_negative __OM(pow_of_negative)
#define __om_pow_rare __OM(pow_rare)
#define __om_pow_repair __OM(pow_repair)
#define __om_pow __OM(pow)
#define __om_powr_rare __OM(powr_rare)
#define __om_powr __OM(powr)

#define __OM_BODY "../real/pow.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* exp(x.hi + x.lo) for any finite x.hi, rounded. */
__OM_FN __om_real __om_exp_of_pair(__om_pair __x) {
  const __om_scaled __power = __om_exp_pair(__x);
  return __om_exp_assemble(__power.__value.__hi, __power.__exponent, __x.__hi,
                           __om_exp_normal_bound);
}

/* Beyond this, y is even and the power is 0, 1 or infinite. */
#define __om_pow_huge __OM_PICK(0x1p32f, 0x1p64)

/* x^y for a negative x, given |x|^y and a y that is not huge. */
__OM_FN __om_real __om_pow_of_negative(__om_real __power, __om_real __y,
                                       __om_real __if_fraction) {
  const __om_real __half_y = __om_mul(__y, __OM_C(0.5));
  if (__om_trunc(__y) != __y)
    return __if_fraction;
  return __om_trunc(__half_y) != __half_y ? -__power : __power;
}

/* x is zero, subnormal or not finite, or y is huge or NaN. */
__OM_FN __om_real __om_pow_rare(__om_real __x, __om_real __y) {
  const __om_real __a = __om_fabs(__x);
  if (__y == 0 || __x == 1)
    return 1;
  if (__om_isnan(__x) || __om_isnan(__y))
    return __om_quiet_nan();
  const __om_real __limit = (__a < 1) == (__y < 0) ? __om_infinity() : 0;
  if (!__om_is_within(__y, __om_pow_huge))
    return __a == 1 ? 1 : __limit;
  const int __at_limit = !__om_is_finite_nonzero(__a);
  const __om_real __power =
      __at_limit
          ? __limit
          : __om_exp_of_pair(__om_pair_mul_real(__om_log_of_finite(__a), __y));
  if (!__om_signbit(__x))
    return __power;
  return __om_pow_of_negative(__power, __y,
                              __at_limit ? __power : __om_quiet_nan());
}

/* x is not positive, or the power is not normal. If |x| is normal and y is not
 * huge, then |x|^y is m * 2^k, and `log` is its logarithm. */
__OM_COLD __om_real __om_pow_repair(__om_real __x, __om_real __y, __om_real __m,
                                    int __k, __om_real __log) {
  if (!(__om_is_positive_normal(__om_fabs(__x)) &&
        __om_is_within(__y, __om_pow_huge)))
    return __om_pow_rare(__x, __y);
  const __om_real __size =
      __om_exp_assemble(__m, __k, __log, __om_exp_normal_bound);
  return __om_signbit(__x) ? __om_pow_of_negative(__size, __y, __om_quiet_nan())
                           : __size;
}

__OM_FN __om_real __om_pow(__om_real __x, __om_real __y) {
  const __om_pair __log =
      __om_pair_mul_real(__om_log_as_pair(__om_fabs(__x)), __y);
  const __om_scaled __size = __om_exp_pair(__log);
  const __om_real __m = __size.__value.__hi;
  const __om_real __usual = __om_scale_normal(__m, __size.__exponent);
  if (__OM_LIKELY(__om_is_positive_normal(__x) &
                  __om_is_within(__log.__hi, __om_exp_normal_bound)))
    return __usual;
  if (__om_to_bits(__x) == 0 && __om_is_positive_normal(__y))
    return 0;
  return __om_pow_repair(__x, __y, __m, __size.__exponent, __log.__hi);
}

__OM_COLD __om_real __om_powr_rare(__om_real __x, __om_real __y) {
  /* y log(x) is 0 times infinity. */
  const int __undefined =
      __y == 0 ? __x == 0 || __om_isinf(__x) : __x == 1 && __om_isinf(__y);
  if (__undefined || __x < 0 || __om_isnan(__x) || __om_isnan(__y))
    return __om_quiet_nan();
  return __om_pow_rare(__om_fabs(__x), __y);
}

__OM_FN __om_real __om_powr(__om_real __x, __om_real __y) {
  if (__OM_UNLIKELY(!(__om_is_positive_normal(__x) &&
                      __om_is_within(__y, __om_pow_huge))))
    return __om_powr_rare(__x, __y);
  return __om_exp_of_pair(__om_pair_mul_real(__om_log_as_pair(__x), __y));
}

#endif
