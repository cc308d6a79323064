/* The Bessel functions J, Y, I and K of any order from 0 to 2^32, for a finite
 * positive x.
 *
 * Method   Debye's expansions (DLMF 10.19, 10.41), of which Hankel's are the
 *          case of a small order, give a function and its derivative wherever
 *          the order is well away from the turning point. Elsewhere the
 *          recurrence runs from the nearest such order in its stable direction:
 *          down for J and I, up for Y and K. That takes at most
 *          27 cbrt(x) + 45 steps. For a small x there is no such order below,
 *          and Y and K start near order 0: from the series of Temme (1975,
 *          1976) up to x = 1, and then from J or I and Steed's continued
 *          fraction (Thompson and Barnett 1987).
 * Error    Phases, exponents and recurrences are in pairs, so the error does
 *          not grow with the order: it is that of one exp or sin, or of the few
 *          plain operations in a start near order 0.
 */
#if !defined(__OM_SPECIAL_BESSEL_KERNEL_H)
#define __OM_SPECIAL_BESSEL_KERNEL_H

#include "wide.h"

/* A kind of function is the sum of these: J = 0, Y = 1, I = 2, K = 3. */
#define __OM_BESSEL_SECOND 1
#define __OM_BESSEL_MODIFIED 2

#define __OM_BODY "../special/bessel_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* The function at one order, f * 2^exponent, and at the next in the stable
 * direction, next * 2^(exponent - shift), where shift is bessel_shift(x). */
typedef struct {
  __om_pair __f, __next;
  int __exponent;
} __om_bessel_state;

/* Each step of a recurrence divides by x: a small x leaves its exponent out. */
__OM_FN __om_scaled __om_bessel_shift(double __x) {
  const __om_scaled __same = {{__x, 0}, 0};
  return __x < 1 ? __om_wide(__x) : __same;
}

/* Debye's sums for the function (u) and its derivative (v), split by parity and
 * less their leading 1. The coefficient of t^p in V is -(2p + 1) / (2p - 1)
 * times that in U. */
typedef struct {
  double __u_even, __u_odd, __v_even, __v_odd;
} __om_debye_sums;

__OM_FN __om_debye_sums __om_debye_sum(double __t2, double __w, double __w2) {
  __om_debye_sums __sums = {0, 0, 0, 0};
  int __entry = 0;
  for (int __k = 14; __k > 0; --__k) {
    double __u = 0, __plain = 0, __weight = 6 * __k - 1;
    for (int __j = 0; __j <= __k; ++__j, __weight = __om_sub(__weight, 4)) {
      const double __c = __OM_READ(__OM(debye_table))[__entry++];
      __u = __om_fma(__u, __t2, __om_mul(__c, __weight));
      __plain = __om_fma(__plain, __t2, __c);
    }
    const __om_debye_sums __next = {
        __sums.__u_odd, __om_fma(__sums.__u_even, __w2, __u), __sums.__v_odd,
        __om_fma(__sums.__v_even, __w2, __om_fma(__plain, -2, -__u))};
    __OM_LOCAL(__sums) = __OM_LOCAL(__next);
  }
  __sums.__u_even = __om_mul(__sums.__u_even, __w2);
  __sums.__v_even = __om_mul(__sums.__v_even, __w2);
  __sums.__u_odd = __om_mul(__sums.__u_odd, __w);
  __sums.__v_odd = __om_mul(__sums.__v_odd, __w);
  return __sums;
}

/* The phase s - nu acos(nu / x) - pi / 4, where s^2 = x^2 - nu^2. It is
 * x + nu (2 atan(t) - t - pi / 2) - pi / 4, with t = nu / (s + x). */
__OM_FN __om_angle __om_debye_phase(__om_pair __nu, double __x, __om_pair __t) {
  __om_pair __h = __t;
  for (int __halving = 0; __halving < 2; ++__halving)
    __OM_LOCAL(__h) = __om_pair_div(
        __h,
        __om_pair_add_real(
            __om_pair_sqrt(__om_pair_add_real(__om_pair_mul(__h, __h), 1)), 1));
  __OM_LOCAL(__h) = __om_pair_mul(__om_pair_scale(__h, 8),
                                  __om_arc_ratio(__om_minus_square(__h)));
  __OM_LOCAL(__h) =
      __om_pair_difference(__h, __om_pair_add(__t, __OM(half_pi_pair)));
  const __om_angle __start = __OM(reduce_angle)(__x);
  __OM_LOCAL(__h) = __om_pair_sum(
      __om_pair_mul(__h, __nu),
      __om_pair_add(__start.__rest, __om_pair_scale(__OM(pi_pair), -0.25)));
  __om_angle __phase =
      __OM(nudge_angle)(__OM(reduce_angle)(__h.__hi), __h.__lo);
  __phase.__quadrant += __start.__quadrant;
  return __phase;
}

