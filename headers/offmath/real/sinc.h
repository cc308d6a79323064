/* sinc: sin(x) / x.
 *
 * Special  sinc(0) = 1, and sinc of an infinity is 0.
 * Error    The sine's relative error is under 1.4 * 2^-53 (or 2^-24), since it
 *          is least accurate at the top of a binade; the division adds 0.5 ulp.
 */
#if !defined(__OM_REAL_SINC_H)
#define __OM_REAL_SINC_H

#include "sincos.h"

#define __om_sinc __OM(sinc)

#define __OM_BODY "../real/sinc.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_sinc(__om_real __x) {
  if (__OM_UNLIKELY(__om_fabs(__x) < __OM_C(0x1p-30)))
    return 1;
  if (__OM_UNLIKELY(__om_isinf(__x)))
    return 0;
  return __om_div(__om_sin(__x), __x);
}

#endif
