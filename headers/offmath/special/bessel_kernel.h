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
 *          1976) up to x = 1/2, and then from J or I and Steed's continued
 *          fraction (Thompson and Barnett 1987).
 * Error    Phases, exponents and recurrences are in pairs, and a float's phase
 *          and exponent in fixed point above order 4096. So the error does not
 *          grow with the order: it is that of one exp or sin, or of the few
 *          plain operations in a start near order 0.
 *
 * The stages are short functions that run one after another, and recompute what
 * is cheap, so that few values stay in a GPU's registers.
 */
#if !defined(__OM_SPECIAL_BESSEL_KERNEL_H)
#define __OM_SPECIAL_BESSEL_KERNEL_H

#include "bessel_kinds.h"
#include "elementary.h"

#define __om_bessel_state __OM(bessel_state)
#define __om_bessel_shift __OM(bessel_shift)
#define __om_debye_sums __OM(debye_sums)
#define __om_debye_sum __OM(debye_sum)
#define __om_bessel_oscillates __OM(bessel_oscillates)
#define __om_debye_root __OM(debye_root)
#define __om_debye_phase __OM(debye_phase)
#define __om_debye_growth __OM(debye_growth)
#define __om_debye_correct __OM(debye_correct)
#define __om_debye_shape __OM(debye_shape)
#define __om_debye_amplitude __OM(debye_amplitude)
#define __om_debye __OM(debye)
#define __om_bessel_walk __OM(bessel_walk)
#define __om_bessel_gap __OM(bessel_gap)
#define __om_debye_gap __OM(debye_gap)
#define __om_bessel_from_debye __OM(bessel_from_debye)
#define __om_temme __OM(temme)
#define __om_steed __OM(steed)
#define __om_bessel_second __OM(bessel_second)
#define __om_bessel_order __OM(bessel_order)
#define __om_bessel __OM(bessel)

#define __OM_BODY "../special/bessel_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The function at one order, f * 2^exponent, and at the next in the stable
 * direction, next * 2^(exponent - shift), where shift is bessel_shift(x). */
typedef struct {
  __om_pair __f, __next;
  int __exponent;
} __om_bessel_state;

/* Each step of a recurrence divides by x: a small x leaves its exponent out. */
__OM_FN __om_scaled __om_bessel_shift(__om_real __x) {
  const __om_scaled __same = {{__x, 0}, 0};
  return __x < __OM_C(0.5) ? __om_wide(__x) : __same;
}

/* Debye's sums for the function (u) and its derivative (v), split by parity and
 * less their leading 1. The coefficient of t^p in V is -(2p + 1) / (2p - 1)
 * times that in U. */
typedef struct {
  __om_real __u_even, __u_odd, __v_even, __v_odd;
} __om_debye_sums;

