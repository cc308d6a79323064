/* ctanh and ctan.
 *
 * Method   With f = exp(-2|x|), m = 1 - f, s = sin y and c = cos y,
 *            tanh(|x| + iy) = (m (2 - m) + 4i f s c) / (m^2 + 4f c^2).
 *          Nothing overflows, and nothing cancels near a pole. The factors are
 *          pairs, so that only a few roundings count. The quick forms, for the
 *          default backend, divide by the chip's own estimate.
 * Special  Annex G as of C23: ctanh(+-0 + i inf) = +-0 + i NaN.
 * Error    Up to u each from the denominator, a numerator and the polynomials,
 *          and half an ulp at the end.
 */
#if !defined(__OM_COMPLEX_CTANH_H)
#define __OM_COMPLEX_CTANH_H

#include "../real/recip.h"
#include "../target/estimate.h"
#include "../target/normal.h"
#include "cexp.h"
#include "parts.h"

#define __om_pair_fma __OM(pair_fma)
#define __om_ctanh_inverse __OM(ctanh_inverse)
#define __om_ctanh_recip __OM(ctanh_recip)
#define __om_pair_over __OM(pair_over)
#define __om_ctanh_sin_cos __OM(ctanh_sin_cos)
#define __om_ctanh_tame __OM(ctanh_tame)
#define __om_ctanh_extreme __OM(ctanh_extreme)
#define __om_ctanh_either __OM(ctanh_either)
#define __om_ctanh __OM(ctanh)
#define __om_ctanh_quick __OM(ctanh_quick)
#define __om_ctan __OM(ctan)
#define __om_ctan_quick __OM(ctan_quick)

#define __OM_BODY "../complex/ctanh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Up to here the imaginary part underflows only with y. */
#define __om_ctanh_bound __OM_PICK(28, 300)

/* a * b + c, where a * b is at most half of c or cancels it exactly. */
__OM_FN __om_pair __om_pair_fma(__om_real __a, __om_pair __b, __om_real __c) {
  const __om_pair __sum = __om_fast_two_fma(__a, __b.__hi, __c);
  return __om_make_pair(__sum.__hi, __om_fma(__a, __b.__lo, __sum.__lo));
}

/* 1 / b = seed (1 + miss). */
typedef struct {
  __om_real __seed, __miss;
} __om_ctanh_inverse;

__OM_FN __om_ctanh_inverse __om_ctanh_recip(__om_pair __b, int __quick) {
  const __om_real __seed = __quick
                               ? __om_recip_in_place(__b.__hi)
                               : __OM_PICK(__om_recip_normal(__b.__hi),
                                           __om_recip_seed_moderate(__b.__hi));
  const __om_real __miss =
      __om_fma(-__b.__lo, __seed, __om_fma(-__b.__hi, __seed, 1));
  const __om_ctanh_inverse __inverse = {
      __seed, __OM_PICK(__miss, __om_fma(__miss, __miss, __miss))};
  return __inverse;
}

/* a / b, rounded once. */
__OM_FN __om_real __om_pair_over(__om_pair __a, __om_ctanh_inverse __b) {
  return __om_fma(
      __a.__hi, __b.__seed,
      __om_mul(__om_fma(__a.__hi, __b.__miss, __a.__lo), __b.__seed));
}

/* The steps of angle_sin_cos, each with its last rounding undone. A quarter
 * turn swaps the two, and changes the sign of their product: the caller's part.
 */
__OM_FN __om_sine_cosine_pairs __om_ctanh_sin_cos(__om_angle __angle) {
  const __om_real __r = __angle.__rest.__hi, __lo = __angle.__rest.__lo;
  const __om_real __r2 = __om_mul(__r, __r), __r3 = __om_mul(__r2, __r);
  const __om_pair __sin =
      __om_fast_two_sum(__r, __om_fma(__r3, __om_sin_tail(__r2), __lo));
  const __om_real __slope =
      __om_fma(__r, __OM_C(-0.5), __om_fma(__r3, __om_cos_tail(__r2), -__lo));
  const __om_pair __cos = __om_fast_two_fma(__r, __slope, 1);
  const int __odd = __angle.__quadrant & 1;
  const __om_sine_cosine_pairs __turn = {
      {__odd ? __cos.__hi : __sin.__hi, __odd ? __cos.__lo : __sin.__lo},
      {__odd ? __sin.__hi : __cos.__hi, __odd ? __sin.__lo : __cos.__lo}};
  return __turn;
}

