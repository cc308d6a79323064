/* jn and yn: the Bessel functions of any integer order.
 *
 * Method   See jn_recurrence.h. Orders above 128, a tiny x and a J near
 *          underflow use bessel_kernel.h. Each gives its error.
 * Special  J(-n, x) = J(n, -x) = (-1)^n J(n, x); Y(-n, x) = (-1)^n Y(n, x).
 */
#if !defined(__OM_SPECIAL_JN_H)
#define __OM_SPECIAL_JN_H

#include "bessel_kernel.h"
#include "jn_recurrence.h"

#define __om_jn_rare __OM(jn_rare)
#define __om_yn_rare __OM(yn_rare)
#define __om_jn __OM(jn)
#define __om_yn __OM(yn)

#define __OM_BODY "../special/jn.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Not __OM_COLD: called, their registers cost OpenMP up to half its speed. */
__OM_OUTLINE __om_real __om_jn_rare(__om_u32 __order, __om_real __x) {
  if (!__om_is_finite_nonzero(__x))
    return __om_isnan(__x) ? __x : __x == 0 && __order == 0 ? 1 : 0;
  return __om_wide_round(
      __om_bessel(__OM_BESSEL_J, __om_bessel_order(__order, 0), __x));
}

__OM_OUTLINE __om_real __om_yn_rare(__om_u32 __order, __om_real __x) {
  if (!(__x > 0 && __om_isfinite(__x)))
    return __om_neumann_special(__x);
  return __om_wide_round(
      __om_bessel(__OM_BESSEL_Y, __om_bessel_order(__order, 0), __x));
}

__OM_FN __om_real __om_jn(int __n, __om_real __x) {
  __om_real __j =
      __om_jn_recur(__OM_BESSEL_J, __om_unsigned_abs(__n), __om_fabs(__x));
  if (__OM_UNLIKELY(__j == 0))
    __j = __om_jn_rare(__om_unsigned_abs(__n), __om_fabs(__x));
  return (__n & 1) && (__n < 0) != __om_signbit(__x) ? -__j : __j;
}

__OM_FN __om_real __om_yn(int __n, __om_real __x) {
  __om_real __y = __om_jn_recur(__OM_BESSEL_Y, __om_unsigned_abs(__n), __x);
  if (__OM_UNLIKELY(__y == 0))
    __y = __om_yn_rare(__om_unsigned_abs(__n), __x);
  return (__n & 1) && __n < 0 ? -__y : __y;
}

#endif