__OM_OUTLINE __om_debye_sums __om_debye_sum(__om_real __t2, __om_real __w,
                                            __om_real __w2) {
  __om_debye_sums __sums = {0, 0, 0, 0};
  int __entry = 0;
  __OM_ROLLED
  for (int __k = __OM_PICK(6, 14); __k > 0; --__k) {
    __om_real __u = 0, __plain = 0, __weight = (__om_real)(6 * __k - 1);
    __OM_ROLLED
    for (int __j = 0; __j <= __k; ++__j, __weight = __om_sub(__weight, 4)) {
      const __om_real __c = __OM_READ(__om_debye_table)[__entry++];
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

/* Beyond this cap only the amplitude and the phase still depend on x. */
#define __om_debye_cap __OM_PICK(0x1p62f, 0x1p400)

#if __OM_BITS == 32
__OM_FN __om_u64 __om_to_fixed(__om_pair __a, float __unit) {
  return (__om_u64)((__om_i64)__om_mul(__a.__hi, __unit) +
                    (__om_i64)__om_mul(__a.__lo, __unit));
}

/* At order 2^32 a phase or an exponent needs 60 bits, more than a pair has. But
 * each is stationary in its angle a < 2, so a pair serves for that, and only
 * these are summed, with 30 bits after the point:
 *
 *   J, Y, oscillating   nu a - x (1 - cos a) - nu pi / 2, modulo 2 pi
 *   J, Y                x sinh a - nu a
 *   I, K                x cosh a - nu a
 */
__OM_COLD __om_pair __om_debye_fixed(int __modified, int __oscillates,
                                     float __nu_hi, float __nu_lo, float __x,
                                     float __a_hi, float __a_lo) {
  /* The caller's angle is that of the capped x. */
  const __om_pair __a =
      __om_pair_scale(__om_make_pair(__a_hi, __a_lo),
                      __om_min(__om_div(__om_debye_cap, __x), 1));
  const int __even = __modified || __oscillates;
  const __om_u64 __half_a = 2 * __om_to_fixed(__a, 0x1p62f);
  const __om_u64 __one = (__om_u64)1 << 63;
  /* sinh(a) / a, or else 2 |1 - cosh a| / a^2 or its circular twin. */
  __om_u64 __series = __one;
  __OM_ROLLED
  for (int __k = 23 + __even; __k > 2; __k -= 2) {
    const __om_u64 __rest =
        __om_mul_high64(__om_mul_high64(__half_a, __half_a), __series) /
        (__om_u32)(__k * (__k - 1)) * 4;
    __series = __oscillates ? __one - __rest : __one + __rest;
  }
  const __om_u64 __nu =
      __om_to_fixed(__om_make_pair(__nu_hi, __nu_lo), 0x1p30f);
  const __om_u64 __whole =
      __om_to_fixed(__om_exactly(__oscillates ? 0 : __x), 0x1p30f);
  const __om_u64 __factor =
      __even ? __om_to_fixed(__om_two_product(__x, __a.__hi), 0x1p30f) +
                   __om_to_fixed(__om_two_product(__x, __a.__lo), 0x1p30f)
             : 2 * __whole;
  const __om_u64 __excess = __om_mul_high64(
      __half_a, 2 * (__nu - __om_mul_high64(__factor, __series)));
  const __om_i64 __sum =
      __oscillates
          ? (int)(__om_mul_high64(__excess, __om_two_over_pi_window(64)) - __nu)
          : (__om_i64)((__modified ? __whole : 0) - __excess);
  const float __hi = (float)__sum;
  return __om_pair_mul(
      __om_pair_scale(__om_make_pair(__hi, (float)(__sum - (__om_i64)__hi)),
                      0x1p-30f),
      __oscillates ? __om_half_pi_pair : __om_exactly(1));
}
#endif

__OM_FN int __om_bessel_oscillates(int __kind, __om_real __nu, __om_real __x) {
  return !(__kind & __OM_BESSEL_MODIFIED) && __x > __nu;
}

/* s, the root of |nu^2 - x^2|, or for I and K of nu^2 + x^2. */
__OM_OUTLINE __om_pair __om_debye_root(int __kind, __om_real __nu_hi,
                                       __om_real __nu_lo, __om_real __x) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const int __oscillates = __om_bessel_oscillates(__kind, __nu_hi, __x);
  __x = __om_min(__x, __om_debye_cap);
  return __om_pair_sqrt(__om_pair_sum(
      __om_pair_mul(__nu, __om_pair_scale(__nu, __oscillates ? -1 : 1)),
      __om_two_product(
          __x, (__kind & __OM_BESSEL_MODIFIED) || __oscillates ? __x : -__x)));
}

/* The phase s - nu acos(nu / x) - pi / 4, with its quadrant as the exponent. It
 * is x + nu (2 atan(t) - t - pi / 2) - pi / 4, with t = nu / (s + x). */
__OM_OUTLINE __om_scaled __om_debye_phase(__om_real __nu_hi, __om_real __nu_lo,
                                          __om_real __x) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const __om_pair __t = __om_pair_div(
      __nu,
      __om_pair_add_real(__om_debye_root(__OM_BESSEL_J, __nu_hi, __nu_lo, __x),
                         __om_min(__x, __om_debye_cap)));
  __om_pair __a = __t;
  __OM_ROLLED
  for (int __halving = 0; __halving < 2; ++__halving)
    __OM_LOCAL(__a) = __om_pair_div(
        __a,
        __om_pair_add_real(
            __om_pair_sqrt(__om_pair_add_real(__om_pair_mul(__a, __a), 1)), 1));
  __OM_LOCAL(__a) = __om_pair_mul(__om_pair_scale(__a, 8),
                                  __om_arc_ratio(__om_minus_square(__a)));
  __om_pair __h = __om_pair_mul(
      __om_pair_difference(__a, __om_pair_add(__t, __om_half_pi_pair)), __nu);
#if __OM_BITS == 32
  if (__nu_hi > 0x1p12f)
    __OM_LOCAL(__h) =
        __om_debye_fixed(0, 1, __nu_hi, __nu_lo, __x, __a.__hi, __a.__lo);
#endif
  const __om_angle __start = __om_reduce_angle(__x);
  __OM_LOCAL(__h) = __om_pair_sum(
      __h, __om_pair_add(__start.__rest,
                         __om_pair_scale(__om_pi_pair, __OM_C(-0.25))));
  const __om_angle __angle =
      __om_nudge_angle(__om_reduce_angle(__h.__hi), __h.__lo);
  const __om_scaled __phase = {
      __angle.__rest, (int)((__angle.__quadrant + __start.__quadrant) & 3)};
  return __phase;
}

/* exp(s - nu log((nu + s) / x)), or for Y and K its reciprocal. */
__OM_OUTLINE __om_scaled __om_debye_growth(int __kind, __om_real __nu_hi,
                                           __om_real __nu_lo, __om_real __x) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const __om_pair __s = __om_debye_root(__kind, __nu_hi, __nu_lo, __x);
  const __om_pair __log =
      __om_wide_log(__om_wide_div(__om_widen(__om_pair_add(__nu, __s), 0),
                                  __om_wide(__om_min(__x, __om_debye_cap))));
  __om_pair __growth = __om_pair_difference(__s, __om_pair_mul(__nu, __log));
#if __OM_BITS == 32
  if (__nu_hi > 0x1p12f && __om_fabs(__growth.__hi) < 256)
    __OM_LOCAL(__growth) =
        __om_debye_fixed(__kind & __OM_BESSEL_MODIFIED, 0, __nu_hi, __nu_lo,
                         __x, __log.__hi, __log.__lo);
#endif
  return __om_wide_exp(
      __om_pair_scale(__growth, __kind & __OM_BESSEL_SECOND ? -1 : 1));
}

