/* Rounding to odd (Boldo and Melquiond): an inexact result has its last bit
 * set, so that rounding it again, to two or more digits fewer, is harmless.
 */
#ifndef __OM_TARGET_ODD_H
#define __OM_TARGET_ODD_H

#include "bits.h"

__OM_FN float __om_round_to_odd(double __x) {
  const float __near = (float)__x;
  const __om_u32 __toward_zero =
      __om_to_bits_f32(__near) - (__om_fabs_f64(__near) > __om_fabs_f64(__x));
  return __om_from_bits_f32(__toward_zero | (__near != __x));
}

#endif
