/* fmaxmag, fminmag: the names that fmaximum_mag_num and fminimum_mag_num had
 * before C23.
 *
 * Special  Like fmax, they pass over a signalling NaN too.
 */
#if !defined(__OM_REAL_FMAXMAG_H)
#define __OM_REAL_FMAXMAG_H

#include "fmax.h"

#define __om_fmaxmag __OM(fmaxmag)
#define __om_fminmag __OM(fminmag)

#define __OM_BODY "../real/fmaxmag.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_fmaxmag(__om_real __x, __om_real __y) {
  return __om_fmaximum_mag_num(__x, __y);
}

__OM_FN __om_real __om_fminmag(__om_real __x, __om_real __y) {
  return __om_fminimum_mag_num(__x, __y);
}

#endif