/* a * (1 + b) + c * d, for small b and d. */
__OM_FN __om_pair __om_debye_correct(__om_pair __a, __om_real __b,
                                     __om_real __c, __om_real __d) {
  return __om_pair_add_real(__a, __om_fma(__a.__hi, __b, __om_mul(__c, __d)));
}

/* The state without its amplitude. The angle counts where it oscillates. */
__OM_OUTLINE __om_bessel_state __om_debye_shape(int __kind, __om_real __nu_hi,
                                                __om_real __nu_lo,
                                                __om_real __x, __om_real __hi,
                                                __om_real __lo,
                                                int __quadrant) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const int __second = __kind & __OM_BESSEL_SECOND;
  const int __oscillates = __om_bessel_oscillates(__kind, __nu_hi, __x);
  const __om_pair __s = __om_debye_root(__kind, __nu_hi, __nu_lo, __x);
  const __om_real __w =
      __om_recip(__second && !__oscillates ? -__s.__hi : __s.__hi);
  const __om_real __w2 = __om_mul(__w, __oscillates ? -__w : __w);
  const __om_debye_sums __sums =
      __om_debye_sum(__om_mul(__om_mul(__nu.__hi, __nu.__hi), __w2), __w, __w2);

  /* The function, and its derivative times x / s, signed by the direction. */
  __om_pair __f, __slope;
  if (__oscillates) {
    const __om_angle __phase = {{__hi, __lo},
                                (__om_u32)(__quadrant - __second)};
    const __om_sine_cosine_pairs __wave = __om_angle_sin_cos_pairs(__phase);
    __OM_LOCAL(__f) = __om_debye_correct(__wave.__cos, __sums.__u_even,
                                         __wave.__sin.__hi, __sums.__u_odd);
    __OM_LOCAL(__slope) =
        __om_pair_scale(__om_debye_correct(__wave.__sin, __sums.__v_even,
                                           -__wave.__cos.__hi, __sums.__v_odd),
                        __second ? 1 : -1);
  } else {
    __OM_LOCAL(__f) =
        __om_fast_two_sum(1, __om_add(__sums.__u_even, __sums.__u_odd));
    __OM_LOCAL(__slope) =
        __om_fast_two_sum(1, __om_add(__sums.__v_even, __sums.__v_odd));
  }
  const __om_bessel_state __state = {
      __f,
      __om_pair_div(
          __om_pair_add(__om_pair_mul(__nu, __f), __om_pair_mul(__s, __slope)),
          __om_bessel_shift(__om_min(__x, __om_debye_cap)).__value),
      0};
  return __state;
}

