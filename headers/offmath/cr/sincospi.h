/* sinpi and cospi, correctly rounded.
 *
 * Method   See sin_kernel.h.
 * Special  Multiples of 1/2 have exact results.
 * Error    The estimates have the kernel's bound.
 */
#if !defined(__OM_CR_SINCOSPI_H)
#define __OM_CR_SINCOSPI_H

#include "../real/sincospi.h"
#include "entry.h"
#include "sin_kernel.h"

#define __om_cr_sinpi __OM(cr_sinpi)
#define __om_cr_cospi __OM(cr_cospi)

#define __OM_BODY "../cr/sincospi.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN int __om_cr_is_between_halves(double __x) {
  return __om_is_within(__x, 0x1p52) &&
         __om_trunc(__om_mul(__x, 2)) != __om_mul(__x, 2);
}

__OM_FN __om_cr_estimate __om_cr_sinpi_estimate(double __x) {
  return __om_cr_signed(__om_cr_sine_of_half_turns(__om_fabs(__x), 0), __x);
}

__OM_FN __om_cr_rough __om_cr_sinpi_rough(float __x) {
  return __om_cr_rough_of(__om_sinpi_f64((double)__x));
}

__OM_COLD double __om_cr_sinpi_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_cr_is_between_halves(__x))
    return __om_sinpi_f64(__x);
  __om_big_sinpi(__y, __x, 0);
  __y->__negative ^= __om_signbit(__x);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_cospi_estimate(double __x) {
  return __om_cr_sine_of_half_turns(__om_fabs(__x), 1);
}

__OM_FN __om_cr_rough __om_cr_cospi_rough(float __x) {
  return __om_cr_rough_of(__om_cospi_f64((double)__x));
}

__OM_COLD double __om_cr_cospi_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_cr_is_between_halves(__x))
    return __om_cospi_f64(__x);
  __om_big_sinpi(__y, __x, 1);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(sinpi)
__OM_CR_UNARY(cospi)

#endif
