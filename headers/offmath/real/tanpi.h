/* tanpi: the tangent of pi * x.
 *
 * Method   The reduction of sincospi.h, times pi as a pair, then tan_kernel.h.
 * Special  It is sinpi / cospi at its zeros and poles. An infinity gives NaN.
 */
#if !defined(__OM_REAL_TANPI_H)
#define __OM_REAL_TANPI_H

#include "sincospi.h"
#include "tan_kernel.h"

#define __om_tanpi_on_axis __OM(tanpi_on_axis)
#define __om_tanpi __OM(tanpi)

#define __OM_BODY "../real/tanpi.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Next to a multiple of 1 / 2, the sine or the cosine is exactly 1 in size. */
__OM_COLD __om_real __om_tanpi_on_axis(__om_real __x) {
  const __om_sine_cosine __parts = __om_sin_cos_pi(__x);
  return __om_div(__parts.__sin, __parts.__cos);
}

__OM_FN __om_real __om_tanpi(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  __om_angle __angle = __om_reduce_half_turns(__x);
  if (__OM_UNLIKELY(__om_fabs(__angle.__rest.__hi) <
                    __OM_PICK(0x1p-100f, 0x1p-960)))
    return __om_tanpi_on_axis(__x);
  __OM_LOCAL(__angle.__rest) =
      __om_pair_mul_real(__om_pi_pair, __angle.__rest.__hi);
  return __om_angle_tan(__angle, __x);
}

#endif
