/* The functions that the compiler calls for complex * and /: always for a
 * quotient, and for a product only when its own formula has given NaN.
 */
#ifndef __OM_SHIMS_IRREGULAR_COMPLEX_OPERATORS_H
#define __OM_SHIMS_IRREGULAR_COMPLEX_OPERATORS_H

#include "../../numbers/c_complex.h"

#include "../../target/begin_shims.h"

#include "../../complex/cdiv.h"
#include "../../complex/cmul.h"

/* Weak, so that translation units link; inlined, so that each keeps its own
 * backend. On the host they are private, and other files keep libgcc's. */
#ifdef __OM_DEVICE_PASS
#define __OM_OPERATOR                                                          \
  __inline__ __OM_BOTH_SIDES                                                   \
      __attribute__((__weak__, __always_inline__, __nothrow__))
#else
#define __OM_OPERATOR __OM_SHIM
#endif

#define __OM_COMPLEX_OPERATOR(__symbol, __definition, __real, __w)             \
  __OM_OPERATOR __real _Complex __om_runtime##__symbol(                        \
      __real, __real, __real, __real) __asm__(#__symbol);                      \
  __OM_OPERATOR __real _Complex __om_runtime##__symbol(                        \
      __real __a, __real __b, __real __c, __real __d) {                        \
    return __om_to_c_f##__w(__definition(__om_from_parts_f##__w(__a, __b),     \
                                         __om_from_parts_f##__w(__c, __d)));   \
  }

__OM_COMPLEX_OPERATOR(__muldc3, __om_cmul_recover_f64, double, 64)
__OM_COMPLEX_OPERATOR(__mulsc3, __om_cmul_recover_f32, float, 32)
__OM_COMPLEX_OPERATOR(__divdc3, __om_cdiv_quick_f64, double, 64)
__OM_COMPLEX_OPERATOR(__divsc3, __om_cdiv_quick_f32, float, 32)

#include "../../target/end_shims.h"

#endif
