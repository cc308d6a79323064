/* hurwitz_zeta: the sum of (a + k)^-s over k >= 0.
 *
 * Method   Terms are added until the formula of Euler and Maclaurin (DLMF
 *          25.11.43) has a negligible remainder: at most 40. The first term is
 *          a factor, kept as a logarithm. For a negative a, the terms on either
 *          side of the pole are three such sums.
 * Special  NaN for s < 1, and for a < 0 unless s is an integer. +inf for s = 1
 *          or a = 0; at a negative integer, +inf for an even s, and else NaN.
 * Error    A few roundings in the formula's integral. For a < 0 and an odd s it
 *          is relative to the largest term.
 */
#if !defined(__OM_SPECIAL_HURWITZ_ZETA_H)
#define __OM_SPECIAL_HURWITZ_ZETA_H

#include "../coefficients/further.h"
#include "../real/log_kernel.h"
#include "../real/recip.h"
#include "exp_product.h"

#define __om_hurwitz_may_stop __OM(hurwitz_may_stop)
#define __om_hurwitz_rest __OM(hurwitz_rest)
#define __om_hurwitz_term __OM(hurwitz_term)
#define __om_hurwitz_sum __OM(hurwitz_sum)
#define __om_hurwitz_lead __OM(hurwitz_lead)
#define __om_hurwitz_start __OM(hurwitz_start)
#define __om_hurwitz_reflect __OM(hurwitz_reflect)
#define __om_hurwitz_factor __OM(hurwitz_factor)
#define __om_hurwitz_zeta __OM(hurwitz_zeta)

#define __OM_BODY "../special/hurwitz_zeta.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The formula's remainder is under its next term, and so under about
 * term ((s + n) / (2 pi w))^(2n + 1), with n Bernoulli numbers. The cap on
 * that ratio keeps its power finite, and above any term's reciprocal. */
#define __om_hurwitz_order __OM_PICK(5, 10)

__OM_FN int __om_hurwitz_may_stop(__om_real __s, __om_real __inverse_w,
                                  __om_real __term) {
  const __om_real __r = __om_min(
      __om_mul(__om_mul(__om_add(__s, __om_hurwitz_order), __OM_C(0.16015625)),
               __inverse_w),
      __OM_PICK(1024, 4096));
  const __om_real __r2 = __om_mul(__r, __r),
                  __r5 = __om_mul(__om_mul(__r2, __r2), __r),
                  __r10 = __om_mul(__r5, __r5);
  return __om_mul(__om_mul(__term, __r),
                  __OM_PICK(__r10, __om_mul(__r10, __r10))) < __OM_EPSILON;
}

/* The sum from w on, over its first term. */
__OM_FN __om_real __om_hurwitz_rest(__om_real __s, __om_real __w,
                                    __om_real __inverse_w) {
  const __om_real __inverse_w2 = __om_mul(__inverse_w, __inverse_w);
  __om_real __series = 0;
  for (int __k = __om_hurwitz_order; __k > 0; --__k) {
    const __om_real __top = __om_add(__s, (__om_real)(2 * __k));
    const __om_real __ratio =
        __om_mul(__om_mul(__top, __inverse_w2), __om_sub(__top, 1));
    __series =
        __om_fma(__ratio, __series, __OM_READ(__om_bernoulli_table)[__k - 1]);
  }
  return __om_add(__om_div(__w, __om_sub(__s, 1)),
                  __om_fma(__om_mul(__s, __inverse_w), __series, __OM_C(0.5)));
}

/* (1 + k / a)^-s, or zero where neither it nor the rest of the sum counts.
 * `shrink` is about a / (a + k). */
__OM_FN __om_real __om_hurwitz_term(__om_real __s, __om_real __k,
                                    __om_pair __inverse_a, __om_real __shrink) {
  const __om_pair __ratio = __om_fast_two_fma(__k, __inverse_a.__hi, 1);
  const __om_real __low =
      __om_mul(__om_fma(__k, __inverse_a.__lo, __ratio.__lo), __shrink);
  __om_pair __log = __om_log_quick(__ratio.__hi);
  __log.__lo =
      __om_add(__log.__lo,
               __OM_PICK(__om_fma(__om_mul(__low, 0.5f), __low, __low), __low));
  const __om_pair __fall = __om_pair_mul_real(__om_pair_normalize(__log), -__s);
  if (__fall.__hi < __OM_PICK(-50, -100))
    return 0;
  const __om_scaled __r = __om_exp_reduce(__fall.__hi);
  return __om_scale_normal(
      __om_exp_reduced(
          __om_add(__r.__value.__hi, __om_add(__r.__value.__lo, __fall.__lo))),
      __r.__exponent);
}

