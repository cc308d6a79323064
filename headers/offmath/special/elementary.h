/* The logarithm, exponential, sine and cosine that the special functions use.
 *
 * Method   The logarithm, the sine and the cosine are Taylor series in pairs,
 *          since their errors are multiplied by an order of up to 2^32.
 * Error    About 2^-100 (double) or 2^-44 (float), except in wide_exp.
 */
#if !defined(__OM_SPECIAL_ELEMENTARY_H)
#define __OM_SPECIAL_ELEMENTARY_H

#include "../coefficients/special.h"
#include "../numbers/wide.h"
#include "../real/exp_kernel.h"
#include "../real/sincos_kernel.h"

#define __om_pair_series __OM(pair_series)
#define __om_arc_ratio __OM(arc_ratio)
#define __om_sine_ratio __OM(sine_ratio)
#define __om_wide_log_parts __OM(wide_log_parts)
#define __om_wide_log __OM(wide_log)
#define __om_wide_exp_parts __OM(wide_exp_parts)
#define __om_wide_exp __OM(wide_exp)
#define __om_wide_sin_cos __OM(wide_sin_cos)

#define __OM_BODY "../special/elementary.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Horner's rule on one of the two series in the table; the later half of the
 * terms needs no pairs. */
__OM_OUTLINE __om_pair __om_pair_series(__om_real __hi, __om_real __lo,
                                        int __first, int __count) {
  const __om_pair __z = {__hi, __lo};
  __om_pair __sum = __om_exactly(0);
  int __k = __first + __count - 1;
  __OM_ROLLED
  for (; __k >= __first + __count / 2; --__k)
    __sum.__hi =
        __om_fma(__sum.__hi, __z.__hi, __OM_READ(__om_series_table)[__k]);
  __OM_ROLLED
  for (; __k >= __first; --__k) {
    const __om_pair __c = {__OM_READ(__om_series_table)[__k],
                           __OM_READ(__om_series_table)[__k + __count]};
    __OM_LOCAL(__sum) = __om_pair_fast_add(__c, __om_pair_mul(__sum, __z));
  }
  return __sum;
}

/* atanh(t) / t for z = t^2, or atan(t) / t for z = -t^2, with |t| <= 0.2. The
 * error grows to 2^-70 (double) or 2^-34 (float) at |t| = 0.35. */
__OM_FN __om_pair __om_arc_ratio(__om_pair __z) {
  return __om_pair_series(__z.__hi, __z.__lo, 0, __OM_PICK(10, 22));
}

/* sinh(t) / t for z = t^2, or sin(t) / t for z = -t^2, with |t| <= 0.8. */
__OM_FN __om_pair __om_sine_ratio(__om_pair __z) {
  return __om_pair_series(__z.__hi, __z.__lo, __OM_PICK(15, 33),
                          __OM_PICK(10, 14));
}

__OM_OUTLINE __om_pair __om_wide_log_parts(__om_real __hi, __om_real __lo,
                                           int __exponent) {
  const __om_pair __a = {__hi, __lo};
  const int __halve = __hi > __om_sqrt2;
  const __om_pair __one = __om_exactly(__halve ? 2 : 1);
  const __om_pair __t = __om_pair_div(__om_pair_difference(__a, __one),
                                      __om_pair_add(__a, __one));
  const __om_pair __log_power =
      __om_pair_mul_real(__om_ln2_pair, (__om_real)(__exponent + __halve));
  const __om_pair __twice_atanh = __om_pair_mul(
      __om_pair_scale(__t, 2), __om_arc_ratio(__om_pair_mul(__t, __t)));
  return __om_pair_sum(__log_power, __twice_atanh);
}

/* The logarithm of a positive result of widen. */
__OM_FN __om_pair __om_wide_log(__om_scaled __a) {
  return __om_wide_log_parts(__a.__value.__hi, __a.__value.__lo,
                             __a.__exponent);
}

__OM_OUTLINE __om_scaled __om_wide_exp_parts(__om_real __hi, __om_real __lo) {
  __om_pair __x = {__hi, __lo};
  if (__om_fabs(__x.__hi) > __OM_C(0x1p20))
    __OM_LOCAL(__x) = __om_exactly(__om_copysign(__OM_C(0x1p20), __x.__hi));
  const int __k = (int)__om_mul(__x.__hi, __om_log2_e);
  const __om_pair __r =
      __om_pair_sum(__x, __om_pair_mul_real(__om_ln2_pair, (__om_real)-__k));
  __om_scaled __result = __om_exp_pair(__r);
  __result.__exponent += __k;
  return __result;
}

/* exp(x), to 0.2 ulp of a real. It saturates far beyond their range. */
__OM_FN __om_scaled __om_wide_exp(__om_pair __x) {
  return __om_wide_exp_parts(__x.__hi, __x.__lo);
}

/* The sine and cosine of a finite x. From 2^40 (double) or 2^16 (float) on, the
 * reduction of x leaves an absolute error of 2^-62. */
__OM_OUTLINE __om_sine_cosine_pairs __om_wide_sin_cos(__om_real __x) {
  const __om_angle __angle = __om_reduce_angle(__x);
  const __om_pair __r = __om_two_sum(__angle.__rest.__hi, __angle.__rest.__lo);
  const __om_pair __sin =
      __om_pair_mul(__r, __om_sine_ratio(__om_minus_square(__r)));
  const __om_pair __cos =
      __om_pair_sqrt(__om_pair_add_real(__om_minus_square(__sin), 1));
  const __om_u32 __q = __angle.__quadrant;
  const __om_sine_cosine_pairs __result = {
      __om_pair_scale(__q & 1 ? __cos : __sin, __q & 2 ? -1 : 1),
      __om_pair_scale(__q & 1 ? __sin : __cos, (__q + 1) & 2 ? -1 : 1)};
  return __result;
}

#endif