/* a * (1 + b) + c * d, for small b and d. */
__OM_FN __om_pair __om_debye_correct(__om_pair __a, double __b, double __c,
                                     double __d) {
  return __om_pair_add_real(__a, __om_fma(__a.__hi, __b, __om_mul(__c, __d)));
}

__OM_FN __om_bessel_state __om_debye(int __kind, __om_pair __nu, double __x) {
  const int __second = __kind & __OM_BESSEL_SECOND;
  const int __modified = __kind & __OM_BESSEL_MODIFIED;
  const int __oscillates = !__modified && __x > __nu.__hi;
  /* Beyond this cap only the amplitude and the phase still depend on x. */
  const double __capped = __om_min(__x, 0x1p400);
  __om_pair __s = __om_pair_sum(
      __om_pair_mul(__nu, __om_pair_scale(__nu, __oscillates ? -1 : 1)),
      __om_two_product(__capped,
                       __modified || __oscillates ? __capped : -__capped));
  __OM_LOCAL(__s) = __om_pair_sqrt(__s);

  const double __w =
      __om_recip(__second && !__oscillates ? -__s.__hi : __s.__hi);
  const double __w2 = __om_mul(__w, __oscillates ? -__w : __w);
  const __om_debye_sums __sums =
      __om_debye_sum(__om_mul(__om_mul(__nu.__hi, __nu.__hi), __w2), __w, __w2);

  /* The square of the amplitude is 1 / (2 pi s), times 4 or pi^2. */
  __om_scaled __amplitude = __om_wide_sqrt(__om_wide_div(
      __om_widen(__second && __modified ? __OM(pi_pair) : __OM(inv_pi_pair),
                 __oscillates || __kind == __OM_BESSEL_SECOND ? 1 : -1),
      __om_widen(__x > __capped ? __om_exactly(__x) : __s, 0)));

  /* The function, and its derivative times x / s, signed by the direction. */
  __om_pair __f, __slope;
  if (__oscillates) {
    __om_angle __phase = __om_debye_phase(
        __nu, __x, __om_pair_div(__nu, __om_pair_add_real(__s, __capped)));
    __phase.__quadrant -= (__om_u32)__second;
    const __om_sine_cosine_pairs __wave = __OM(angle_sin_cos_pairs)(__phase);
    __OM_LOCAL(__f) = __om_debye_correct(__wave.__cos, __sums.__u_even,
                                         __wave.__sin.__hi, __sums.__u_odd);
    __OM_LOCAL(__slope) =
        __om_pair_scale(__om_debye_correct(__wave.__sin, __sums.__v_even,
                                           -__wave.__cos.__hi, __sums.__v_odd),
                        __second ? 1 : -1);
  } else {
    const __om_pair __log = __om_wide_log(__om_wide_div(
        __om_widen(__om_pair_add(__nu, __s), 0), __om_wide(__capped)));
    __OM_LOCAL(__amplitude) = __om_wide_mul(
        __amplitude, __om_wide_exp(__om_pair_scale(
                         __om_pair_difference(__s, __om_pair_mul(__nu, __log)),
                         __second ? -1 : 1)));
    if (__kind == __OM_BESSEL_SECOND)
      __OM_LOCAL(__amplitude.__value) = __om_pair_negate(__amplitude.__value);
    __OM_LOCAL(__f) =
        __om_fast_two_sum(1, __om_add(__sums.__u_even, __sums.__u_odd));
    __OM_LOCAL(__slope) =
        __om_fast_two_sum(1, __om_add(__sums.__v_even, __sums.__v_odd));
  }
  const __om_pair __next = __om_pair_div(
      __om_pair_add(__om_pair_mul(__nu, __f), __om_pair_mul(__s, __slope)),
      __om_bessel_shift(__capped).__value);
  const __om_bessel_state __state = {__om_pair_mul(__amplitude.__value, __f),
                                     __om_pair_mul(__amplitude.__value, __next),
                                     __amplitude.__exponent};
  return __state;
}

