/* The incomplete beta and gamma functions for large parameters, near the mean.
 *
 * Method   Temme's uniform expansion (DLMF 8.12, 8.18). With p = a / (a + b),
 *          q = 1 - p, N = a q and x = p (1 + q v), the density has the factor
 *          exp(-D). Let D = N eta^2 / 2. The Taylor coefficients f(m) of
 *          eta / v are polynomials in p q, times q - p for an odd m, and the
 *          recurrence of Gil, Segura and Temme (2012) sums the expansion from
 *          them. The gamma function is the case q = 1.
 * Domain   See is_uniform. There |eta| < 1, and the series' radius is 3.5.
 * Error    D is good to 2^-63 (float: 2^-31) of itself. That leaves erfcx and a
 *          few roundings.
 */
#if !defined(__OM_SPECIAL_TAIL_UNIFORM_H)
#define __OM_SPECIAL_TAIL_UNIFORM_H

#include "../coefficients/further.h"
#include "../coefficients/incomplete.h"
#include "../real/erfcx.h"
#include "log1p_pair.h"
#include "tail.h"

#define __om_is_uniform __OM(is_uniform)
#define __om_deviance __OM(deviance)
#define __om_uniform_tail __OM(uniform_tail)

#define __OM_BODY "../special/tail_uniform.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* `excess` is N v: x - a, or (a + b) x - a. */
__OM_FN int __om_is_uniform(__om_real __n, __om_real __skew,
                            __om_real __excess) {
  return __n >= __OM_PICK(8, 16) &&
         __om_fabs(__om_fma(__om_mul(__n, __skew), -__OM_C(0.3125), __excess)) <
             __om_mul(__n, __OM_C(0.9375));
}

/* d - a log(1 + d / a) for d = hi + lo. D is one of these for each parameter.
 */
__OM_OUTLINE __om_pair __om_deviance(__om_real __a, __om_real __hi,
                                     __om_real __lo) {
  const __om_pair __d = {__hi, __lo};
  const __om_real __unit = __a > __OM_C(0x1p100) ? __OM_C(0x1p-8) : 1;
  const __om_pair __u = __om_pair_div(__om_pair_scale(__d, __unit),
                                      __om_exactly(__om_mul(__a, __unit)));
  if (__om_fabs(__u.__hi) >= __OM_C(0.125)) {
    const __om_pair __share = __om_pair_div(__om_log1p_pair(__u), __u);
    return __om_pair_mul(__d, __om_pair_difference(__om_exactly(1), __share));
  }
  /* With t = u / (2 + u), it is d t (1 - t (1 - t) (atanh(t) - t) / t^3). */
  const __om_pair __t = __om_pair_div(__u, __om_pair_add_real(__u, 2));
  const __om_real __t2 = __om_mul(__t.__hi, __t.__hi);
  const __om_pair __series = __om_pair_fast_add(
      __om_third_pair, __om_exactly(__om_mul(__t2, __om_atanh_rest(__t2))));
  const __om_pair __bend =
      __om_pair_mul(__om_pair_mul(__t, __om_pair_add_real(__t, -1)), __series);
  return __om_pair_mul(__om_pair_mul(__d, __t), __om_pair_add_real(__bend, 1));
}

/* The tail on the side of x that is away from the mean, for D = hi + lo. `side`
 * is 1 if that is the upper one, and else -1. */
__OM_OUTLINE __om_tail __om_uniform_tail(__om_real __hi, __om_real __lo,
                                         __om_real __n, __om_real __skew,
                                         __om_real __pq, __om_real __side) {
  const __om_pair __d = __om_fast_two_sum(__hi, __lo);
  const __om_real __root = __om_sqrt(__d.__hi), __root_n = __om_sqrt(__n),
                  __width = __om_recip_quick(__root_n);
  const __om_real __eta = __om_mul(__om_mul(__root, __width),
                                   __om_mul(__side, __om_sqrt2)),
                  __inverse_n = __om_mul(__width, __width);
  /* The terms c(m - 1) = f(m) + (m + 1) c(m + 1) / N, by Horner's rule in eta.
   */
  __om_real __sum = 0, __c = 0, __c_above = 0;
  int __entry = 0;
  __OM_ROLLED
  for (int __m = __OM_PICK(12, 28); __m > 0; --__m) {
    const int __last = __entry + __m / 2;
    __om_real __f = 0;
    __OM_ROLLED
    for (__entry = __pq == 0 ? __last : __entry; __entry <= __last; ++__entry)
      __f = __om_fma(__f, __pq, __OM_READ(__om_uniform_table)[__entry]);
    const __om_real __next =
        __om_fma(__om_mul((__om_real)(__m + 1), __inverse_n), __c_above,
                 __m & 1 ? __om_mul(__f, __skew) : __f);
    __c_above = __c;
    __c = __next;
    __sum = __om_fma(__sum, __eta, __c);
  }
  const __om_real __height =
      __om_div(__om_inv_sqrt_2pi, __om_fma(__c_above, __width, __root_n));
  const __om_real __factor =
      __om_fma(__om_mul(__side, __sum), __height,
               __om_mul(__om_erfcx(__root), __OM_C(0.5)));
  return __om_make_tail(__om_pair_negate(__d), __factor,
                        __om_div(__om_mul(__n, __height), __factor));
}

#endif