/* Its square is 1 / (2 pi s), times 4 or pi^2. */
__OM_OUTLINE __om_scaled __om_debye_amplitude(int __kind, __om_real __nu_hi,
                                              __om_real __nu_lo, __om_real __x,
                                              __om_real __hi, __om_real __lo,
                                              int __exponent) {
  const int __oscillates = __om_bessel_oscillates(__kind, __nu_hi, __x);
  const __om_scaled __s = __om_widen(
      __x > __om_debye_cap ? __om_exactly(__x)
                           : __om_debye_root(__kind, __nu_hi, __nu_lo, __x),
      0);
  const __om_scaled __amplitude = __om_wide_sqrt(__om_wide_div(
      __om_widen(__kind == __OM_BESSEL_K ? __om_pi_pair : __om_inv_pi_pair,
                 __oscillates || __kind == __OM_BESSEL_Y ? 1 : -1),
      __s));
  if (__oscillates)
    return __amplitude;
  const __om_scaled __growth = {
      __om_pair_scale(__om_make_pair(__hi, __lo),
                      __kind == __OM_BESSEL_Y ? -1 : 1),
      __exponent};
  return __om_wide_mul(__amplitude, __growth);
}

__OM_FN __om_bessel_state __om_debye(int __kind, __om_real __nu_hi,
                                     __om_real __nu_lo, __om_real __x) {
  const __om_scaled __lead =
      __om_bessel_oscillates(__kind, __nu_hi, __x)
          ? __om_debye_phase(__nu_hi, __nu_lo, __x)
          : __om_debye_growth(__kind, __nu_hi, __nu_lo, __x);
  const __om_scaled __amplitude =
      __om_debye_amplitude(__kind, __nu_hi, __nu_lo, __x, __lead.__value.__hi,
                           __lead.__value.__lo, __lead.__exponent);
  const __om_bessel_state __shape =
      __om_debye_shape(__kind, __nu_hi, __nu_lo, __x, __lead.__value.__hi,
                       __lead.__value.__lo, __lead.__exponent);
  const __om_bessel_state __state = {
      __om_pair_mul(__amplitude.__value, __shape.__f),
      __om_pair_mul(__amplitude.__value, __shape.__next),
      __amplitude.__exponent};
  return __state;
}

/* Runs the recurrence from the order nu of the state. */
__OM_FN __om_bessel_state __om_bessel_walk(__om_bessel_state __state,
                                           int __kind, __om_pair __nu,
                                           __om_real __x, int __steps) {
  const __om_scaled __shift = __om_bessel_shift(__x);
  const __om_pair __ratio = __om_pair_div(__om_exactly(2), __shift.__value);
  __om_real __weight = __shift.__exponent < __OM_PICK(-60, -500)
                           ? 0
                           : __om_pow2(2 * __shift.__exponent);
  __weight = __kind & __OM_BESSEL_MODIFIED ? __weight : -__weight;
  __state.__exponent -= __steps * __shift.__exponent;
#if __OM_BITS == 32
  /* Near the turning point the factor is close to 2, and the ratio's rounding
   * error, the same at every step, must touch only the difference. */
  __OM_LOCAL(__nu) = __om_pair_difference(__nu, __shift.__value);
#endif
  __OM_ROLLED
  for (; __steps > 0; --__steps) {
    __OM_LOCAL(__nu) =
        __om_pair_add_real(__nu, __kind & __OM_BESSEL_SECOND ? 1 : -1);
    const __om_pair __before = __om_pair_scale(__state.__f, __weight);
    __OM_LOCAL(__state.__f) = __OM_LOCAL(__state.__next);
#if __OM_BITS == 32
    __OM_LOCAL(__state.__next) = __om_pair_sum(
        __om_pair_mul(__om_pair_add_real(__om_pair_mul(__nu, __ratio), 2),
                      __state.__f),
        __before);
#else
    __OM_LOCAL(__state.__next) = __om_pair_add(
        __om_pair_mul(__om_pair_mul(__nu, __ratio), __state.__f), __before);
#endif
  }
  return __state;
}

/* The orders for which the terms of Debye's series are not enough. */
typedef struct {
  __om_real __low, __high;
} __om_bessel_gap;