/* Runs the recurrence from the order nu of the state. */
__OM_FN __om_bessel_state __om_bessel_walk(__om_bessel_state __state,
                                           int __kind, __om_pair __nu,
                                           double __x, int __steps) {
  const __om_scaled __shift = __om_bessel_shift(__x);
  const __om_pair __ratio = __om_pair_div(__om_exactly(2), __shift.__value);
  double __weight =
      __shift.__exponent < -500 ? 0 : __om_pow2(2 * __shift.__exponent);
  __weight = __kind & __OM_BESSEL_MODIFIED ? __weight : -__weight;
  __state.__exponent -= __steps * __shift.__exponent;
  for (; __steps > 0; --__steps) {
    __OM_LOCAL(__nu) =
        __om_pair_add_real(__nu, __kind & __OM_BESSEL_SECOND ? 1 : -1);
    const __om_pair __before = __om_pair_scale(__state.__f, __weight);
    __OM_LOCAL(__state.__f) = __OM_LOCAL(__state.__next);
    __OM_LOCAL(__state.__next) = __om_pair_add(
        __om_pair_mul(__om_pair_mul(__nu, __ratio), __state.__f), __before);
  }
  return __state;
}

/* The orders for which 14 terms of Debye's series are not enough. */
typedef struct {
  double __low, __high;
} __om_bessel_gap;

__OM_FN __om_bessel_gap __om_debye_gap(int __kind, double __x) {
  /* A third of the bits is a cube root, at most 6% too large. */
  const double __width = __om_mul(
      12.5,
      __om_from_bits((__om_u64)(__om_high_word(__x) / 3 + 0x2aa00000u) << 32));
  __om_bessel_gap __gap = {__om_sub(__x, __width),
                           __om_max(__om_add(__x, __width), 20)};
  if (__kind & __OM_BESSEL_MODIFIED) {
    __gap.__low = -1;
    __gap.__high = __x < 44 ? 44 : -1;
  }
  return __gap;
}

/* Any kind, if an order where Debye's series holds is within reach. */
__OM_OUTLINE __om_bessel_state __om_bessel_from_debye(int __kind,
                                                      double __nu_hi,
                                                      double __nu_lo,
                                                      double __x) {
  __om_pair __nu = {__nu_hi, __nu_lo};
  const __om_bessel_gap __gap = __om_debye_gap(__kind, __x);
  const int __second = __kind & __OM_BESSEL_SECOND;
  int __steps = 0;
  if (__nu.__hi > __gap.__low && __nu.__hi < __gap.__high)
    __steps = 1 + (int)__om_fabs(__om_sub(__nu.__hi, __second ? __gap.__low
                                                              : __gap.__high));
  __OM_LOCAL(__nu) =
      __om_pair_sum(__nu, __om_exactly(__second ? -__steps : __steps));
  const __om_bessel_state __state = __om_debye(__kind, __nu, __x);
  return __steps ? __om_bessel_walk(__state, __kind, __nu, __x, __steps)
                 : __state;
}

/* Y or K for |mu| <= 1/2 and x <= 1. */
__OM_FN __om_bessel_state __om_temme(int __modified, double __mu, double __x) {
  const double __mu2 = __om_mul(__mu, __mu);
  const double __even = __OM(rgamma_even)(__mu2);
  const double __odd = __OM(rgamma_odd)(__mu2);
  const double __above = __om_fma(__mu, __odd, __even); /* 1 / gamma(1 + mu) */
  const double __below = __om_fma(-__mu, __odd, __even);
  const __om_pair __log =
      __om_pair_negate(__om_wide_log(__om_widen(__om_exactly(__x), -1)));
  const __om_pair __e = __om_pair_mul_real(__log, __mu);
  const double __rise = __om_wide_round(__om_wide_exp(__e));
  const double __fall = __om_recip(__rise);
  /* sinh(e) / mu. */
  const double __sinh =
      __om_fabs(__e.__hi) < 0.8
          ? __om_pair_round(
                __om_pair_mul(__log, __om_sine_ratio(__om_pair_mul(__e, __e))))
          : __om_div(__om_sub(__rise, __fall), __om_mul(2, __mu));
  double __f = __om_div(
      __om_fma(__even, __sinh,
               __om_mul(__om_mul(-0.5, __odd), __om_add(__rise, __fall))),
      __om_mul(__above, __below));
  double __p = __om_div(__rise, __om_mul(2, __above));
  double __q = __om_div(__fall, __om_mul(2, __below));

  /* 2 sin^2(pi mu / 2) / mu, which only Y has. */
  double __r = 0;
  if (!__modified) {
    const __om_pair __arc = __om_pair_mul_real(__OM(half_pi_pair), __mu);
    const __om_pair __sinc = __om_sine_ratio(__om_minus_square(__arc));
    __r = __om_pair_round(__om_pair_mul(__om_pair_mul(__sinc, __sinc),
                                        __om_pair_mul(__arc, __OM(pi_pair))));
  }
  const double __z = __om_mul(__x, __om_mul(__x, __modified ? 0.25 : -0.25));
  __om_pair __sum = __om_exactly(__om_fma(__r, __q, __f));
  __om_pair __next = __om_exactly(__p);
  for (int __term = 1; __term <= 10; ++__term) {
    const double __k = __term;
    const double __c = __om_div(__z, __om_mul(__k, __om_fma(__k, __k, -__mu2)));
    __f = __om_mul(__c, __om_fma(__k, __f, __om_add(__p, __q)));
    __p = __om_mul(__p, __om_mul(__c, __om_add(__k, __mu)));
    __q = __om_mul(__q, __om_mul(__c, __om_sub(__k, __mu)));
    const double __g = __om_fma(__r, __q, __f);
    __OM_LOCAL(__sum) = __om_pair_add_real(__sum, __g);
    __OM_LOCAL(__next) = __om_pair_add_real(__next, __om_fma(-__k, __g, __p));
  }
  const __om_pair __factor =
      __modified ? __om_exactly(1) : __om_pair_scale(__OM(inv_pi_pair), -2);
  const __om_bessel_state __state = {
      __om_pair_mul(__factor, __sum),
      __om_pair_div(__om_pair_mul(__factor, __om_pair_scale(__next, 2)),
                    __om_bessel_shift(__x).__value),
      0};
  return __state;
}

