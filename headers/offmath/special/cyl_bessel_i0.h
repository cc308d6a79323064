/* cyl_bessel_i0 and cyl_bessel_i1: the modified Bessel functions of orders 0
 * and 1.
 *
 * Method   Below 8, the series in t = x^2 / 4: two terms in pairs, and a
 *          polynomial for the rest. Beyond, exp(x) / sqrt(x) times a polynomial
 *          in 1 / x.
 * Special  I0 is even and I1 odd; both are infinite at infinity.
 * Error    All terms of the series are positive, and the roundings of the
 *          polynomial weigh 2.7 in all at x = 8. Beyond, the polynomial and the
 *          two steps of the root are rounded, and the products are in pairs.
 */
#if !defined(__OM_SPECIAL_CYL_BESSEL_I0_H)
#define __OM_SPECIAL_CYL_BESSEL_I0_H

#include "../coefficients/bessel_i.h"
#include "../real/exp_kernel.h"

#define __om_bessel_i01 __OM(bessel_i01)
#define __om_cyl_bessel_i0 __OM(cyl_bessel_i0)
#define __om_cyl_bessel_i1 __OM(cyl_bessel_i1)

#define __OM_BODY "../special/cyl_bessel_i0.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* For x >= 0 or NaN. */
__OM_FN __om_real __om_bessel_i01(int __order, __om_real __x) {
  if (__x < 8) {
    const __om_real __h = __om_mul(__x, __OM_C(0.5));
    const __om_pair __t = __om_two_product(__h, __h);
    const __om_real __tail =
        __order ? __om_i1_near(__t.__hi) : __om_i0_near(__t.__hi);
    /* The logarithmic derivative of the tail stays near 0.1. */
    const __om_real __slope = __om_mul(__tail, __OM_C(0.1));
    const __om_pair __rest = {__tail, __om_mul(__slope, __t.__lo)};
    const __om_pair __inner = __om_pair_add_real(__om_pair_mul(__rest, __t),
                                                 __order ? __OM_C(0.5) : 1);
    const __om_pair __sum = __om_pair_add_real(__om_pair_mul(__inner, __t), 1);
    return __order ? __om_fma(__sum.__hi, __h, __om_mul(__sum.__lo, __h))
                   : __om_pair_round(__sum);
  }
  if (__OM_UNLIKELY(!(__x < __OM_PICK(128, 1024))))
    return __om_add(__x, __om_infinity());
  const __om_real __r = __om_recip(__om_sqrt(__x));
  const __om_real __v = __om_fma(__r, __r, __OM_C(-0.0625));
  const __om_scaled __exp = __om_exp_pair(__om_make_pair(__x, 0));
  const __om_pair __factor =
      __om_two_product(__order ? __om_i1_far(__v) : __om_i0_far(__v), __r);
  return __om_scale(__om_pair_round(__om_pair_mul(__exp.__value, __factor)),
                    __exp.__exponent);
}

__OM_FN __om_real __om_cyl_bessel_i0(__om_real __x) {
  return __om_bessel_i01(0, __om_fabs(__x));
}

__OM_FN __om_real __om_cyl_bessel_i1(__om_real __x) {
  return __om_flip_sign(__om_bessel_i01(1, __om_fabs(__x)), __x);
}

#endif
