/* expint: the exponential integral Ei.
 *
 * Method   From -4 to 48 (float: 24), the power series (DLMF 6.6.1) in pairs.
 *          At the zero near 0.3725 that is enough for double, and float takes
 *          Taylor's series. Outside, the continued fraction (DLMF 6.9.1), which
 *          for a positive x is asymptotic.
 * Special  Ei(0) = -inf, Ei(-inf) = -0, Ei(+inf) = +inf.
 * Error    The fraction ends in a step that damps the earlier roundings.
 */
#if !defined(__OM_SPECIAL_EXPINT_H)
#define __OM_SPECIAL_EXPINT_H

#include "../coefficients/zeros.h"
#include "elementary.h"

#define __om_expint_fraction __OM(expint_fraction)
#define __om_expint_series __OM(expint_series)
#define __om_expint __OM(expint)

#define __OM_BODY "../special/expint.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Ei(x) = e^x / (x - 1 - 1 / (x - 3 - 4 / (x - 5 - ...))). */
__OM_FN __om_real __om_expint_fraction(__om_real __x) {
  __om_real __rest = 0;
  for (__om_real __k = __x < -16 || __x > 0 ? __OM_PICK(5, 12)
                                            : __OM_PICK(10, 32);
       __k > 0; __k = __om_sub(__k, 1)) {
    const __om_real __level = __om_sub(__x, __om_fma(2, __k, 1));
    __rest = __om_div(__om_mul(__k, __k), __om_sub(__level, __rest));
  }
  const __om_scaled __exp = __om_wide_exp(__om_exactly(__x));
  const __om_pair __bottom = __om_pair_add_real(__om_two_sum(__x, -1), -__rest);
  return __om_wide_round(__om_wide_div(__exp, __om_widen(__bottom, 0)));
}

__OM_FN __om_real __om_expint_series(__om_real __x) {
  const __om_real __negligible = __OM_PICK(0x1p-29f, 0x1p-60);
  const __om_pair __log = __om_wide_log(__om_wide(__om_fabs(__x)));
  __om_pair __sum = __om_pair_sum(__log, __om_euler_pair),
            __term = __om_exactly(__x);
  for (int __k = 1;
       __k < 160 &&
       __om_fabs(__term.__hi) > __om_mul(__om_fabs(__sum.__hi), __negligible);
       ++__k) {
    __OM_LOCAL(__sum) = __om_pair_sum(__sum, __term);
    const __om_pair __top =
        __om_pair_mul(__term, __om_two_product(__x, (__om_real)__k));
    __OM_LOCAL(__term) =
        __om_pair_div(__top, __om_exactly((__om_real)((__k + 1) * (__k + 1))));
  }
  return __sum.__hi;
}

__OM_OUTLINE __om_real __om_expint(__om_real __x) {
  if (!__om_isfinite(__x))
    return __x < 0 ? -__OM_C(0.0) : __x;
  if (__x == 0)
    return -__om_infinity();
#if __OM_BITS == 32
  const float __h = __om_sub(__x, __om_expint_zero);
  if (__om_fabs(__h) < 0x1p-15f) {
    const float __slope_lo = __om_fma(__h, __om_expint_c2, __om_expint_c1.__lo);
    return __om_fma(__h, __om_expint_c1.__hi,
                    __om_fma(__h, __slope_lo, __om_expint_c0));
  }
#endif
  if (__x < -4 || __x > __OM_PICK(24, 48))
    return __om_expint_fraction(__x);
  return __om_expint_series(__x);
}

#endif
