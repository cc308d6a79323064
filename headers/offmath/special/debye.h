/* J, Y, I and K from Debye's expansions.
 *
 * Method   The expansions (DLMF 10.19, 10.41), of which Hankel's are the case
 *          of a small order, give a function and its derivative wherever the
 *          order is well away from the turning point. Elsewhere the recurrence
 *          runs from the nearest such order, in at most 27 cbrt(x) + 45 steps.
 * Error    Phases and exponents are in pairs, and a float's in fixed point
 *          above order 4096. That leaves the error of one exp or sin.
 *
 * The stages are short functions that run one after another, and recompute what
 * is cheap, so that few values stay in a GPU's registers.
 */
#if !defined(__OM_SPECIAL_DEBYE_H)
#define __OM_SPECIAL_DEBYE_H

#include "bessel_recurrence.h"
#include "debye_fixed.h"
#include "elementary.h"

#define __om_debye_sums __OM(debye_sums)
#define __om_debye_sum __OM(debye_sum)
#define __om_bessel_oscillates __OM(bessel_oscillates)
#define __om_debye_root __OM(debye_root)
#define __om_twice_atan __OM(twice_atan)
#define __om_debye_phase __OM(debye_phase)
#define __om_debye_growth __OM(debye_growth)
#define __om_debye_correct __OM(debye_correct)
#define __om_debye_shape __OM(debye_shape)
#define __om_debye_amplitude __OM(debye_amplitude)
#define __om_debye __OM(debye)
#define __om_bessel_gap __OM(bessel_gap)
#define __om_debye_gap __OM(debye_gap)
#define __om_bessel_from_debye __OM(bessel_from_debye)

#define __OM_BODY "../special/debye.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Debye's sums for the function (u) and its derivative (v), split by parity and
 * less their leading 1. The coefficient of t^p in V is -(2p + 1) / (2p - 1)
 * times that in U. */
typedef struct {
  __om_real __u_even, __u_odd, __v_even, __v_odd;
  __OM_RETURN_PADDING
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
    const __om_real __u_next = __om_fma(__sums.__u_even, __w2, __u);
    const __om_real __v = __om_fma(__plain, -2, -__u);
    const __om_debye_sums __next = {__sums.__u_odd, __u_next, __sums.__v_odd,
                                    __om_fma(__sums.__v_even, __w2, __v)};
    __OM_LOCAL(__sums) = __OM_LOCAL(__next);
  }
  __sums.__u_even = __om_mul(__sums.__u_even, __w2);
  __sums.__v_even = __om_mul(__sums.__v_even, __w2);
  __sums.__u_odd = __om_mul(__sums.__u_odd, __w);
  __sums.__v_odd = __om_mul(__sums.__v_odd, __w);
  return __sums;
}

__OM_FN int __om_bessel_oscillates(int __kind, __om_real __nu, __om_real __x) {
  return !(__kind & __OM_BESSEL_MODIFIED) && __x > __nu;
}

/* s, the root of |nu^2 - x^2|, or for I and K of nu^2 + x^2. */
__OM_OUTLINE __om_pair __om_debye_root(int __kind, __om_real __nu_hi,
                                       __om_real __nu_lo, __om_real __x) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const int __oscillates = __om_bessel_oscillates(__kind, __nu_hi, __x);
  __x = __om_min(__x, __om_debye_cap);
  const __om_pair __signed_nu2 =
      __om_pair_mul(__nu, __om_pair_scale(__nu, __oscillates ? -1 : 1));
  const __om_pair __signed_x2 = __om_two_product(
      __x, (__kind & __OM_BESSEL_MODIFIED) || __oscillates ? __x : -__x);
  return __om_pair_sqrt(__om_pair_sum(__signed_nu2, __signed_x2));
}

/* 2 atan(t) for 0 <= t <= 1. A quarter of the angle is within the series. */
__OM_FN __om_pair __om_twice_atan(__om_pair __t) {
  __OM_ROLLED
  for (int __halving = 0; __halving < 2; ++__halving) {
    const __om_pair __secant =
        __om_pair_sqrt(__om_pair_add_real(__om_pair_mul(__t, __t), 1));
    __OM_LOCAL(__t) = __om_pair_div(__t, __om_pair_add_real(__secant, 1));
  }
  return __om_pair_mul(__om_pair_scale(__t, 8),
                       __om_arc_ratio(__om_minus_square(__t)));
}

/* The phase s - nu acos(nu / x) - pi / 4, with its quadrant as the exponent. It
 * is x + nu (2 atan(t) - t - pi / 2) - pi / 4, with t = nu / (s + x). */
