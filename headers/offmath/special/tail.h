/* A tail of the gamma or the beta distribution, as their methods return it.
 *
 * Method   Its size is factor * exp(exponent), so that it does not underflow.
 *          Each method computes the tail that is under 0.7, or else its
 *          logarithm, so the other tail loses at most two bits.
 */
#if !defined(__OM_SPECIAL_TAIL_H)
#define __OM_SPECIAL_TAIL_H

#include "../real/recip.h"
#include "exp_product.h"

#define __om_tail __OM(tail)
#define __om_make_tail __OM(make_tail)
#define __om_tail_size __OM(tail_size)
#define __om_tail_or_other __OM(tail_or_other)
#define __om_vanishing_tail __OM(vanishing_tail)

#define __OM_BODY "../special/tail.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The slope is the size of the derivative of the tail's logarithm, by log(x)
 * (gamma) or by log(x / (1 - x)) (beta). Only the inverse functions read it. */
typedef struct {
  __om_pair __exponent;
  __om_real __factor, __slope;
} __om_tail;

__OM_FN __om_tail __om_make_tail(__om_pair __exponent, __om_real __factor,
                                 __om_real __slope) {
  const __om_tail __tail = {
      {__exponent.__hi, __exponent.__lo}, __factor, __slope};
  return __tail;
}

__OM_FN __om_real __om_tail_size(__om_tail __tail) {
  return __om_exp_product(__tail.__exponent, __tail.__factor);
}

/* The same tail, or if `other` is set, 1 less it. */
__OM_FN __om_tail __om_tail_or_other(__om_tail __tail, int __other) {
  if (__other) {
    const __om_real __size = __om_tail_size(__tail);
    __OM_LOCAL(__tail.__exponent) = __om_exactly(0);
    __tail.__factor = __om_sub(1, __size);
    __tail.__slope = __om_mul(__om_mul(__tail.__slope, __size),
                              __om_recip_quick(__tail.__factor));
  }
  return __tail;
}

/* For an x so far out that the tail underflows by far. */
__OM_FN __om_tail __om_vanishing_tail(void) {
  return __om_make_tail(__om_exactly(-__OM_C(0x1p20)), 1, __OM_C(0x1p10));
}

#endif
