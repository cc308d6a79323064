/* cpow: z to the power w, on the principal branch.
 *
 * Method   exp(w log z). log|z| and the real part of the product are pairs, so
 *          that a large |z| costs a real power nothing.
 * Special  cpow(z, 0) = 1 for every z, and cpow(0, w) = 0 for a finite w with a
 *          positive real part. Otherwise as cexp(w clog(z)).
 * Error    4 ulp of the modulus, times max(1, |w| (1 + |log z|)): the factor by
 *          which relative changes in z and w move the result.
 */
#if !defined(__OM_COMPLEX_CPOW_H)
#define __OM_COMPLEX_CPOW_H

#include "cexp.h"
#include "clog.h"
#include "cmul.h"

#define __om_cpow_extreme __OM(cpow_extreme)
#define __om_cpow __OM(cpow)

#define __OM_BODY "../complex/cpow.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_COLD __om_complex __om_cpow_extreme(__om_real __x, __om_real __y,
                                         __om_real __a, __om_real __b) {
  const __om_complex __w = {__a, __b};
  if (__a == 0 && __b == 0)
    return __om_make_complex(1, 0);
  if (__x == 0 && __y == 0 && __a > 0 && __om_cisfinite(__w))
    return __om_make_complex(0, 0);
  const __om_complex __log = __om_clog(__om_make_complex(__x, __y));
  const __om_complex __t = __om_cmul_wide(__a, __b, __log.__re, __log.__im);
  return __om_cexp_extreme(__t.__re, __t.__im, 0);
}

__OM_FN __om_complex __om_cpow(__om_complex __z, __om_complex __w) {
  const __om_legs __legs = __om_sort_legs(__z.__re, __z.__im);
  const __om_pair __square = __om_square_of_legs(__legs);
  /* With w halved this stands for log|z|. */
  const __om_pair __log = __om_log_to_pair(__square, 0);
  const __om_real __angle =
      __om_copysign(__om_phase(__z.__re, __z.__im), __z.__im);
  const __om_complex __half_w = __om_cscale(__w, __OM_C(0.5));
  const __om_real __rest =
      __om_fma(__half_w.__re, __log.__lo, -__om_mul(__w.__im, __angle));
  const __om_real __re = __om_fma(__half_w.__re, __log.__hi, __rest);
  const __om_real __im = __om_fma(
      __half_w.__im, __log.__hi,
      __om_fma(__half_w.__im, __log.__lo, __om_mul(__w.__re, __angle)));
  if (__OM_UNLIKELY(!(__om_is_moderate(__square.__hi) &
                      __om_is_tame(__re, __om_exp_normal_bound, __im))))
    return __om_cpow_extreme(__z.__re, __z.__im, __w.__re, __w.__im);
  __om_scaled __reduced = __om_exp_reduce_rounded(__re);
  __reduced.__value.__hi =
      __om_add(__reduced.__value.__hi,
               __om_add(__om_fma(__half_w.__re, __log.__hi, -__re), __rest));
  return __om_cexp_tame(__reduced, __im);
}

#endif
