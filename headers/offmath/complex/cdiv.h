/* cdiv: the quotient of two complex numbers.
 *
 * Method   z * conj(w), as in dot.h, times 1 / |w|^2 as a pair: a short
 *          reciprocal, corrected by its residual. If anything overflows or may
 *          have underflowed, the same is done again with an exponent for each
 *          operand.
 *          cdiv_quick, for the default backend, starts from the chip's own
 *          reciprocal, so its last bit may differ between chips.
 * Special  Annex G: a non-zero number over zero and an infinity over a finite
 *          number are infinite, a finite number over an infinity is zero.
 *          Zeros have the textbook formula's sign.
 * Error    The numerator errs by 2u and |w|^2 by u, and the last rounding adds
 *          half an ulp: 3.5 ulp in each part. Only a part that lies less than
 *          2 ulp under a power of two can do worse, by rounding to the number
 *          that follows that power. Its error is then 2 ulp plus that distance,
 *          so under 4 ulp. This neglects the reciprocal's own u / 2^15.
 */
#if !defined(__OM_COMPLEX_CDIV_H)
#define __OM_COMPLEX_CDIV_H

#include "../target/estimate.h"
#include "../target/normal.h"
#include "dot.h"

#define __om_squared_modulus __OM(squared_modulus)
#define __om_recip_as_pair __OM(recip_as_pair)
#define __om_times_pair __OM(times_pair)
#define __om_cdiv_special __OM(cdiv_special)
#define __om_cdiv_part __OM(cdiv_part)
#define __om_cdiv_wide __OM(cdiv_wide)
#define __om_vanishes __OM(vanishes)
#define __om_cdiv_either __OM(cdiv_either)
#define __om_cdiv __OM(cdiv)
#define __om_cdiv_quick __OM(cdiv_quick)

#define __OM_BODY "../complex/cdiv.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* c^2 + d^2, with no error but the rounding of its high part. */
__OM_FN __om_pair __om_squared_modulus(__om_real __c, __om_real __d) {
  const __om_pair __cc = __om_two_product(__c, __c);
  return __om_make_pair(__om_fma(__d, __d, __cc.__hi), __cc.__lo);
}

/* 1 / x. In double the series goes so far that a seed of 15 bits would do. */
__OM_FN __om_pair __om_recip_as_pair(__om_pair __x, int __quick) {
  const __om_real __r = __quick ? __om_recip_in_place(__x.__hi)
                                : __OM_PICK(__om_recip_normal(__x.__hi),
                                            __om_recip_seed(__x.__hi));
  const __om_real __e = __om_fma(-__r, __x.__lo, __om_fma(-__r, __x.__hi, 1));
  const __om_real __series =
      __OM_PICK(__e, __om_fma(__om_fma(__e, __e, __e), __e, __e));
  return __om_make_pair(__r, __om_mul(__r, __series));
}

/* x * p, rounded once. A zero loses its sign. */
__OM_FN __om_real __om_times_pair(__om_real __x, __om_pair __p) {
  return __om_fma(__x, __p.__hi, __om_mul(__x, __p.__lo));
}

/* z / w, if w is zero or either is not finite. */
__OM_FN __om_complex __om_cdiv_special(__om_complex __z, __om_complex __w) {
  if (__w.__re == 0 && __w.__im == 0)
    return __om_cscale(__z, __om_copysign(__om_infinity(), __w.__re));
  __w.__im = -__w.__im;
  if (__om_cisinf(__w) && __om_cisfinite(__z)) {
    const __om_complex __p = __om_cmul_plain(__z, __om_direction(__w));
    return __om_make_complex(__om_copysign(0, __p.__re),
                             __om_copysign(0, __p.__im));
  }
  return __om_cscale(__om_cmul_plain(__om_direction(__z), __w),
                     __om_cisfinite(__w) ? __om_infinity() : __om_quiet_nan());
}

__OM_FN __om_real __om_cdiv_part(__om_unpacked __n, __om_pair __r,
                                 int __shift) {
  const __om_real __q = __om_times_pair(__n.__fraction, __r);
  return __om_scale(__om_copysign(__q, __n.__fraction),
                    __n.__exponent - __shift);
}

