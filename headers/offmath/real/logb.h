/* logb, ilogb, llogb: floor(log2 |x|), exactly, for subnormals too.
 *
 * Special  logb(0) = -inf, logb(inf) = +inf. ilogb gives FP_ILOGB0 for zero,
 *          FP_ILOGBNAN for NaN and INT_MAX for infinity; llogb gives the
 *          matching limits of long.
 */
#if !defined(__OM_REAL_LOGB_H)
#define __OM_REAL_LOGB_H

#include "../target/ilogb_values.h"
#include "frexp.h"

#define __om_logb __OM(logb)
#define __om_ilogb __OM(ilogb)
#define __om_llogb __OM(llogb)

#define __OM_BODY "../real/logb.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_logb(__om_real __x) {
  if (__OM_LIKELY(__om_is_finite_nonzero(__x)))
    return (__om_real)__om_decompose(__x).__exponent;
  return __om_isfinite(__x) ? -__om_infinity() : __om_fabs(__x);
}

__OM_FN int __om_ilogb(__om_real __x) {
  if (__OM_LIKELY(__om_is_finite_nonzero(__x)))
    return __om_decompose(__x).__exponent;
  if (__om_isfinite(__x))
    return __OM_ILOGB0;
  if (__om_isnan(__x))
    return __OM_ILOGBNAN;
  return __OM_INT_MAX;
}

__OM_FN long __om_llogb(__om_real __x) {
  const long __widening = (long)(~0ul >> 1) - __OM_INT_MAX;
  const int __exponent = __om_ilogb(__x);
  if (__OM_LIKELY(__om_is_finite_nonzero(__x)))
    return __exponent;
  return __exponent < 0 ? __exponent - __widening : __exponent + __widening;
}

#endif
