/* The Gaussian exp(-z^2) of any finite z, as a size and a phase.
 *
 * Method   With z = x + iy, the exponent (y - x) (y + x) and the phase 2xy are
 *          pairs. A large phase is the integer product of the significands,
 *          times just those bits of 1 / pi that reach the result (Payne and
 *          Hanek 1983), so it is right even where 2xy overflows.
 * Error    Exponent and phase keep the precision of a pair; the Gaussian has
 *          the errors of one exponential and one sine.
 */
#if !defined(__OM_SPECIAL_GAUSSIAN_H)
#define __OM_SPECIAL_GAUSSIAN_H

#include "../coefficients/faddeeva.h"
#include "../complex/basic.h"
#include "../real/exp_kernel.h"
#include "../real/ldexp.h"
#include "../real/sincos_kernel.h"

#define __om_inv_pi_window __OM(inv_pi_window)
#define __om_huge_gaussian_phase __OM(huge_gaussian_phase)
#define __om_gaussian_phase __OM(gaussian_phase)
#define __om_gaussian_exponent __OM(gaussian_exponent)
#define __om_scaled_complex __OM(scaled_complex)
#define __om_complex_ldexp __OM(complex_ldexp)
#define __om_gaussian __OM(gaussian)

#define __OM_BODY "../special/gaussian.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The 64 bits of 1 / pi from the given bit of its table on. */
__OM_FN __om_u64 __om_inv_pi_window(int __bit) {
  return __OM_READ(__om_inv_pi_words)[__bit >> 6] << (__bit & 63) |
         __OM_READ(__om_inv_pi_words)[(__bit >> 6) + 1] >> 1 >> (~__bit & 63);
}

__OM_COLD __om_angle __om_huge_gaussian_phase(__om_real __x, __om_real __y) {
  const __om_u64 __one = (__om_u64)__OM_FRACTION_MASK + 1;
  const __om_u64 __a = (__om_to_bits(__x) & __OM_FRACTION_MASK) + __one;
  const __om_u64 __b = (__om_to_bits(__y) & __OM_FRACTION_MASK) + __one;
  int __bit =
      __om_exponent(__x) + __om_exponent(__y) - 2 * __OM_FRACTION_BITS + 128;

  /* The fraction of xy / pi + 1 / 8, in two words. */
  __om_u64 __high = (__om_u64)1 << 61, __low = 0;
  for (int __word = 0; __word < 2; ++__word, __bit += 64) {
    const __om_u64 __m = __word ? __om_mul_high64(__a, __b) : __a * __b;
    const __om_u64 __middle = __om_inv_pi_window(__bit + 64);
    const __om_u64 __last =
        __om_mul_high64(__m, __om_inv_pi_window(__bit + 128));
    __high += __m * __om_inv_pi_window(__bit) + __om_mul_high64(__m, __middle);
    __low += __m * __middle;
    __high += __low < __m * __middle;
    __low += __last;
    __high += __low < __last;
  }

  const __om_u32 __quadrant = (__om_u32)(__high >> 62);
  __high = __high << 2 >> 2;
  __om_pair __half_turns = {__OM_C(-0.25), 0};
  for (int __piece = 1; __piece <= __OM_PICK(4, 7); ++__piece) {
    const __om_real __digits = (__om_real)(__om_u32)(__high >> 48);
    __OM_LOCAL(__half_turns) = __om_pair_add_real(
        __half_turns, __om_mul(__digits, __om_pow2(1 - 16 * __piece)));
    __high = __high << 16 | __low >> 48;
    __low <<= 16;
  }
  const __om_angle __angle = {__om_pair_mul(__half_turns, __om_pi_pair),
                              __quadrant};
  return __angle;
}

/* The angle 2xy, for x, y >= 0. */
__OM_FN __om_angle __om_gaussian_phase(__om_real __x, __om_real __y) {
  const __om_pair __phase = __om_pair_scale(__om_two_product(__x, __y), 2);
  if (__OM_UNLIKELY(__phase.__hi >= __OM_PICK(0x1p15f, 0x1p40)))
    return __om_huge_gaussian_phase(__x, __y);
  const __om_angle __high = __om_reduce_angle(__phase.__hi);
  const __om_angle __angle = {__om_pair_add_real(__high.__rest, __phase.__lo),
                              __high.__quadrant};
  return __angle;
}

/* y^2 - x^2 for x, y >= 0, cut off where any multiple of its exponential by a
 * finite number is out of range. */
__OM_FN __om_pair __om_gaussian_exponent(__om_real __x, __om_real __y) {
  const __om_real __cutoff = __OM_PICK(256, 2048);
  if (__x == __y)
    return __om_make_pair(0, 0);
  const __om_pair __gap = __om_two_sum(__y, -__x);
  if (__OM_UNLIKELY(__om_mul(__om_fabs(__gap.__hi), __om_add(__x, __y)) >
                    __cutoff))
    return __om_make_pair(__y > __x ? __cutoff : -__cutoff, 0);
  return __om_pair_mul(__gap, __om_two_sum(__x, __y));
}

/* The number value * 2^exponent. */
typedef struct {
  __om_complex __value;
  int __exponent;
} __om_scaled_complex;

__OM_FN __om_complex __om_complex_ldexp(__om_complex __z, int __n) {
  return __om_make_complex(__om_ldexp(__z.__re, __n),
                           __om_ldexp(__z.__im, __n));
}

/* exp(-z^2) for x, y >= 0; the modulus of the value is near 1. */
__OM_FN __om_scaled_complex __om_gaussian(__om_real __x, __om_real __y) {
  const __om_scaled __size = __om_exp_pair(__om_gaussian_exponent(__x, __y));
  const __om_sine_cosine __turn =
      __om_angle_sin_cos(__om_gaussian_phase(__x, __y));
  const __om_scaled_complex __result = {
      {__om_mul(__size.__value.__hi, __turn.__cos),
       -__om_mul(__size.__value.__hi, __turn.__sin)},
      __size.__exponent};
  return __result;
}

#endif
