/* j0, j1, y0 and y1: the Bessel functions of orders 0 and 1.
 *
 * Method   Below 5, polynomials in x^2, centred so that they cancel little, and
 *          for Y the logarithm and the pole (DLMF 10.8.1). From 5 on, Hankel's
 *          form (DLMF 10.17.3), with polynomials fitted to P and Q.
 * Special  All are zero at infinity. Y is -inf at zero and NaN below it.
 * Error    A few roundings of terms the size of the envelope sqrt(J^2 + Y^2):
 *          near a zero the error is absolute.
 */
#if !defined(__OM_SPECIAL_J0_H)
#define __OM_SPECIAL_J0_H

#include "../coefficients/bessel.h"
#include "../real/log.h"
#include "../real/sincos_kernel.h"
#include "bessel_kinds.h"

#define __om_first_orders __OM(first_orders)
#define __om_bessel01 __OM(bessel01)
#define __om_neumann_special __OM(neumann_special)
#define __om_j0 __OM(j0)
#define __om_j1 __OM(j1)
#define __om_y0 __OM(y0)
#define __om_y1 __OM(y1)

#define __OM_BODY "../special/j0.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

typedef struct {
  __om_real __order0, __order1;
} __om_first_orders;

/* J, or Y if `second`, for a finite positive x, or zero for J. */
__OM_FN __om_first_orders __om_bessel01(int __second, __om_real __x) {
  __om_first_orders __f;
  if (__x < 5) {
    const __om_real __t = __om_fma(__x, __x, __OM_C(-12.5));
    const int __tiny = __x < __OM_PICK(0x1p-10f, 0x1p-24);
    __f.__order0 = __tiny ? __om_fma(__om_mul(__x, __OM_C(-0.25)), __x, 1)
                          : __om_j0_near(__t);
    __f.__order1 =
        __om_mul(__x, __x < __OM_EPSILON ? __OM_C(0.5) : __om_j1_near(__t));
    if (__second) {
      const __om_real __factor = __om_mul(2, __om_inv_pi);
      const __om_real __log = __om_mul(__factor, __om_log(__x));
      __f.__order0 = __om_fma(__log, __f.__order0, __om_y0_near(__t));
      const __om_real __series = __om_mul(__x, __om_y1_near(__t));
      __f.__order1 = __om_sub(__om_fma(__log, __f.__order1, __series),
                              __om_div(__factor, __x));
    }
    return __f;
  }
  const __om_sine_cosine __wave = __om_sin_cos(__x);
  const __om_real __sum = __om_add(__wave.__sin, __wave.__cos);
  const __om_real __difference = __om_sub(__wave.__sin, __wave.__cos);
  /* Y lags J by a quarter turn, and order 1 lags order 0. */
  const __om_real __cos = __second ? __difference : __sum;
  const __om_real __sin = __second ? -__sum : __difference;
  const __om_real __r = __om_recip(__om_sqrt(__x));
  const __om_real __w = __om_mul(__r, __r), __u = __om_mul(__w, __w);
  const __om_real __q0 = __om_mul(__om_hankel_q0(__u), __w);
  const __om_real __q1 = __om_mul(__om_hankel_q1(__u), __w);
  __f.__order0 = __om_mul(
      __r, __om_fma(__om_hankel_p0(__u), __cos, __om_mul(-__q0, __sin)));
  __f.__order1 = __om_mul(
      __r, __om_fma(__om_hankel_p1(__u), __sin, __om_mul(__q1, __cos)));
  return __f;
}

/* Y at zero, infinity, a negative number or NaN. */
__OM_FN __om_real __om_neumann_special(__om_real __x) {
  return __x == 0 ? -__om_infinity() : __x > 0 ? 0 : __om_quiet_nan();
}

__OM_FN __om_real __om_j0(__om_real __x) {
  return __om_isinf(__x)
             ? 0
             : __om_bessel01(__OM_BESSEL_J, __om_fabs(__x)).__order0;
}

__OM_FN __om_real __om_j1(__om_real __x) {
  return __om_flip_sign(
      __om_isinf(__x) ? 0
                      : __om_bessel01(__OM_BESSEL_J, __om_fabs(__x)).__order1,
      __x);
}

__OM_FN __om_real __om_y0(__om_real __x) {
  return __x > 0 && __om_isfinite(__x)
             ? __om_bessel01(__OM_BESSEL_Y, __x).__order0
             : __om_neumann_special(__x);
}

__OM_FN __om_real __om_y1(__om_real __x) {
  return __x > 0 && __om_isfinite(__x)
             ? __om_bessel01(__OM_BESSEL_Y, __x).__order1
             : __om_neumann_special(__x);
}

#endif
