/* tan and tanpi.
 *
 * Method   With the reduced angle r and v = 2 tan(r / 2), a short polynomial,
 *          tan(r) = v / (1 - v^2 / 4). An odd quadrant inverts the fraction.
 * Special  tan(-0) = -0. tanpi is sinpi / cospi at its zeros and poles. An
 *          infinity gives NaN.
 * Error    v - r is at most v / 19 and all else is done in pairs, which leaves
 *          under 0.35 ulp before the last rounding.
 */
#if !defined(__OM_REAL_TAN_H)
#define __OM_REAL_TAN_H

#include "recip.h"
#include "sincospi.h"

#define __om_angle_tan __OM(angle_tan)
#define __om_tan __OM(tan)
#define __om_tanpi_on_axis __OM(tanpi_on_axis)
#define __om_tanpi __OM(tanpi)

#define __OM_BODY "../real/tan.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The tangent, negated if the sign bit of `sign` is set. */
__OM_FN __om_real __om_angle_tan(__om_angle __angle, __om_real __sign) {
  const __om_real __r = __angle.__rest.__hi, __lo = __angle.__rest.__lo;
  const __om_real __r2 = __om_mul(__r, __r);
  const __om_real __tail =
      __om_fma(__r, __om_half_tan_tail(__r2), __om_mul(__lo, __OM_C(0.25)));
  const __om_pair __v = __om_fast_two_sum(__r, __om_fma(__r2, __tail, __lo));
  const __om_real __quarter = __om_mul(__v.__hi, __OM_C(-0.25));
  __om_pair __w = __om_fast_two_fma(__quarter, __v.__hi, 1);
  __w.__lo = __om_fma(__om_add(__quarter, __quarter), __v.__lo, __w.__lo);

  const int __odd = __angle.__quadrant & 1;
  const __om_pair __top =
      __om_make_pair(__odd ? __w.__hi : __v.__hi, __odd ? __w.__lo : __v.__lo);
  const __om_pair __bottom =
      __om_make_pair(__odd ? __v.__hi : __w.__hi, __odd ? __v.__lo : __w.__lo);

  /* The correction squares the error of the reciprocal. */
  __om_real __inverse = __om_recip_seed_signed(__bottom.__hi);
#if __OM_BITS == 64
  __inverse =
      __om_fma(__inverse, __om_fma(-__bottom.__hi, __inverse, 1), __inverse);
#endif
  const __om_real __q = __om_mul(__top.__hi, __inverse);
  const __om_real __rest = __om_add(__om_fma(-__q, __bottom.__hi, __top.__hi),
                                    __om_fma(-__q, __bottom.__lo, __top.__lo));
  return __om_flip_sign(
      __om_fma(__rest, __inverse, __q),
      __om_from_high_word(__om_high_word(__sign) ^ __angle.__quadrant << 31));
}

__OM_FN __om_real __om_tan(__om_real __x) {
  return __om_angle_tan(__om_reduce_angle(__om_fabs(__x)), __x);
}

/* Next to a multiple of 1 / 2, the sine or the cosine is exactly 1 in size. */
__OM_COLD __om_real __om_tanpi_on_axis(__om_real __x) {
  const __om_sine_cosine __parts = __om_sin_cos_pi(__x);
  return __om_div(__parts.__sin, __parts.__cos);
}

__OM_FN __om_real __om_tanpi(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  __om_angle __angle = __om_reduce_half_turns(__x);
  if (__OM_UNLIKELY(__om_fabs(__angle.__rest.__hi) <
                    __OM_PICK(0x1p-100f, 0x1p-960)))
    return __om_tanpi_on_axis(__x);
  __OM_LOCAL(__angle.__rest) =
      __om_pair_mul_real(__om_pi_pair, __angle.__rest.__hi);
  return __om_angle_tan(__angle, __x);
}

#endif
