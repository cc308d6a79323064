/* Complex numbers whose parts are pairs, and their logarithm.
 *
 * Method   The angle is that of the nearest slope k / 8, from a table, and
 *          Taylor's series for the rest, which is under 1/16.
 * Error    Absolute: 2^-65 (double) or 2^-36 (float); or that of elementary.h,
 *          at several times the cost.
 */
#if !defined(__OM_SPECIAL_CLOG_PAIR_H)
#define __OM_SPECIAL_CLOG_PAIR_H

#include "../coefficients/complex_gamma.h"
#include "../coefficients/further.h"
#include "../real/log_kernel.h"
#include "../real/recip.h"
#include "elementary.h"

#define __om_fine_complex __OM(fine_complex)
#define __om_make_fine __OM(make_fine)
#define __om_fine_mul __OM(fine_mul)
#define __om_fine_angle __OM(fine_angle)
#define __om_fine_log __OM(fine_log)

#define __OM_BODY "../special/clog_pair.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

typedef struct {
  __om_pair __re, __im;
} __om_fine_complex;

__OM_FN __om_fine_complex __om_make_fine(__om_pair __re, __om_pair __im) {
  const __om_fine_complex __z = {{__re.__hi, __re.__lo},
                                 {__im.__hi, __im.__lo}};
  return __z;
}

/* Neither part is normalised; the error is relative to the modulus. */
__OM_FN __om_fine_complex __om_fine_mul(__om_fine_complex __z,
                                        __om_fine_complex __w) {
  return __om_make_fine(
      __om_pair_add(__om_pair_mul(__z.__re, __w.__re),
                    __om_pair_mul(__z.__im, __om_pair_negate(__w.__im))),
      __om_pair_add(__om_pair_mul(__z.__re, __w.__im),
                    __om_pair_mul(__z.__im, __w.__re)));
}

/* The angle of z, from -pi to pi. Its modulus is within 2^-60..2^60. */
__OM_FN __om_pair __om_fine_angle(__om_fine_complex __z, int __precise) {
  const __om_pair __x = __om_pair_scale(__z.__re,
                                        __om_copysign(1, __z.__re.__hi)),
                  __y = __om_pair_scale(__z.__im,
                                        __om_copysign(1, __z.__im.__hi));
  const int __steep = __y.__hi > __x.__hi;
  const __om_pair __a = {__steep ? __x.__hi : __y.__hi,
                         __steep ? __x.__lo : __y.__lo};
  const __om_pair __b = {__steep ? __y.__hi : __x.__hi,
                         __steep ? __y.__lo : __x.__lo};
  const __om_whole __cell = __om_nearest_whole(
      __om_mul(__a.__hi, 8), __om_recip_seed_moderate(__b.__hi));
  const __om_real __slope = __om_mul(__cell.__value, __OM_C(0.125));
  const __om_pair __top = __om_pair_add(__a, __om_pair_mul_real(__b, -__slope));
  const __om_pair __q =
      __om_pair_div(__om_pair_normalize(__top),
                    __om_pair_fast_add(__b, __om_pair_mul_real(__a, __slope)));
  const __om_real __z2 = __om_mul(__q.__hi, -__q.__hi);
  const __om_real __low = __om_fma(
      __z2,
      __om_fma(__q.__hi,
               __om_fma(__z2, __om_atanh_rest(__z2), __om_third_pair.__hi),
               __q.__lo),
      __q.__lo);
  const __om_pair __rest =
      __precise ? __om_pair_mul(__q, __om_arc_ratio(__om_minus_square(__q)))
                : __om_make_pair(__q.__hi, __low);
  /* Under -ffast-math a NaN may get here. */
  const int __entry = 2 * __om_clamp(__cell.__integer, 0, 8);
  const __om_pair __arc = __om_pair_fast_add(
      __om_make_pair(__om_atan_node(__entry), __om_atan_node(__entry + 1)),
      __rest);
  const int __left = __om_signbit(__z.__re.__hi);
  const __om_pair __turned =
      __om_pair_fast_add(__om_pair_scale(__om_half_pi_pair, __steep  ? 1
                                                            : __left ? 2
                                                                     : 0),
                         __om_pair_scale(__arc, __steep != __left ? -1 : 1));
  return __om_pair_scale(__om_pair_normalize(__turned),
                         __om_copysign(1, __z.__im.__hi));
}

/* For normalised parts. */
__OM_FN __om_fine_complex __om_fine_log(__om_fine_complex __z, int __precise) {
  const __om_pair __norm = __om_pair_add(__om_pair_mul(__z.__re, __z.__re),
                                         __om_pair_mul(__z.__im, __z.__im));
  const __om_pair __log =
      __precise ? __om_wide_log(__om_widen(__norm, 0)) : __om_log_pair(__norm);
  return __om_make_fine(__om_pair_scale(__log, __OM_C(0.5)),
                        __om_fine_angle(__z, __precise));
}

#endif
