/* The sine of a reduced angle, for the fast paths.
 *
 * Method   x = k pi / 128 + r. With S and C the sine and cosine of the first
 *          term, from a table, sin(x) = S + r (C - S r / 2) + r^3 W.
 * Error    All is summed exactly but r^3 W, where W is at most 1/6. In units of
 *          u |r|^3, the error of W costs 0.8 (tools/proofs), four more
 *          roundings 0.17 each, and a term dropped from r.lo cos(x) 0.5: under
 *          2.25 in all. The rest, and the error of the reduction, are in the
 *          angle's slack.
 */
#if !defined(__OM_CR_SIN_KERNEL_H)
#define __OM_CR_SIN_KERNEL_H

#include "../coefficients/constants.h"
#include "../coefficients/cr_sin.h"
#include "../numbers/whole.h"
#include "big_sin.h"
#include "estimate.h"

#define __OM_BODY "../cr/sin_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* k pi / 128 + rest. The slack is an absolute error, in units of 2^-52. */
typedef struct {
  __om_pair __rest;
  double __slack;
  __om_u32 __k;
} __om_cr_angle;

__OM_COLD __om_cr_angle __om_cr_reduce_huge(double __x) {
  const __om_u256 __turn = __om_fraction_of_turn(__x);
  /* Of the 106 bits after k, the first has a negative weight. */
  const __om_i64 __high =
      (__om_i64)__om_funnel(__turn.__w3, __turn.__w2, 8) >> 11;
  const __om_i64 __low =
      (__om_i64)(__om_funnel(__turn.__w3, __turn.__w2, 61) >> 11);
  const __om_pair __steps = __om_fast_two_sum(
      __om_mul((double)__high, 0x1p-53), __om_mul((double)__low, 0x1p-106));
  const __om_cr_angle __angle = {
      __om_pair_normalize(__om_pair_mul(__steps, __om_cr_sin_step)), 0x1p-49,
      (__om_u32)(((__turn.__w3 >> 55) + 1) >> 1)};
  return __angle;
}

/* For x >= 0. The two parts of the step leave an error of 2^-105 x. */
__OM_FN __om_cr_angle __om_cr_reduce(double __x) {
  __OM_FOLDS_WITH(__x);
  if (__OM_UNLIKELY(!__om_is_within(__x, 0x1p28)))
    return __om_cr_reduce_huge(__x);
  const __om_whole __k = __om_nearest_whole(__x, __om_cr_sin_steps);
  const __om_pair __step = __om_cr_sin_step;
  const double __exact = __om_fma(-__k.__value, __step.__hi, __x);
  const __om_cr_angle __angle = {
      __om_fast_two_fma(-__k.__value, __step.__lo, __exact),
      __om_mul(__x, 0x1p-49), (__om_u32)__k.__integer};
  return __angle;
}

/* The angle pi x, for x from 2^-900 to 2^43, or zero. The reduction is exact,
 * so the slack is left to the caller. */
__OM_FN __om_cr_angle __om_cr_reduce_half_turns(double __x) {
  __OM_FOLDS_WITH(__x);
  const __om_whole __k = __om_nearest_whole(__x, 128);
  const __om_cr_angle __angle = {
      __om_pair_normalize(__om_pair_mul_real(
          __om_pi_pair, __om_fma(__k.__value, -0x1p-7, __x))),
      0, (__om_u32)__k.__integer};
  return __angle;
}

/* The sine, or if `cosine` is 1 the cosine. */
__OM_FN __om_cr_estimate __om_cr_sine(__om_cr_angle __angle,
                                      __om_u32 __cosine) {
  /* In the second quadrant, count back from the half turn. */
  const __om_u32 __k = __angle.__k + 64 * __cosine,
                 __back = __k << 25 & 0x80000000u;
  const __om_u32 __cell = __back ? 64 - (__k & 63) : __k & 63;
  const __om_pair __s = __om_cr_sin_table(__cell),
                  __c = __om_cr_sin_table(64 - __cell);
  const double __r = __om_add_to_high_word(__angle.__rest.__hi, __back);
  const double __r_lo = __om_add_to_high_word(__angle.__rest.__lo, __back);

  const double __halved = __om_mul(__r, -0.5), __square = __om_mul(__r, __r);
  const __om_pair __slope = __om_fast_two_fma(__halved, __s.__hi, __c.__hi);
  const __om_pair __head = __om_fast_two_fma(__r, __slope.__hi, __s.__hi);
  const double __slope_lo =
      __om_fma(__halved, __s.__lo, __om_add(__slope.__lo, __c.__lo));
  const double __small =
      __om_fma(__r, __slope_lo,
               __om_fma(__r_lo, __om_fma(__halved, __s.__hi, __slope.__hi),
                        __om_add(__head.__lo, __s.__lo)));
  const double __w =
      __om_fma(__c.__hi, __om_cr_sin_tail(__square),
               __om_mul(__om_mul(__s.__hi, __r), __om_cr_cos_tail(__square)));
  const double __cube = __om_mul(__square, __r);
  /* A cosine may be far larger than its angle, to which the slack is relative.
   */
  const double __slack =
      __cosine ? __om_add(__angle.__slack, 0x1p-49) : __angle.__slack;
  const __om_cr_estimate __e = {{__head.__hi, __om_fma(__cube, __w, __small)},
                                __om_add(__om_fabs(__cube), __slack),
                                0x1.2p-52,
                                __k << 24 & 0x80000000u,
                                1};
  return __e;
}

/* sin(pi x) or cos(pi x) for x >= 0. An exact zero is positive. */
__OM_FN __om_cr_estimate __om_cr_sine_of_half_turns(double __x,
                                                    __om_u32 __cosine) {
  __om_cr_angle __angle = __om_cr_reduce_half_turns(__x);
  __angle.__k += 64 * __cosine;
  __om_cr_estimate __e = __om_cr_sine(__angle, 0);
  __e.__size = __om_fma(__om_fabs(__e.__value.__hi), 0x1p-48, __e.__size);
  __e.__step = __e.__value.__hi == 0 ? 0 : __e.__step;
  __e.__valid = __om_in_binades(__x, -900, 43) | (__om_to_bits(__x) == 0);
  return __e;
}

#endif
