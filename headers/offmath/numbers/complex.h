/* The complex number that the portable core takes and returns. */
#if !defined(__OM_NUMBERS_COMPLEX_H)
#define __OM_NUMBERS_COMPLEX_H

#include "../target/primitives.h"

#define __om_complex __OM(complex)
#define __om_make_complex __OM(make_complex)
#define __om_nan_to_zero __OM(nan_to_zero)

#define __OM_BODY "../numbers/complex.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

typedef struct {
  __om_real __re, __im;
  __OM_RETURN_PADDING
} __om_complex;

__OM_FN __om_complex __om_make_complex(__om_real __re, __om_real __im) {
  const __om_complex __z = {__re, __im};
  return __z;
}

/* For reading a sign: that of a NaN differs between chips after any operation,
 * even a negation. */
__OM_FN __om_real __om_nan_to_zero(__om_real __x) {
  return __om_isnan(__x) ? 0 : __x;
}

#endif
