/* sin, cos and sincos.
 *
 * Method   See sincos_kernel.h. All three give the same bits.
 * Special  sin(-0) = -0. An infinity gives NaN.
 */
#if !defined(__OM_REAL_SINCOS_H)
#define __OM_REAL_SINCOS_H

#include "sincos_kernel.h"

#define __om_sin __OM(sin)
#define __om_cos __OM(cos)
#define __om_sincos __OM(sincos)

#define __OM_BODY "../real/sincos.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_sin(__om_real __x) { return __om_sin_cos(__x).__sin; }

__OM_FN __om_real __om_cos(__om_real __x) { return __om_sin_cos(__x).__cos; }

__OM_FN void __om_sincos(__om_real __x, __om_real *__sin, __om_real *__cos) {
  const __om_sine_cosine __result = __om_sin_cos(__x);
  *__sin = __result.__sin;
  *__cos = __result.__cos;
}

#endif