__OM_FN __om_bessel_gap __om_debye_gap(int __kind, __om_real __x) {
  /* A third of the bits is a cube root, at most 6% too large. */
  const __om_real __width =
      __om_mul(__OM_PICK(7, __OM_C(12.5)),
               __om_from_high_word(__om_high_word(__x) / 3 +
                                   __OM_BIAS * 2 * __OM_BINADE / 3));
  __om_bessel_gap __gap = {__om_sub(__x, __width),
                           __om_max(__om_add(__x, __width), __OM_PICK(10, 20))};
  if (__kind & __OM_BESSEL_MODIFIED) {
    __gap.__low = -1;
    __gap.__high = __x < __OM_PICK(18, 44) ? __OM_PICK(18, 44) : -1;
  }
  return __gap;
}

/* Any kind, if an order where Debye's series holds is within reach. */
__OM_OUTLINE __om_bessel_state __om_bessel_from_debye(int __kind,
                                                      __om_real __nu_hi,
                                                      __om_real __nu_lo,
                                                      __om_real __x) {
  __om_pair __nu = {__nu_hi, __nu_lo};
  const __om_bessel_gap __gap = __om_debye_gap(__kind, __x);
  const int __second = __kind & __OM_BESSEL_SECOND;
  int __steps = 0;
  if (__nu.__hi > __gap.__low && __nu.__hi < __gap.__high)
    __steps = 1 + (int)__om_fabs(__om_sub(__nu.__hi, __second ? __gap.__low
                                                              : __gap.__high));
  __OM_LOCAL(__nu) = __om_pair_sum(
      __nu, __om_exactly((__om_real)(__second ? -__steps : __steps)));
  const __om_bessel_state __state =
      __om_debye(__kind, __nu.__hi, __nu.__lo, __x);
  return __steps ? __om_bessel_walk(__state, __kind, __nu, __x, __steps)
                 : __state;
}

/* Y or K for |mu| <= 1/2 and x <= 1/2. By x = 1 cancellation would cost 16 ulp.
 */
__OM_OUTLINE __om_bessel_state __om_temme(int __modified, __om_real __mu,
                                          __om_real __x) {
  const __om_real __mu2 = __om_mul(__mu, __mu);
  const __om_real __even = __om_rgamma_even(__mu2);
  const __om_real __odd = __om_rgamma_odd(__mu2);
  const __om_real __above =
      __om_fma(__mu, __odd, __even); /* 1 / gamma(1 + mu) */
  const __om_real __below = __om_fma(-__mu, __odd, __even);
  const __om_pair __log =
      __om_pair_negate(__om_wide_log(__om_widen(__om_exactly(__x), -1)));
  const __om_pair __e = __om_pair_mul_real(__log, __mu);
  const __om_real __rise = __om_wide_round(__om_wide_exp(__e));
  const __om_real __fall = __om_recip(__rise);
  /* sinh(e) / mu. */
  const __om_real __sinh =
      __om_fabs(__e.__hi) < __OM_C(0.8)
          ? __om_pair_round(
                __om_pair_mul(__log, __om_sine_ratio(__om_pair_mul(__e, __e))))
          : __om_div(__om_sub(__rise, __fall), __om_mul(2, __mu));
  __om_real __f = __om_div(__om_fma(__even, __sinh,
                                    __om_mul(__om_mul(__OM_C(-0.5), __odd),
                                             __om_add(__rise, __fall))),
                           __om_mul(__above, __below));
  __om_real __p = __om_div(__rise, __om_mul(2, __above));
  __om_real __q = __om_div(__fall, __om_mul(2, __below));

  /* 2 sin^2(pi mu / 2) / mu, which only Y has. */
  __om_real __r = 0;
  if (!__modified) {
    const __om_pair __arc = __om_pair_mul_real(__om_half_pi_pair, __mu);
    const __om_pair __sinc = __om_sine_ratio(__om_minus_square(__arc));
    __r = __om_pair_round(__om_pair_mul(__om_pair_mul(__sinc, __sinc),
                                        __om_pair_mul(__arc, __om_pi_pair)));
  }
  const __om_real __z =
      __om_mul(__x, __om_mul(__x, __modified ? __OM_C(0.25) : __OM_C(-0.25)));
  __om_pair __sum = __om_exactly(__om_fma(__r, __q, __f));
  __om_pair __next = __om_exactly(__p);
  __OM_ROLLED
  for (int __term = 1; __term <= __OM_PICK(6, 10); ++__term) {
    const __om_real __k = (__om_real)__term;
    const __om_real __c =
        __om_div(__z, __om_mul(__k, __om_fma(__k, __k, -__mu2)));
    __f = __om_mul(__c, __om_fma(__k, __f, __om_add(__p, __q)));
    __p = __om_mul(__p, __om_mul(__c, __om_add(__k, __mu)));
    __q = __om_mul(__q, __om_mul(__c, __om_sub(__k, __mu)));
    const __om_real __g = __om_fma(__r, __q, __f);
    __OM_LOCAL(__sum) = __om_pair_add_real(__sum, __g);
    __OM_LOCAL(__next) = __om_pair_add_real(__next, __om_fma(-__k, __g, __p));
  }
  /* A float leaves the recurrence no room above these, unless scaled down. */
  const int __room = __OM_PICK(20, 0);
  const __om_pair __factor = __om_pair_scale(
      __modified ? __om_exactly(1) : __om_pair_scale(__om_inv_pi_pair, -2),
      __om_pow2(-__room));
  const __om_bessel_state __state = {
      __om_pair_mul(__factor, __sum),
      __om_pair_div(__om_pair_mul(__factor, __om_pair_scale(__next, 2)),
                    __om_bessel_shift(__x).__value),
      __room};
  return __state;
}

