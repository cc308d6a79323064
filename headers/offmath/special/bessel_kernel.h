/* The Bessel functions J, Y, I and K of any order from 0 to 2^32, for a finite
 * positive x.
 *
 * Method   The recurrence of bessel_recurrence.h, from the nearest order at
 *          which debye.h serves. For a small x there is no such order below,
 *          and Y and K start near order 0: from temme.h up to x = 1/2, and then
 *          from steed.h.
 * Error    That of the start, so it does not grow with the order.
 */
#if !defined(__OM_SPECIAL_BESSEL_KERNEL_H)
#define __OM_SPECIAL_BESSEL_KERNEL_H

#include "debye.h"
#include "steed.h"
#include "temme.h"

#define __om_bessel_second __OM(bessel_second)
#define __om_bessel_order __OM(bessel_order)
#define __om_bessel __OM(bessel)

#define __OM_BODY "../special/bessel_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Y or K, upwards from near order 0. */
__OM_OUTLINE __om_bessel_state __om_bessel_second(int __kind, __om_real __nu,
                                                  __om_real __x) {
  const int __modified = __kind & __OM_BESSEL_MODIFIED;
  const __om_real __steps = __om_rint(__nu), __mu = __om_sub(__nu, __steps);
  const __om_bessel_state __start = __x <= __OM_C(0.5)
                                        ? __om_temme(__modified, __mu, __x)
                                        : __om_steed(__modified, __mu, __x);
  return __om_bessel_walk(__start, __kind, __om_exactly(__mu), __x,
                          (int)__steps);
}

/* An integer order, plus zero or a half, exactly. */
__OM_FN __om_pair __om_bessel_order(__om_u32 __n, __om_real __fraction) {
  return __om_fast_two_sum((__om_real)(__n & ~255u),
                           __om_add((__om_real)(__n & 255), __fraction));
}

__OM_FN __om_scaled __om_bessel(int __kind, __om_pair __nu, __om_real __x) {
  const __om_bessel_gap __gap = __om_debye_gap(__kind, __x);
  const __om_bessel_state __state =
      (__kind & __OM_BESSEL_SECOND) && __gap.__low < 1 &&
              __nu.__hi < __gap.__high
          ? __om_bessel_second(__kind, __nu.__hi, __x)
          : __om_bessel_from_debye(__kind, __nu.__hi, __nu.__lo, __x);
  return __om_widen(__state.__f, __state.__exponent);
}

#endif
