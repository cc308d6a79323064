/* The gamma function in the upper half plane, for clgamma and ctgamma.
 *
 * Method   Stirling's formula in pairs, at w + n, where w is z, or for Re z < 0
 *          the conjugate of 1 - z. n is 0 for a large w, and else 8 (float: 4).
 *          The reflection formula is written with
 *            sin(pi z) = i/2 exp(-i pi z) (1 - exp(2 pi i z)),
 *          whose last factor stays in the right half plane.
 * Domain   Im z > 0, and |z| from 2^-30 to 2^50 (float), or 2^-60 to 2^60.
 * Error    Absolute: |z| times that of clog_pair.h, and 2^-57 (float: 2^-28).
 */
#if !defined(__OM_SPECIAL_COMPLEX_STIRLING_H)
#define __OM_SPECIAL_COMPLEX_STIRLING_H

#include "../complex/basic.h"
#include "../real/expm1.h"
#include "../real/sincospi.h"
#include "clog_pair.h"

#define __om_mirrored_part __OM(mirrored_part)
#define __om_needs_shift __OM(needs_shift)
#define __om_rising __OM(rising)
#define __om_rising_factorial __OM(rising_factorial)
#define __om_complex_stirling __OM(complex_stirling)
#define __om_is_beside_pole __OM(is_beside_pole)
#define __om_gamma_exponent __OM(gamma_exponent)
#define __om_reflection_divisor __OM(reflection_divisor)

#define __OM_BODY "../special/complex_stirling.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#define __om_complex_gamma_tiny __OM_PICK(0x1p-30f, 0x1p-60)
#define __om_complex_gamma_huge __OM_PICK(0x1p50f, 0x1p60)

/* From here on the quicker logarithm would show in gamma. */
#define __om_complex_gamma_precise __OM_PICK(0x1p9f, 0x1p11)

/* Re w. */
__OM_FN __om_pair __om_mirrored_part(__om_real __x) {
  return __om_two_sum(__x < 0 ? 1 : 0, __om_fabs(__x));
}

__OM_FN int __om_needs_shift(__om_real __x, __om_real __y) {
  const __om_real __re = __om_mirrored_part(__x).__hi;
  return __om_fma(__re, __re, __om_mul(__y, __y)) < __OM_PICK(16, 56);
}

/* w (w + 1) ... (w + n - 1), and how often its angle has passed pi. */
typedef struct {
  __om_fine_complex __product;
  int __turns;
} __om_rising;

/* With q = w (w + n - 1), it is q (q + 6) (q + 10) (q + 12), or q (q + 2). Each
 * factor turns it by under pi. */
__OM_FN __om_rising __om_rising_factorial(__om_real __x, __om_real __y) {
  const __om_fine_complex __w =
      __om_make_fine(__om_mirrored_part(__x), __om_exactly(__y));
  const __om_fine_complex __q = __om_fine_mul(
      __w,
      __om_make_fine(__om_pair_add_real(__w.__re, __OM_PICK(3, 7)), __w.__im));
  __om_fine_complex __product = __om_make_fine(__q.__re, __q.__im);
  int __turns = 0, __was_below = 0;
  for (int __k = 1; __k < __OM_PICK(2, 4); ++__k) {
    const __om_real __offset = (__om_real)(__k * (__OM_PICK(3, 7) - __k));
    __OM_LOCAL(__product) = __om_fine_mul(
        __product,
        __om_make_fine(__om_pair_add_real(__q.__re, __offset), __q.__im));
    const int __below = __om_signbit(__om_pair_round(__product.__im));
    __turns += __below && !__was_below;
    __was_below = __below;
  }
  const __om_rising __rising = {
      __om_make_fine(__om_two_sum(__product.__re.__hi, __product.__re.__lo),
                     __om_two_sum(__product.__im.__hi, __product.__im.__lo)),
      __turns};
  return __rising;
}