__OM_OUTLINE __om_scaled __om_debye_phase(__om_real __nu_hi, __om_real __nu_lo,
                                          __om_real __x) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const __om_pair __s = __om_debye_root(__OM_BESSEL_J, __nu_hi, __nu_lo, __x);
  const __om_pair __t = __om_pair_div(
      __nu, __om_pair_add_real(__s, __om_min(__x, __om_debye_cap)));
  const __om_pair __a = __om_twice_atan(__t);
  __om_pair __lag = __om_pair_mul(
      __om_pair_difference(__a, __om_pair_add(__t, __om_half_pi_pair)), __nu);
#if __OM_BITS == 32
  if (__nu_hi > 0x1p12f)
    __OM_LOCAL(__lag) =
        __om_debye_fixed(__OM_BESSEL_J, __OM_DEBYE_PHASE, __nu_hi, __nu_lo, __x,
                         __a.__hi, __a.__lo);
#endif
  const __om_angle __start = __om_reduce_angle(__x);
  const __om_pair __offset = __om_pair_add(
      __start.__rest, __om_pair_scale(__om_pi_pair, __OM_C(-0.25)));
  const __om_pair __sum = __om_pair_sum(__lag, __offset);
  const __om_angle __angle =
      __om_nudge_angle(__om_reduce_angle(__sum.__hi), __sum.__lo);
  const __om_scaled __phase = {
      __angle.__rest, (int)((__angle.__quadrant + __start.__quadrant) & 3)};
  return __phase;
}

/* exp(s - nu log((nu + s) / x)), or for Y and K its reciprocal. */
__OM_OUTLINE __om_scaled __om_debye_growth(int __kind, __om_real __nu_hi,
                                           __om_real __nu_lo, __om_real __x) {
  const __om_pair __nu = {__nu_hi, __nu_lo};
  const __om_pair __s = __om_debye_root(__kind, __nu_hi, __nu_lo, __x);
  const __om_scaled __top = __om_widen(__om_pair_add(__nu, __s), 0);
  const __om_scaled __bottom = __om_wide(__om_min(__x, __om_debye_cap));
  const __om_pair __log = __om_wide_log(__om_wide_div(__top, __bottom));
  __om_pair __growth = __om_pair_difference(__s, __om_pair_mul(__nu, __log));
#if __OM_BITS == 32
  if (__nu_hi > 0x1p12f && __om_fabs(__growth.__hi) < 256)
    __OM_LOCAL(__growth) =
        __om_debye_fixed(__kind & __OM_BESSEL_MODIFIED, __OM_DEBYE_EXPONENT,
                         __nu_hi, __nu_lo, __x, __log.__hi, __log.__lo);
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
  const __om_real __t2 = __om_mul(__om_mul(__nu.__hi, __nu.__hi), __w2);
  const __om_debye_sums __sums = __om_debye_sum(__t2, __w, __w2);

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
  const __om_pair __x_next =
      __om_pair_add(__om_pair_mul(__nu, __f), __om_pair_mul(__s, __slope));
  const __om_scaled __shift = __om_bessel_shift(__om_min(__x, __om_debye_cap));
  const __om_bessel_state __state = {
      __f, __om_pair_div(__x_next, __shift.__value), 0};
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
  const __om_scaled __top =
      __om_widen(__kind == __OM_BESSEL_K ? __om_pi_pair : __om_inv_pi_pair,
                 __oscillates || __kind == __OM_BESSEL_Y ? 1 : -1);
  const __om_scaled __amplitude = __om_wide_sqrt(__om_wide_div(__top, __s));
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

/* The orders for which the terms of Debye's series are not enough. */
typedef struct {
  __om_real __low, __high;
} __om_bessel_gap;

__OM_FN __om_bessel_gap __om_debye_gap(int __kind, __om_real __x) {
  /* A third of the bits is a cube root, at most 6% too large. */
  const __om_real __cube_root = __om_from_high_word(
      __om_high_word(__x) / 3 + __OM_BIAS * 2 * __OM_BINADE / 3);
  const __om_real __width = __om_mul(__OM_PICK(7, __OM_C(12.5)), __cube_root);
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
  const __om_bessel_gap __gap = __om_debye_gap(__kind, __x);
  const int __second = __kind & __OM_BESSEL_SECOND;
  int __steps = 0;
  if (__nu_hi > __gap.__low && __nu_hi < __gap.__high) {
    const __om_real __edge = __second ? __gap.__low : __gap.__high;
    __steps = 1 + (int)__om_fabs(__om_sub(__nu_hi, __edge));
  }
  const __om_pair __start =
      __om_pair_sum(__om_make_pair(__nu_hi, __nu_lo),
                    __om_exactly((__om_real)(__second ? -__steps : __steps)));
  const __om_bessel_state __state =
      __om_debye(__kind, __start.__hi, __start.__lo, __x);
  return __steps ? __om_bessel_walk(__state, __kind, __start, __x, __steps)
                 : __state;
}

#endif
