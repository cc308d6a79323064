/* K(nu, x) exp(x) for a small order.
 *
 * Method   It is the integral of exp(-x (cosh(t) - 1)) cosh(nu t) over t > 0
 *          (DLMF 10.32.9). The trapezoid rule gives it at two orders under 1,
 *          and bessel_recurrence.h goes on from there.
 * Domain   x from 1/8 to 2^40, where the rule takes at most 30 nodes.
 * Error    A few roundings, since all the terms are positive. The rule itself
 *          errs by under 2^-55 (float: 2^-26).
 */
#if !defined(__OM_SPECIAL_BESSEL_K_INTEGRAL_H)
#define __OM_SPECIAL_BESSEL_K_INTEGRAL_H

#include "../coefficients/further.h"
#include "../real/exp_kernel.h"
#include "bessel_recurrence.h"

#define __om_cosh_steps __OM(cosh_steps)
#define __om_first_cosh_step __OM(first_cosh_step)
#define __om_next_cosh_step __OM(next_cosh_step)
#define __om_bessel_k_integral __OM(bessel_k_integral)

#define __OM_BODY "../special/bessel_k_integral.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* cosh(k h) - 1, its last rise, and 2 (cosh(h) - 1). Going by differences keeps
 * the rounding errors from growing as k^2. */
typedef struct {
  __om_real __excess, __rise, __bend;
} __om_cosh_steps;

/* At k = 1, for h < 1/2. Its one rounding is like a change of h. */
__OM_FN __om_cosh_steps __om_first_cosh_step(__om_pair __h) {
  const __om_real __h2 = __om_mul(__h.__hi, __h.__hi);
  __om_real __series = 0;
  for (int __k = __OM_PICK(6, 12); __k > 2; __k -= 2)
    __series = __om_mul(
        __om_add(__series, __OM_READ(__om_inverse_factorials)[__k - 1]), __h2);
  const __om_real __excess =
      __om_fma(__om_mul(__h.__hi, __OM_C(0.5)), __h.__hi,
               __om_fma(__series, __h2, __om_mul(__h.__hi, __h.__lo)));
  const __om_cosh_steps __first = {__excess, __excess, __om_mul(__excess, 2)};
  return __first;
}

__OM_FN __om_cosh_steps __om_next_cosh_step(__om_cosh_steps __c) {
  __c.__rise =
      __om_add(__c.__rise, __om_fma(__c.__bend, __c.__excess, __c.__bend));
  __c.__excess = __om_add(__c.__excess, __c.__rise);
  return __c;
}

__OM_OUTLINE __om_real __om_bessel_k_integral(__om_real __nu, __om_real __x) {
  const __om_real __whole = __om_floor(__nu), __mu = __om_sub(__nu, __whole);
  const __om_real __h = __om_recip(
      __om_sqrt(__om_fma(__x, __OM_PICK(1, 2.125), __OM_PICK(6, 21))));
  __om_cosh_steps __node = __om_first_cosh_step(__om_exactly(__h)),
                  __at_mu = __om_first_cosh_step(__om_two_product(__h, __mu)),
                  __below =
                      __om_first_cosh_step(__om_fast_two_fma(__h, -__mu, __h));
  /* The nodes' weights, and what each order's cosh adds to them. */
  __om_pair __sum = __om_exactly(__OM_C(0.5));
  __om_real __sum_at_mu = 0, __sum_below = 0;
  __OM_ROLLED
  for (int __left = 40; __left > 0; --__left) {
    const __om_real __exponent = __om_mul(-__x, __node.__excess);
    if (__exponent < __OM_PICK(-21, -42))
      break;
    const __om_scaled __r = __om_exp_reduce_rounded(__exponent);
    const __om_real __weight =
        __om_scale_normal(__om_exp_reduced(__r.__value.__hi), __r.__exponent);
    __OM_LOCAL(__sum) = __om_pair_fast_add(__sum, __om_exactly(__weight));
    __sum_at_mu = __om_fma(__weight, __at_mu.__excess, __sum_at_mu);
    __sum_below = __om_fma(__weight, __below.__excess, __sum_below);
    __OM_LOCAL(__node) = __om_next_cosh_step(__node);
    __OM_LOCAL(__at_mu) = __om_next_cosh_step(__at_mu);
    __OM_LOCAL(__below) = __om_next_cosh_step(__below);
  }
  const __om_real __shift = __om_pow2(__om_bessel_shift(__x).__exponent);
  const __om_bessel_state __start = {
      __om_pair_mul_real(__om_pair_add_real(__sum, __sum_below), __h),
      __om_pair_mul_real(__om_pair_add_real(__sum, __sum_at_mu),
                         __om_mul(__h, __shift)),
      0};
  const __om_bessel_state __end =
      __om_bessel_walk(__start, __OM_BESSEL_K, __om_fast_two_sum(-1, __mu), __x,
                       (int)__whole + 1);
  return __om_mul(__om_pair_round(__end.__f), __om_pow2(__end.__exponent));
}

#endif