/* zeta(s, a) a^s / max(a, 1), for a positive a = hi + lo. */
__OM_OUTLINE __om_real __om_hurwitz_sum(__om_real __s, __om_real __hi,
                                        __om_real __lo) {
  if (!__om_in_binades(__hi, __OM_PICK(-50, -110), __OM_PICK(50, 110)))
    return __hi < 1 ? 1 : __om_recip(__om_sub(__s, 1));
  const __om_pair __inverse =
      __om_pair_div(__om_exactly(1), __om_make_pair(__hi, __lo));
  __om_pair __sum = __om_exactly(0);
  __om_real __term = 1, __k = 0, __inverse_w = __inverse.__hi;
  __OM_ROLLED
  for (int __left = 64;
       __left > 0 && !__om_hurwitz_may_stop(__s, __inverse_w, __term);
       --__left) {
    const __om_pair __next = __om_fast_two_sum(__sum.__hi, __term);
    __OM_LOCAL(__sum) =
        __om_make_pair(__next.__hi, __om_add(__sum.__lo, __next.__lo));
    __k = __om_add(__k, 1);
    __inverse_w = __om_recip_quick(__om_add(__hi, __k));
    __term =
        __om_hurwitz_term(__s, __k, __inverse, __om_mul(__hi, __inverse_w));
  }
  if (__term > 0)
    __sum.__lo =
        __om_fma(__term,
                 __om_hurwitz_rest(__s, __om_add(__hi, __om_add(__k, __lo)),
                                   __inverse_w),
                 __sum.__lo);
  return __hi > 1 ? __om_pair_round(__om_pair_mul(__inverse, __sum))
                  : __om_pair_round(__sum);
}

/* The logarithm of the factor that hurwitz_sum leaves out. */
__OM_FN __om_pair __om_hurwitz_lead(__om_real __s, __om_pair __a) {
  const __om_pair __log =
      __a.__lo == 0 ? __om_log_of_finite(__a.__hi) : __om_log_pair(__a);
  return __om_pair_mul(__log, __om_two_sum(__a.__hi > 1 ? 1 : 0, -__s));
}

/* The a > 0 whose lead is a factor of zeta(s, x): for x < 0, the distance to
 * the nearest pole, unless an odd s makes the poles' terms cancel in pairs. */
__OM_FN __om_pair __om_hurwitz_start(int __odd, __om_real __x) {
  if (__x > 0)
    return __om_exactly(__x);
  const __om_real __distance = __om_fabs(__om_sub(__x, __om_rint(__x)));
  return __odd && __distance == __OM_C(0.5) ? __om_two_sum(1, -__x)
                                            : __om_exactly(__distance);
}

/* zeta(s, x) over that factor, for a negative x that is no integer. With f the
 * fraction of x, it is zeta(s, f) + (-1)^s (zeta(s, 1 - f) - zeta(s, 1 - x)).
 */
__OM_COLD __om_real __om_hurwitz_reflect(__om_real __s, int __odd,
                                         __om_real __x) {
  const __om_pair __start = __om_hurwitz_start(__odd, __x);
  const __om_real __first = __om_hurwitz_sum(__s, __start.__hi, __start.__lo);
  if (__start.__hi > 1)
    return __first;
  const __om_pair __lead = __om_hurwitz_lead(__s, __start);
  const __om_pair __other = __om_two_sum(1, -__start.__hi),
                  __beyond = __om_two_sum(1, -__x);
  const __om_real __second = __om_exp_product(
      __om_pair_difference(__om_hurwitz_lead(__s, __other), __lead),
      __om_hurwitz_sum(__s, __other.__hi, __other.__lo));
  const __om_real __third = __om_exp_product(
      __om_pair_difference(__om_hurwitz_lead(__s, __beyond), __lead),
      __om_hurwitz_sum(__s, __beyond.__hi, __beyond.__lo));
  if (!__odd)
    return __om_add(__first, __om_sub(__second, __third));
  return __om_add(__om_flip_sign(__om_sub(__first, __second),
                                 __om_sub(__x, __om_rint(__x))),
                  __third);
}

__OM_FN __om_real __om_hurwitz_factor(__om_real __s, int __odd, __om_real __x) {
  return __x > 0 ? __om_hurwitz_sum(__s, __x, 0)
                 : __om_hurwitz_reflect(__s, __odd, __x);
}

__OM_OUTLINE __om_real __om_hurwitz_zeta(__om_real __s, __om_real __a) {
  if (__om_isnan(__s) || __om_isnan(__a) || __s < 1 ||
      (__a < 0 &&
       (__om_isinf(__a) || __om_isinf(__s) || __s != __om_floor(__s))))
    return __om_quiet_nan();
  if (__s == 1 || __a == 0)
    return __om_infinity();
  if (__om_isinf(__a))
    return 0;
  /* From here on, every result but the one at 1 is out of range. */
  __s = __om_min(__s, __OM_PICK(0x1p34f, 0x1p66));
  const int __odd = __a < 0 && __om_floor(__om_mul(__s, __OM_C(0.5))) !=
                                   __om_mul(__s, __OM_C(0.5));
  if (__a < 0 && __a == __om_floor(__a))
    return __odd ? __om_quiet_nan() : __om_infinity();
  return __om_exp_product(
      __om_hurwitz_lead(__s, __om_hurwitz_start(__odd, __a)),
      __om_hurwitz_factor(__s, __odd, __a));
}

#endif