/* For |x| under the bound and a finite y, whose size is the angle. */
__OM_FN __om_complex __om_ctanh_tame(__om_real __x, __om_real __y,
                                     __om_angle __angle, int __quick) {
  /* f = 2^k (1 + p). */
  const __om_scaled __reduced = __om_exp_reduce(__om_mul(__om_fabs(__x), -2));
  const __om_real __t = __reduced.__value.__hi, __lo = __reduced.__value.__lo;
  __om_pair __p =
      __om_fast_two_fma(__om_mul(__t, __t), __om_expm1_tail(__t), __t);
  __p.__lo = __om_add(__p.__lo, __om_fma(__lo, __p.__hi, __lo));
  /* Both sides of each quotient carry the square of `one`, which keeps the low
   * parts normal even for a tiny x or y. */
  const __om_real __one = __om_pow2(__OM_PICK(16, 32));
  const __om_real __unit = __om_pow2(__reduced.__exponent + __OM_PICK(16, 32));
  const __om_real __four = __om_pow2(__reduced.__exponent + __OM_PICK(34, 66));
  const __om_pair __m = __om_pair_fma(-__unit, __p, __om_sub(__one, __unit));
  const __om_pair __f4 = __om_pair_fma(__four, __p, __four);

  const __om_sine_cosine_pairs __turn = __om_ctanh_sin_cos(__angle);
  const __om_pair __g = __om_pair_mul(__f4, __turn.__cos);
  const __om_real __m2 = __om_add(__m.__hi, __m.__hi);
  const __om_pair __gc = __om_pair_mul(__g, __turn.__cos);
  const __om_pair __bottom = {__om_fma(__m.__hi, __m.__hi, __gc.__hi),
                              __om_fma(__m2, __m.__lo, __gc.__lo)};
  const __om_ctanh_inverse __inverse = __om_ctanh_recip(__bottom, __quick);
  const __om_real __two = __om_pow2(__OM_PICK(17, 33));
  const __om_pair __re_top = {
      __om_fma(-__m.__hi, __m.__hi, __om_mul(__two, __m.__hi)),
      __om_mul(__om_sub(__two, __m2), __m.__lo)};
  const __om_real __re = __om_pair_over(__re_top, __inverse);
  const __om_real __im =
      __om_pair_over(__om_pair_mul(__g, __turn.__sin), __inverse);
  const __om_u32 __sign = __om_high_word(__y) ^ __angle.__quadrant << 31;
  return __om_make_complex(__om_copysign(__re, __x),
                           __om_flip_sign(__im, __om_from_high_word(__sign)));
}

__OM_COLD __om_complex __om_ctanh_extreme(__om_real __x, __om_real __y) {
  const __om_real __nan = __om_quiet_nan(), __one = __om_copysign(1, __x);
  if (__om_isnan(__x))
    return __om_make_complex(__x, __y == 0 ? __y : __nan);
  if (!__om_isfinite(__y))
    return __om_isinf(__x) ? __om_make_complex(__one, __om_copysign(0, __y))
                           : __om_make_complex(__x == 0 ? __x : __nan, __nan);
  if (__om_is_within(__x, __om_ctanh_bound))
    return __om_ctanh_tame(__x, __y, __om_reduce_angle(__om_fabs(__y)),
                           __OM_NO_ESTIMATES);
  /* The denominator is 1. */
  const __om_sine_cosine __turn = __om_sin_cos(__y);
  const __om_real __capped = __om_min(__om_fabs(__x), __OM_PICK(64, 400));
  const __om_scaled __f = __om_exp_pair(__om_exactly(__om_mul(__capped, -2)));
  const __om_pair __product =
      __om_pair_mul(__f.__value, __om_two_product(__turn.__sin, __turn.__cos));
  const __om_real __im =
      __om_scale(__om_pair_round(__product), __f.__exponent + 2);
  return __om_make_complex(
      __one, __om_copysign(__im, __om_mul(__turn.__sin, __turn.__cos)));
}

__OM_FN __om_complex __om_ctanh_either(__om_complex __z, int __quick) {
  if (__OM_UNLIKELY(!__om_is_tame(__z.__re, __om_ctanh_bound, __z.__im)))
    return __om_ctanh_extreme(__z.__re, __z.__im);
  __om_angle __angle = __om_reduce_moderate_angle(__om_fabs(__z.__im));
  __angle.__rest.__lo = -__angle.__rest.__lo;
  return __om_ctanh_tame(__z.__re, __z.__im, __angle, __quick);
}

__OM_FN __om_complex __om_ctanh(__om_complex __z) {
  return __om_ctanh_either(__z, __OM_NO_ESTIMATES);
}

__OM_FN __om_complex __om_ctanh_quick(__om_complex __z) {
  return __om_ctanh_either(__z, __OM_TRUST_SEEDS);
}

__OM_FN __om_complex __om_ctan(__om_complex __z) {
  return __om_swap_parts(__om_ctanh(__om_swap_parts(__z)));
}

__OM_FN __om_complex __om_ctan_quick(__om_complex __z) {
  return __om_swap_parts(__om_ctanh_quick(__om_swap_parts(__z)));
}

#endif
