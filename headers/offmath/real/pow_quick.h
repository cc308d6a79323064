/* pow_quick: pow for the default backend, by a shortcut where one holds. */
#if !defined(__OM_REAL_POW_QUICK_H)
#define __OM_REAL_POW_QUICK_H

#include "../target/normal.h"
#include "pow.h"
#include "pow_shortcut.h"

#define __om_pow_called __OM(pow_called)
#define __om_pow_quick __OM(pow_quick)

#define __OM_BODY "../real/pow_quick.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_real __om_pow_called(__om_real __x, __om_real __y) {
  return __om_pow(__x, __y);
}

__OM_FN __om_real __om_pow_quick(__om_real __x, __om_real __y) {
#if __OM_TRUST_SEEDS && defined(__OPTIMIZE__)
  const __om_attempt __first = __om_known_power(__x, __y);
  if (__first.__holds)
    return __first.__value;
  /* Only beside the call does the test for zero stay off the common path. */
  if (__om_takes_products(__x, __y)) {
    const __om_attempt __zero = __om_power_of_zero(__x, __y);
    return __zero.__holds ? __zero.__value : __om_pow_called(__x, __y);
  }
#endif
  return __om_pow(__x, __y);
}

#endif
