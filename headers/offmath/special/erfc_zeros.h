/* c - erfc(z) where it cancels: beside the zeros of erf (c = 1), and of erfc
 * and the Faddeeva function (c = 2).
 *
 * Method   All in pairs: the Taylor series of the Gaussian's reduced argument,
 *          over Laplace's continued fraction.
 * Domain   z = x + iy with x, y > 0 and erfc(z) near c. There x > 1.2, and the
 *          fraction takes at most 540 steps.
 * Error    Absolute: a few times 2^-104 (double) or 2^-46 (float).
 */
#if !defined(__OM_SPECIAL_ERFC_ZEROS_H)
#define __OM_SPECIAL_ERFC_ZEROS_H

#include "../coefficients/erf.h"
#include "gaussian.h"

#define __om_complex_pair __OM(complex_pair)
#define __om_complex_pair_step __OM(complex_pair_step)
#define __om_complex_pair_quotient __OM(complex_pair_quotient)
#define __om_minus_gaussian_pair __OM(minus_gaussian_pair)
#define __om_erfc_deficit __OM(erfc_deficit)
#define __om_has_cancelled __OM(has_cancelled)

#define __OM_BODY "../special/erfc_zeros.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

typedef struct {
  __om_pair __re, __im;
} __om_complex_pair;

/* a * b / divisor + c. */
__OM_FN __om_complex_pair __om_complex_pair_step(__om_complex_pair __a,
                                                 __om_complex_pair __b,
                                                 __om_pair __divisor,
                                                 __om_complex __c) {
  const __om_pair __re =
      __om_pair_add(__om_pair_mul(__a.__re, __b.__re),
                    __om_pair_negate(__om_pair_mul(__a.__im, __b.__im)));
  const __om_pair __im = __om_pair_add(__om_pair_mul(__a.__re, __b.__im),
                                       __om_pair_mul(__a.__im, __b.__re));
  const __om_pair __re_sum =
      __om_pair_add_real(__om_pair_div(__re, __divisor), __c.__re);
  const __om_pair __im_sum =
      __om_pair_add_real(__om_pair_div(__im, __divisor), __c.__im);
  const __om_complex_pair __result = {__om_pair_normalize(__re_sum),
                                      __om_pair_normalize(__im_sum)};
  return __result;
}

/* a / b + c. */
__OM_FN __om_complex_pair __om_complex_pair_quotient(__om_complex_pair __a,
                                                     __om_complex_pair __b,
                                                     __om_complex __c) {
  const __om_complex_pair __conj = {__b.__re, __om_pair_negate(__b.__im)};
  const __om_pair __norm =
      __om_pair_add(__om_pair_mul(__conj.__re, __conj.__re),
                    __om_pair_mul(__conj.__im, __conj.__im));
  return __om_complex_pair_step(__a, __conj, __norm, __c);
}

/* -exp(-z^2) / sqrt(pi), for a z where it is far from overflow and underflow.
 */
__OM_FN __om_complex_pair __om_minus_gaussian_pair(__om_real __x,
                                                   __om_real __y) {
  const __om_pair __exponent = __om_gaussian_exponent(__x, __y);
  const __om_angle __phase = __om_gaussian_phase(__x, __y);
  const __om_whole __k = __om_nearest_whole(__exponent.__hi, __om_log2_e);
  const __om_pair __r = __om_pair_add(
      __exponent, __om_pair_mul_real(__om_ln2_pair, -__k.__value));
  const __om_complex_pair __reduced = {
      __om_two_sum(__r.__hi, __r.__lo),
      __om_two_sum(-__phase.__rest.__hi, -__phase.__rest.__lo)};
  __om_complex_pair __sum = {{1, 0}, {0, 0}};
  for (int __n = __OM_PICK(16, 28); __n > 0; --__n)
    __OM_LOCAL(__sum) = __om_complex_pair_step(
        __sum, __reduced, __om_make_pair((__om_real)__n, 0),
        __om_make_complex(1, 0));
  const __om_u32 __q = __phase.__quadrant;
  const __om_pair __factor = __om_pair_scale(
      __om_inv_sqrt_pi_pair,
      __q & 2 ? __om_pow2(__k.__integer) : -__om_pow2(__k.__integer));
  const __om_complex_pair __result = {
      __om_pair_mul(__q & 1 ? __sum.__im : __sum.__re, __factor),
      __om_pair_mul(__q & 1 ? __om_pair_negate(__sum.__re) : __sum.__im,
                    __factor)};
  return __result;
}

__OM_COLD __om_complex __om_erfc_deficit(__om_real __c, __om_real __x,
                                         __om_real __y) {
  const __om_real __r = __om_recip(__om_max(__x, __OM_C(1.2)));
  __om_complex_pair __fraction = {{__x, 0}, {__y, 0}};
  const __om_real __steps =
      __om_fma(__om_fma(__OM_PICK(140, 650), __r, __OM_PICK(20, 90)), __r, 10);
  for (int __n = (int)__steps; __n > 0; --__n) {
    const __om_complex_pair __half_n = {
        {__om_mul((__om_real)__n, __OM_C(0.5)), 0}, {0, 0}};
    __OM_LOCAL(__fraction) = __om_complex_pair_quotient(
        __half_n, __fraction, __om_make_complex(__x, __y));
  }
  const __om_complex_pair __deficit =
      __om_complex_pair_quotient(__om_minus_gaussian_pair(__x, __y), __fraction,
                                 __om_make_complex(__c, 0));
  return __om_make_complex(__om_pair_round(__deficit.__re),
                           __om_pair_round(__deficit.__im));
}

/* The square of the modulus, over that of `whole`, is under 1 / 64: more than
 * three bits of a difference from `whole` have cancelled. */
__OM_FN int __om_has_cancelled(__om_complex __difference,
                               __om_complex __whole) {
  const __om_real __left =
      __om_fma(__difference.__re, __difference.__re,
               __om_mul(__difference.__im, __difference.__im));
  return __om_mul(__left, 64) < __om_fma(__whole.__re, __whole.__re,
                                         __om_mul(__whole.__im, __whole.__im));
}

#endif