__OM_COLD __om_complex __om_cdiv_wide(__om_real __x, __om_real __y,
                                      __om_real __s, __om_real __t) {
  const __om_complex __z = {__x, __y}, __w = {__s, __t};
  if (!(__om_cisfinite(__z) & __om_cisfinite(__w)) ||
      (__w.__re == 0 && __w.__im == 0))
    return __om_cdiv_special(__z, __w);
  const __om_unpacked __a = __om_unpack(__z.__re), __b = __om_unpack(__z.__im);
  const __om_unpacked __c = __om_unpack(__w.__re), __d = __om_unpack(__w.__im);
  /* Numerators first: it takes fewer registers, which every caller reserves. */
  const __om_unpacked __re = __om_unpacked_dot(__a, __c, __b, __d);
  const __om_unpacked __im =
      __om_unpacked_dot(__b, __c, __om_unpacked_negate(__a), __d);
  const int __top =
      __c.__exponent > __d.__exponent ? __c.__exponent : __d.__exponent;
  const __om_real __u = __om_align(__c.__fraction, __c.__exponent - __top);
  const __om_real __v = __om_align(__d.__fraction, __d.__exponent - __top);
  const __om_pair __r =
      __om_recip_as_pair(__om_squared_modulus(__u, __v), __OM_NO_ESTIMATES);
  return __om_make_complex(__om_cdiv_part(__re, __r, 2 * __top),
                           __om_cdiv_part(__im, __r, 2 * __top));
}

/* Whether x, which is not subnormal, is zero. Under -ffast-math Clang lets the
 * NaN of an overflow pass x == 0, and any test of bits that means the same. */
__OM_FN int __om_vanishes(__om_real __x) {
  return __om_high_word(__x) * 2 < __OM_BINADE;
}

__OM_FN __om_complex __om_cdiv_either(__om_complex __z, __om_complex __w,
                                      int __quick) {
  const __om_pair __square = __om_squared_modulus(__w.__re, __w.__im);
  const __om_pair __r = __om_recip_as_pair(__square, __quick);
  const __om_real __re = __om_dot(__z.__re, __w.__re, __z.__im, __w.__im);
  const __om_real __im = __om_dot(__z.__im, __w.__re, -__z.__re, __w.__im);
  const __om_complex __q =
      __om_make_complex(__om_times_pair(__re, __r), __om_times_pair(__im, __r));
  /* Within these ranges a numerator is too large for underflow to matter. */
  const __om_real __least = __OM_PICK(0x1p-40f, 0x1p-480);
  const int __re_fits = __om_in_range(__q.__re, __least);
  const int __im_fits = __om_in_range(__q.__im, __least);
  /* The chips that take the quick way never flush the low part of r to zero. */
  const int __low = __OM_PICK(-60, -480);
  const int __w_fits =
      __quick ? __om_in_range(__square.__hi, __om_pow2(__low))
              : __om_in_binades(__square.__hi, __low, __OM_PICK(90, 950));
  if (__OM_LIKELY(__re_fits & __im_fits & __w_fits))
    return __q;
  /* A zero numerator is exact, unless a product has underflowed. */
  if (__OM_LIKELY(__om_products_are_normal(__z, __w) & __w_fits &
                  (__re_fits | __om_vanishes(__re)) &
                  (__im_fits | __om_vanishes(__im))))
    return __om_make_complex(__om_copysign(__q.__re, __re),
                             __om_copysign(__q.__im, __im));
  return __om_cdiv_wide(__z.__re, __z.__im, __w.__re, __w.__im);
}

__OM_FN __om_complex __om_cdiv(__om_complex __z, __om_complex __w) {
  return __om_cdiv_either(__z, __w, __OM_NO_ESTIMATES);
}

__OM_FN __om_complex __om_cdiv_quick(__om_complex __z, __om_complex __w) {
  return __om_cdiv_either(__z, __w, __OM_TRUST_SEEDS);
}

#endif
