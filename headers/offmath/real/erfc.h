/* erfc: the complementary error function, 1 - erf(x).
 *
 * Method   erfcx(|x|) exp(-x^2) with an exact square; 2 minus that if x < 0.
 * Special  erfc(-inf) = 2, erfc(+inf) = +0.
 * Error    Under 1 ulp: the errors of erfcx_kernel.h and exp_times.h, and one
 *          rounding. A second one, for negative x or a subnormal result, is to
 *          a grid at least twice as coarse.
 */
#if !defined(__OM_REAL_ERFC_H)
#define __OM_REAL_ERFC_H

#include "erfcx_kernel.h"

#define __om_erfc __OM(erfc)

#define __OM_BODY "../real/erfc.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_erfc(__om_real __x) {
  const __om_real __size = __om_fabs(__x);
  /* A NaN passes through. */
  const __om_real __a = __size > __om_erfc_end ? __om_erfc_end : __size;
  const __om_real __tail =
      __om_erfc_tail(__om_two_product(__a, __a), __om_erfcx_kernel(__a));
  return __x < 0 ? __om_sub(2, __tail) : __tail;
}

#endif