/* log(gamma(w)) for a large w in the first quadrant. */
__OM_FN __om_fine_complex __om_complex_stirling(__om_fine_complex __w,
                                                int __precise) {
  const __om_real __inverse_norm = __om_recip_quick(__om_fma(
      __w.__re.__hi, __w.__re.__hi, __om_mul(__w.__im.__hi, __w.__im.__hi)));
  const __om_complex __inverse = __om_cscale(
      __om_make_complex(__w.__re.__hi, -__w.__im.__hi), __inverse_norm);
  const __om_complex __square = __om_cmul_plain(__inverse, __inverse);
  /* A real polynomial at a complex point, by Goertzel's recurrence. */
  const __om_real __trace = __om_add(__square.__re, __square.__re),
                  __norm = __om_mul(__inverse_norm, -__inverse_norm);
  __om_real __upper = 0, __lower = 0;
  for (int __k = __OM_PICK(3, 9); __k >= 0; --__k) {
    const __om_real __next = __om_fma(__trace, __upper, __lower);
    __lower = __om_fma(__norm, __upper, __OM_READ(__om_stirling_terms)[__k]);
    __upper = __next;
  }
  const __om_complex __series = __om_cmul_plain(
      __inverse, __om_make_complex(__om_fma(__upper, __square.__re, __lower),
                                   __om_mul(__upper, __square.__im)));
  __om_fine_complex __log = __om_fine_log(__w, __precise);
  __OM_LOCAL(__log.__re) = __om_pair_add_real(__log.__re, -1);
  __om_fine_complex __sum = __om_fine_mul(
      __om_make_fine(__om_pair_add_real(__w.__re, -__OM_C(0.5)), __w.__im),
      __log);
  const __om_pair __constant_term = __om_make_pair(
      __om_fma(__om_ln_2pi_pair.__hi, __OM_C(0.5), -__OM_C(0.5)),
      __om_fma(__om_ln_2pi_pair.__lo, __OM_C(0.5), __series.__re));
  __sum.__im.__lo = __om_add(__sum.__im.__lo, __series.__im);
  return __om_make_fine(__om_pair_add(__sum.__re, __constant_term), __sum.__im);
}

/* Beside a pole 1 - exp(2 pi i z) is 2 pi y, which may be subnormal. */
__OM_FN int __om_is_beside_pole(__om_real __x, __om_real __y) {
  return __y < __om_complex_gamma_tiny && __x == __om_floor(__x);
}

/* log(gamma(z)), but for the rising factorial and the reflection's divisor. */
__OM_FN __om_fine_complex __om_gamma_exponent(__om_real __x, __om_real __y,
                                              int __precise) {
  const __om_pair __re =
      __om_pair_add_real(__om_mirrored_part(__x),
                         __om_needs_shift(__x, __y) ? __OM_PICK(4, 8) : 0);
  __om_fine_complex __log =
      __om_complex_stirling(__om_make_fine(__re, __om_exactly(__y)), __precise);
  if (__x < 0) {
    const __om_pair __front =
        __om_is_beside_pole(__x, __y)
            ? __om_pair_negate(__om_log_of_finite(__y))
            : __om_pair_add(__om_ln_2pi_pair,
                            __om_pair_mul_real(__om_pi_pair, -__y));
    __OM_LOCAL(__log.__re) =
        __om_pair_add(__front, __om_pair_negate(__log.__re));
    __OM_LOCAL(__log.__im) = __om_pair_add(
        __log.__im,
        __om_pair_mul(__om_pi_pair, __om_two_sum(__x, -__OM_C(0.5))));
  }
  return __om_make_fine(__om_two_sum(__log.__re.__hi, __log.__re.__lo),
                        __om_two_sum(__log.__im.__hi, __log.__im.__lo));
}

/* 1 - exp(2 pi i z) for x < 0. The terms of its real part are positive. */
__OM_FN __om_complex __om_reflection_divisor(__om_real __x, __om_real __y) {
  if (__om_is_beside_pole(__x, __y))
    return __om_make_complex(1, 0);
  const __om_real __fall =
      __om_expm1(__om_mul(__om_min(__y, 8), __om_mul(__om_pi, -2)));
  const __om_sine_cosine __turn = __om_sin_cos_pi(__x);
  const __om_real __weight = __om_mul(__om_fma(__fall, 2, 2), __turn.__sin);
  return __om_make_complex(__om_fma(__weight, __turn.__sin, -__fall),
                           __om_mul(-__weight, __turn.__cos));
}

#endif
