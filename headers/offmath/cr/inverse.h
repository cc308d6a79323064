/* Inverses for the fast paths. A correctly rounded result does not depend on
 * their last bits, so they start from the chip's estimates: see
 * target/estimate.h for the bounds. The optimiser cannot evaluate those, so a
 * known argument is divided.
 */
#if !defined(__OM_CR_INVERSE_H)
#define __OM_CR_INVERSE_H

#include "../target/estimate.h"
#include "../target/known.h"

#define __OM_BODY "../cr/inverse.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN double __om_cr_inverse(double __x) {
  return __OM_KNOWN(__x) ? __om_recip(__x) : __om_recip_estimate(__x);
}

/* Good to 18 bits. */
__OM_FN double __om_cr_crude_inverse(double __x) {
  return __OM_KNOWN(__x) ? __om_recip(__x) : __om_recip_hardware(__x);
}

__OM_FN double __om_cr_inverse_root(double __x) {
  return __OM_KNOWN(__x) ? __om_recip(__om_sqrt(__x))
                         : __om_rsqrt_estimate(__x);
}

#endif
