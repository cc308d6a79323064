/* atanh: the inverse hyperbolic tangent.
 *
 * Method   log(2 / (1 - |x|) - 1) / 2, with the argument as a pair.
 * Special  atanh(+-0) = +-0, atanh(+-1) = +-inf, atanh(|x| > 1) = NaN.
 * Error    The last rounding, and 0.15 ulp from the logarithm.
 */
#if !defined(__OM_REAL_ATANH_H)
#define __OM_REAL_ATANH_H

#include "log_kernel.h"
#include "recip.h"

#define __om_atanh __OM(atanh)

#define __OM_BODY "../real/atanh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_atanh(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  if (__OM_UNLIKELY(!__om_in_binades(__a, __OM_PICK(-13, -28), 0)))
    return __a < 1    ? __x
           : __a == 1 ? __om_copysign(__om_infinity(), __x)
                      : __om_quiet_nan();
  const __om_pair __gap = __om_fast_two_sum(1, -__a);
  const __om_real __inverse = __om_recip_moderate(__gap.__hi);
  const __om_real __miss =
      __om_fma(-__gap.__lo, __inverse, __om_fma(-__gap.__hi, __inverse, 1));
  /* The inverse is at least 1, so subtracting 1 from its double is exact. */
  const __om_real __twice = __om_add(__inverse, __inverse);
  const __om_pair __ratio =
      __om_make_pair(__om_sub(__twice, 1), __om_mul(__twice, __miss));
  return __om_mul(__om_log_of_pair(__ratio), __om_copysign(__OM_C(0.5), __x));
}

#endif