/* Y or K for |mu| <= 1/2 and x > 1. With z = x for K and -ix for Hankel's
 * function, x times the ratio of orders mu + 1 and mu is mu + 1/2 + z + r. */
__OM_FN __om_bessel_state __om_steed(int __modified, double __mu, double __x) {
  const double __z_re = __modified ? __x : 0, __z_im = __modified ? 0 : -__x;
  double __re = 0, __im = 0;
  for (int __term = 10 + (int)__om_div(100, __x); __term > 0; --__term) {
    const double __k = __term, __middle = __om_sub(__k, 0.5);
    __re = __om_fma(2, __om_add(__z_re, __k), __re);
    __im = __om_fma(2, __z_im, __im);
    const double __c =
        __om_div(__om_mul(__om_sub(__mu, __middle), __om_add(__mu, __middle)),
                 __om_fma(__re, __re, __om_mul(__im, __im)));
    __re = __om_mul(__c, __re);
    __im = __om_mul(-__c, __im);
  }
  const __om_pair __a =
      __om_pair_add(__om_two_sum(__mu, 0.5), __om_two_sum(__z_re, __re));
  const __om_pair __b = __om_two_sum(__z_im, __im);

  /* The first kind at orders mu + 1 and mu. */
  const __om_pair __nu = __om_two_sum(__mu, 1);
  const __om_bessel_state __first =
      __om_bessel_from_debye(__modified, __nu.__hi, __nu.__lo, __x);
  const __om_pair __upper = __om_pair_mul_real(__first.__f, __x);
  const __om_pair __lower = __om_pair_mul(__first.__next, __a);
  __om_bessel_state __state;
  __OM_LOCAL(__state.__f) =
      __modified
          ? __om_pair_div(__om_exactly(1), __om_pair_sum(__lower, __upper))
          : __om_pair_div(__om_pair_difference(__lower, __upper), __b);
  __OM_LOCAL(__state.__next) =
      __om_pair_div(__om_pair_add(__om_pair_mul(__state.__f, __a),
                                  __om_pair_mul(__first.__next, __b)),
                    __om_exactly(__x));
  __state.__exponent = __modified ? -__first.__exponent : __first.__exponent;
  return __state;
}

__OM_FN __om_scaled __om_bessel_direct(int __kind, double __nu, double __x) {
  const __om_bessel_state __state =
      __om_bessel_from_debye(__kind, __nu, 0, __x);
  return __om_widen(__state.__f, __state.__exponent);
}

__OM_OUTLINE __om_scaled __om_bessel_second(int __kind, double __nu,
                                            double __x) {
  const __om_bessel_gap __gap = __om_debye_gap(__kind, __x);
  if (__gap.__low >= 1 || __nu >= __gap.__high)
    return __om_bessel_direct(__kind, __nu, __x);
  const int __modified = __kind & __OM_BESSEL_MODIFIED;
  const double __steps = __om_rint(__nu), __mu = __om_sub(__nu, __steps);
  const __om_bessel_state __state =
      __om_bessel_walk(__x <= 1 ? __om_temme(__modified, __mu, __x)
                                : __om_steed(__modified, __mu, __x),
                       __kind, __om_exactly(__mu), __x, (int)__steps);
  return __om_widen(__state.__f, __state.__exponent);
}

__OM_FN __om_scaled __om_bessel(int __kind, double __nu, double __x) {
  return __kind & __OM_BESSEL_SECOND ? __om_bessel_second(__kind, __nu, __x)
                                     : __om_bessel_direct(__kind, __nu, __x);
}

#endif
