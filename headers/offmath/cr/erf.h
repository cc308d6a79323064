/* erf and erfc, correctly rounded.
 *
 * Method   Pieces of erf up to 6, and of exp(x^2) erfc(x) from 1 on: see
 *          pieces.h. The slow path sums a series of positive terms below 5, and
 *          Laplace's continued fraction from there on. Both run backwards on a
 *          numerator and a denominator, and divide once.
 * Special  erf takes the slow path below 2^-900.
 * Error    The estimates have the bounds of their pieces, and 2^-77 from an
 *          exponential. The slow path is good to 2^-200: 1 - erf(5) loses 40
 *          bits.
 */
#if !defined(__OM_CR_ERF_H)
#define __OM_CR_ERF_H

#include "../real/erf.h"
#include "../real/erfc.h"
#include "big_exp.h"
#include "entry.h"
#include "exp_kernel.h"
#include "pieces.h"

#define __om_cr_erf __OM(cr_erf)
#define __om_cr_erfc __OM(cr_erfc)

#define __OM_BODY "../cr/erf.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* From here on erf rounds to 1, and erfc to 0. */
#define __om_cr_erf_end 6
#define __om_cr_erfc_end 27.25

/* erf(x), or erfc(x) if `complement` is 1. For |x| < erfc_end. */
__OM_COLD void __om_big_erf(__om_big *__y, double __x, int __complement) {
  __OM_SCRATCH(__om_big, __square, 3);
  __om_big *const __divisor = __square + 1, *const __term = __square + 2;
  const double __size = __om_fabs(__x);
  const int __by_fraction = __size >= 5;
  __om_big_set(__square, __x);
  __om_big_mul(__square, __square, __square);
  __om_big_set(__y, 1);
  __om_big_set(__divisor, __by_fraction ? __size : 1);
  if (__by_fraction) {
    /* 1 / (x + (1/2) / (x + (2/2) / (x + ...))), in at most 190 steps. */
    __OM_ROLLED
    for (int __n = 40 + (int)__om_div(3750, __om_mul(__x, __x)); __n > 0;
         --__n) {
      __om_big_mul_real(__term, __y, __om_mul(__n, 0.5));
      __om_big_mul_real(__y, __divisor, 1);
      __om_big_mul_real(__divisor, __divisor, __size);
      __om_big_add(__divisor, __divisor, __term);
    }
  } else {
    /* 2 x (1 + 2 x^2 / 3 (1 + 2 x^2 / 5 (1 + ...))), in at most 186 steps. */
    __OM_ROLLED
    for (int __n = 26 + (int)__om_mul(__size, 32); __n > 0; --__n) {
      __om_big_mul(__y, __y, __square);
      __om_big_mul_real(__divisor, __divisor, __om_add(__n, 0.5));
      __om_big_add(__y, __y, __divisor);
    }
    __om_big_mul_real(__y, __y, __om_mul(__size, 2));
  }
  __om_big_divide(__y, __divisor);
  __om_big_negate(__square);
  __om_big_exp(__square);
  __om_big_mul(__y, __y, __square);
  __om_big_mul_constant(__y, __y, __OM_BIG_INVERSE_ROOT_PI);

  /* So far erfc(|x|) or erf(|x|). */
  const int __sign = __om_signbit(__x) ? -1 : 1;
  const int __whole = __by_fraction ? __sign : 0;
  __y->__negative = __om_signbit(__x) ^ __by_fraction ^ __complement;
  __om_big_add_real(__y, __y, __complement ? 1 - __whole : __whole);
}

__OM_FN __om_cr_estimate __om_cr_erf_estimate(double __x) {
  const double __size = __om_capped_size(__x, __om_cr_erf_end);
  const __om_cr_place __place = __om_cr_place_evenly(__size, 4);
  const __om_cr_estimate __e =
      __om_cr_piece(__OM_CR_ERF_PIECES + __place.__piece, __place.__offset);
  return __om_cr_only_if(__om_cr_signed(__e, __x),
                         __om_in_binades(__om_fabs(__x), -900, 1024) |
                             (__om_to_bits(__size) == 0));
}

__OM_FN __om_cr_rough __om_cr_erf_rough(float __x) {
  /* From there on, the result rounds to 1. */
  const double __t = (double)__om_min_f32(__om_max_f32(__x, -3.93f), 3.93f);
  return __om_cr_roughly(
      __om_mul(__t, __om_cr_rough_erf_ratio(__om_fma(__t, __t, -7.75))),
      __om_cr_is_positive(__om_fabs_f32(__x)) |
          (__om_to_bits_f32(__x) << 1 == 0));
}

__OM_COLD double __om_cr_erf_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_within(__x, __om_cr_erf_end) || __x == 0)
    return __om_erf_f64(__x);
  __om_big_erf(__y, __x, 0);
  return __om_big_round(__y, __digits);
}

__OM_FN __om_cr_estimate __om_cr_erfc_estimate(double __x) {
  const int __by_erf = (int)__om_high_word(__x) < 0x3ff00000; /* x < 1 */
  const double __size =
      __om_capped_size(__x, __by_erf ? __om_cr_erf_end : __om_cr_erfc_end);
  const __om_cr_place __place = __by_erf ? __om_cr_place_evenly(__size, 4)
                                         : __om_cr_place_by_binade(__size);
  const __om_cr_estimate __piece = __om_cr_piece(
      (__by_erf ? __OM_CR_ERF_PIECES : __OM_CR_ERFCX_PIECES) + __place.__piece,
      __place.__offset);
  if (__by_erf) {
    const __om_pair __y =
        __om_pair_add_real(__om_cr_value(__om_cr_signed(__piece, -__x)), 1);
    return __om_cr_within(__y, __om_add(__piece.__size, 0x1p-100), 1,
                          __om_isfinite(__x));
  }
  const __om_cr_exp_parts __parts =
      __om_cr_exp_reduce(__om_two_product(__size, -__size), 1);
  const __om_pair __factor = __om_pair_normalize(__om_cr_exp_closely(__parts));
  const __om_pair __y = __om_pair_mul(__piece.__value, __factor);
  const double __bound =
      __om_fma(__om_mul(__piece.__size, 0x1p76), __factor.__hi, __y.__hi);
  return __om_cr_scaled(__om_cr_within(__y, __bound, 0x1p-76,
                                       __om_is_within(__x, __om_cr_erfc_end)),
                        __parts.__k);
}

__OM_FN __om_cr_rough __om_cr_erfc_rough(float __x) {
  return __om_cr_rough_of(__om_erfc_f64((double)__x));
}

__OM_COLD double __om_cr_erfc_slow(double __x, int __digits) {
  __OM_SCRATCH(__om_big, __y, 1);
  if (!__om_is_within(__x, __om_cr_erfc_end))
    return __om_erfc_f64(__x);
  __om_big_erf(__y, __x, 1);
  return __om_big_round(__y, __digits);
}

__OM_CR_UNARY(erf)
__OM_CR_UNARY(erfc)

#endif
