/* The recurrence in the order of J, Y, I and K, and the state that it carries.
 *
 * Method   DLMF 10.6.1 and 10.29.1, in the stable direction: down for J and I,
 *          up for Y and K.
 * Error    It runs in pairs, so the error stays that of its start.
 */
#if !defined(__OM_SPECIAL_BESSEL_RECURRENCE_H)
#define __OM_SPECIAL_BESSEL_RECURRENCE_H

#include "../numbers/wide.h"
#include "bessel_kinds.h"

#define __om_bessel_state __OM(bessel_state)
#define __om_bessel_shift __OM(bessel_shift)
#define __om_bessel_walk __OM(bessel_walk)

#define __OM_BODY "../special/bessel_recurrence.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The function at one order, f * 2^exponent, and at the next in the stable
 * direction, next * 2^(exponent - shift), where shift is bessel_shift(x). */
typedef struct {
  __om_pair __f, __next;
  int __exponent;
} __om_bessel_state;

/* Each step of a recurrence divides by x: a small x leaves its exponent out. */
__OM_FN __om_scaled __om_bessel_shift(__om_real __x) {
  const __om_scaled __same = {{__x, 0}, 0};
  return __x < __OM_C(0.5) ? __om_wide(__x) : __same;
}

/* Runs the recurrence from the order nu of the state. */
__OM_FN __om_bessel_state __om_bessel_walk(__om_bessel_state __state,
                                           int __kind, __om_pair __nu,
                                           __om_real __x, int __steps) {
  const __om_scaled __shift = __om_bessel_shift(__x);
  const __om_pair __ratio = __om_pair_div(__om_exactly(2), __shift.__value);
  __om_real __weight = __shift.__exponent < __OM_PICK(-60, -500)
                           ? 0
                           : __om_pow2(2 * __shift.__exponent);
  __weight = __kind & __OM_BESSEL_MODIFIED ? __weight : -__weight;
  __state.__exponent -= __steps * __shift.__exponent;
#if __OM_BITS == 32
  /* Near the turning point the factor is close to 2, and the ratio's rounding
   * error, the same at every step, must touch only the difference. */
  __OM_LOCAL(__nu) = __om_pair_difference(__nu, __shift.__value);
#endif
  __OM_ROLLED
  for (; __steps > 0; --__steps) {
    __OM_LOCAL(__nu) =
        __om_pair_add_real(__nu, __kind & __OM_BESSEL_SECOND ? 1 : -1);
    const __om_pair __before = __om_pair_scale(__state.__f, __weight);
    __OM_LOCAL(__state.__f) = __OM_LOCAL(__state.__next);
#if __OM_BITS == 32
    const __om_pair __factor =
        __om_pair_add_real(__om_pair_mul(__nu, __ratio), 2);
    __OM_LOCAL(__state.__next) =
        __om_pair_sum(__om_pair_mul(__factor, __state.__f), __before);
#else
    const __om_pair __factor = __om_pair_mul(__nu, __ratio);
    __OM_LOCAL(__state.__next) =
        __om_pair_add(__om_pair_mul(__factor, __state.__f), __before);
#endif
  }
  return __state;
}

#endif
