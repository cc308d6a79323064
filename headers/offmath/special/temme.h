/* Y or K of an order |mu| <= 1/2, for x <= 1/2.
 *
 * Method   The series of Temme (1975, 1976).
 * Error    That of its few plain operations. By x = 1 cancellation would cost
 *          16 ulp.
 */
#if !defined(__OM_SPECIAL_TEMME_H)
#define __OM_SPECIAL_TEMME_H

#include "bessel_recurrence.h"
#include "elementary.h"

#define __om_temme_terms __OM(temme_terms)
#define __om_temme_first_terms __OM(temme_first_terms)
#define __om_temme_weight __OM(temme_weight)
#define __om_temme __OM(temme)

#define __OM_BODY "../special/temme.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Temme's three sequences, each times the power of x in its term. */
typedef struct {
  __om_real __f, __p, __q;
} __om_temme_terms;

__OM_FN __om_temme_terms __om_temme_first_terms(__om_real __mu, __om_real __x) {
  const __om_real __mu2 = __om_mul(__mu, __mu);
  const __om_real __even = __om_rgamma_even(__mu2);
  const __om_real __odd = __om_rgamma_odd(__mu2);
  /* 1 / gamma(1 + mu) and 1 / gamma(1 - mu). */
  const __om_real __above = __om_fma(__mu, __odd, __even);
  const __om_real __below = __om_fma(-__mu, __odd, __even);

  /* e = mu log(2 / x), and exp(e) and exp(-e). */
  const __om_scaled __half_x = __om_widen(__om_exactly(__x), -1);
  const __om_pair __log = __om_pair_negate(__om_wide_log(__half_x));
  const __om_pair __e = __om_pair_mul_real(__log, __mu);
  const __om_real __rise = __om_wide_round(__om_wide_exp(__e));
  const __om_real __fall = __om_recip(__rise);
  __om_real __sinh_over_mu;
  if (__om_fabs(__e.__hi) < __OM_C(0.8)) {
    const __om_pair __sinh_over_e = __om_sine_ratio(__om_pair_mul(__e, __e));
    __sinh_over_mu = __om_pair_round(__om_pair_mul(__log, __sinh_over_e));
  } else {
    __sinh_over_mu = __om_div(__om_sub(__rise, __fall), __om_mul(2, __mu));
  }
  const __om_real __cosh_term =
      __om_mul(__om_mul(__OM_C(-0.5), __odd), __om_add(__rise, __fall));
  const __om_temme_terms __first = {
      __om_div(__om_fma(__even, __sinh_over_mu, __cosh_term),
               __om_mul(__above, __below)),
      __om_div(__rise, __om_mul(2, __above)),
      __om_div(__fall, __om_mul(2, __below))};
  return __first;
}

/* 2 sin^2(pi mu / 2) / mu: the weight of q, which only Y has. */
__OM_FN __om_real __om_temme_weight(__om_real __mu) {
  const __om_pair __arc = __om_pair_mul_real(__om_half_pi_pair, __mu);
  const __om_pair __sinc = __om_sine_ratio(__om_minus_square(__arc));
  return __om_pair_round(__om_pair_mul(__om_pair_mul(__sinc, __sinc),
                                       __om_pair_mul(__arc, __om_pi_pair)));
}

__OM_OUTLINE __om_bessel_state __om_temme(int __modified, __om_real __mu,
                                          __om_real __x) {
  const __om_real __mu2 = __om_mul(__mu, __mu);
  __om_temme_terms __t = __om_temme_first_terms(__mu, __x);
  const __om_real __r = __modified ? 0 : __om_temme_weight(__mu);
  const __om_real __z =
      __om_mul(__x, __om_mul(__x, __modified ? __OM_C(0.25) : __OM_C(-0.25)));
  __om_pair __sum = __om_exactly(__om_fma(__r, __t.__q, __t.__f));
  __om_pair __next = __om_exactly(__t.__p);
  __OM_ROLLED
  for (int __term = 1; __term <= __OM_PICK(6, 10); ++__term) {
    const __om_real __k = (__om_real)__term;
    const __om_real __c =
        __om_div(__z, __om_mul(__k, __om_fma(__k, __k, -__mu2)));
    __t.__f = __om_mul(__c, __om_fma(__k, __t.__f, __om_add(__t.__p, __t.__q)));
    __t.__p = __om_mul(__t.__p, __om_mul(__c, __om_add(__k, __mu)));
    __t.__q = __om_mul(__t.__q, __om_mul(__c, __om_sub(__k, __mu)));
    const __om_real __g = __om_fma(__r, __t.__q, __t.__f);
    __OM_LOCAL(__sum) = __om_pair_add_real(__sum, __g);
    __OM_LOCAL(__next) =
        __om_pair_add_real(__next, __om_fma(-__k, __g, __t.__p));
  }
  /* A float leaves the recurrence no room above these, unless scaled down. */
  const int __room = __OM_PICK(20, 0);
  const __om_pair __factor = __om_pair_scale(
      __modified ? __om_exactly(1) : __om_pair_scale(__om_inv_pi_pair, -2),
      __om_pow2(-__room));
  const __om_pair __f = __om_pair_mul(__factor, __sum);
  const __om_pair __x_next =
      __om_pair_mul(__factor, __om_pair_scale(__next, 2));
  const __om_scaled __shift = __om_bessel_shift(__x);
  const __om_bessel_state __state = {
      __f, __om_pair_div(__x_next, __shift.__value), __room};
  return __state;
}

#endif
