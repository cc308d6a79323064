/* log_normcdf: the logarithm of the standard normal distribution function.
 *
 * Method   The logarithm of the tail, or of 1 less the tail as a pair. Where
 *          the tail would underflow, log(erfcx(|x| / sqrt(2)) / 2) - x^2 / 2.
 * Special  -inf at -inf, and -0 at +inf.
 * Error    One rounding, and that of normcdf, at most doubled.
 */
#if !defined(__OM_SPECIAL_LOG_NORMCDF_H)
#define __OM_SPECIAL_LOG_NORMCDF_H

#include "../real/erfcx.h"
#include "../real/log.h"
#include "../real/normcdf.h"

#define __om_log_normcdf_far __OM(log_normcdf_far)
#define __om_log_normcdf __OM(log_normcdf)

#define __OM_BODY "../special/log_normcdf.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_real __om_log_normcdf_far(__om_real __x) {
  if (!__om_isfinite(__x))
    return __x;
  const __om_real __halved = __om_mul(__x, -__OM_C(0.5));
  return __om_fma(__halved, __x,
                  __om_log(__om_mul(__om_erfcx(__om_mul(__halved, __om_sqrt2)),
                                    __OM_C(0.5))));
}

__OM_FN __om_real __om_log_normcdf(__om_real __x) {
  if (__OM_UNLIKELY(__om_isnan(__x) || __x < __OM_PICK(-12, -36)))
    return __om_log_normcdf_far(__x);
  const __om_real __tail = __om_normcdf(-__om_fabs(__x));
  const __om_pair __p =
      __om_fast_two_sum(__x < 0 ? 0 : 1, __x < 0 ? __tail : -__tail);
  return __om_copysign(__om_log_of_pair(__p), -1);
}

#endif