/* Y or K for |mu| <= 1/2 and x > 1/2. With z = x for K and -ix for Hankel's
 * function, x times the ratio of orders mu + 1 and mu is mu + 1/2 + z + r. */
__OM_OUTLINE __om_bessel_state __om_steed(int __modified, __om_real __mu,
                                          __om_real __x) {
  const __om_real __z_re = __modified ? __x : 0, __z_im = __modified ? 0 : -__x;
  __om_real __re = 0, __im = 0;
  __OM_ROLLED
  for (int __term = __OM_PICK(5, 10) + (int)__om_div(__OM_PICK(24, 100), __x);
       __term > 0; --__term) {
    const __om_real __k = (__om_real)__term,
                    __middle = __om_sub(__k, __OM_C(0.5));
    __re = __om_fma(2, __om_add(__z_re, __k), __re);
    __im = __om_fma(2, __z_im, __im);
    const __om_real __c =
        __om_div(__om_mul(__om_sub(__mu, __middle), __om_add(__mu, __middle)),
                 __om_fma(__re, __re, __om_mul(__im, __im)));
    __re = __om_mul(__c, __re);
    __im = __om_mul(-__c, __im);
  }
  const __om_pair __a = __om_pair_add(__om_two_sum(__mu, __OM_C(0.5)),
                                      __om_two_sum(__z_re, __re));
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

/* Y or K, upwards from near order 0. */
__OM_OUTLINE __om_bessel_state __om_bessel_second(int __kind, __om_real __nu,
                                                  __om_real __x) {
  const int __modified = __kind & __OM_BESSEL_MODIFIED;
  const __om_real __steps = __om_rint(__nu), __mu = __om_sub(__nu, __steps);
  return __om_bessel_walk(__x <= __OM_C(0.5)
                              ? __om_temme(__modified, __mu, __x)
                              : __om_steed(__modified, __mu, __x),
                          __kind, __om_exactly(__mu), __x, (int)__steps);
}

/* An integer order, plus zero or a half, exactly. */
__OM_FN __om_pair __om_bessel_order(__om_u32 __n, __om_real __fraction) {
  return __om_fast_two_sum((__om_real)(__n & ~255u),
                           __om_add((__om_real)(__n & 255), __fraction));
}

__OM_FN __om_scaled __om_bessel(int __kind, __om_pair __nu, __om_real __x) {
  const __om_bessel_gap __gap = __om_debye_gap(__kind, __x);
  const __om_bessel_state __state =
      (__kind & __OM_BESSEL_SECOND) && __gap.__low < 1 &&
              __nu.__hi < __gap.__high
          ? __om_bessel_second(__kind, __nu.__hi, __x)
          : __om_bessel_from_debye(__kind, __nu.__hi, __nu.__lo, __x);
  return __om_widen(__state.__f, __state.__exponent);
}

#endif
