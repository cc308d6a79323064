/* The shims of C++17's hypot of three arguments. */
#ifndef __OM_SHIMS_IRREGULAR_HYPOT3_H
#define __OM_SHIMS_IRREGULAR_HYPOT3_H

#include "../../target/offload.h"

#include "../../target/begin_shims.h"

#include "../../real/norm.h"

__OM_SHIM double __om_hypot3(double __x, double __y, double __z) {
  return __om_norm3d_f64(__om_pin_f64(__x), __om_pin_f64(__y),
                         __om_pin_f64(__z));
}

__OM_SHIM float __om_hypot3f(float __x, float __y, float __z) {
  return __om_norm3d_f32(__om_pin_f32(__x), __om_pin_f32(__y),
                         __om_pin_f32(__z));
}

#include "../../target/end_shims.h"

#endif
