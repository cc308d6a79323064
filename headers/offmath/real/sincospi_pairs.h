/* The sine and cosine of pi * x as pairs, for the reflection formulas. */
#if !defined(__OM_REAL_SINCOSPI_PAIRS_H)
#define __OM_REAL_SINCOSPI_PAIRS_H

#include "sincos_kernel.h"
#include "sincospi.h"

#define __om_sin_cos_pi_pairs __OM(sin_cos_pi_pairs)
#define __om_sinpi_pair __OM(sinpi_pair)

#define __OM_BODY "../real/sincospi_pairs.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Both as normalised pairs, good to 0.1 ulp if |x| is above 2^-960 (double) or
 * 2^-100 (float). The sign of a zero is not kept. */
__OM_FN __om_sine_cosine_pairs __om_sin_cos_pi_pairs(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  __om_angle __angle = __om_reduce_half_turns(__x);
  __OM_LOCAL(__angle.__rest) =
      __om_pair_mul_real(__om_pi_pair, __angle.__rest.__hi);
  __om_sine_cosine_pairs __result = __om_angle_sin_cos_pairs(__angle);
  __result.__sin.__hi = __om_flip_sign(__result.__sin.__hi, __x);
  __result.__sin.__lo = __om_flip_sign(__result.__sin.__lo, __x);
  return __result;
}

__OM_FN __om_pair __om_sinpi_pair(__om_real __x) {
  return __om_sin_cos_pi_pairs(__x).__sin;
}

#endif
