/* pown, powi, rootn and compoundn: x^n, x^(1/n) and (1 + x)^n for an integer n.
 *
 * Method   pown for |n| < 32: the significand is squared and multiplied as a
 *          pair, in four steps without a branch. Otherwise as pow, with n as a
 *          pair, since it may not fit the significand.
 * Special  C23 F.10.4.2, F.10.4.6 and F.10.4.8. powi is pown.
 * Error    That of pow. Squaring errs by under 0.52 ulp, or 0.76 where a
 *          subnormal result is rounded again.
 */
#if !defined(__OM_REAL_POWN_H)
#define __OM_REAL_POWN_H

#include "../target/seed.h"
#include "pow_kernel.h"

#define __om_integer_as_pair __OM(integer_as_pair)
#define __om_pown_limit __OM(pown_limit)
#define __om_pown_rare __OM(pown_rare)
#define __om_pown_step __OM(pown_step)
#define __om_pown_ladder __OM(pown_ladder)
#define __om_pown_by_squaring __OM(pown_by_squaring)
#define __om_pown __OM(pown)
#define __om_powi __OM(powi)
#define __om_rootn __OM(rootn)
#define __om_compoundn __OM(compoundn)

#define __OM_BODY "../real/pown.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* n, exactly or to twice the precision. */
__OM_FN __om_pair __om_integer_as_pair(__om_i64 __n) {
  if (__OM_LIKELY(__n > -0x1000000 && __n < 0x1000000))
    return __om_make_pair((__om_real)(int)__n, 0);
  /* The magnitude may round up to 2^63, which only an unsigned type holds. */
  const __om_u64 __size = __n < 0 ? 0 - (__om_u64)__n : (__om_u64)__n;
  const __om_real __hi = (__om_real)__size;
  const __om_pair __pair =
      __om_make_pair(__hi, (__om_real)(__om_i64)(__size - (__om_u64)__hi));
  return __n < 0 ? __om_pair_negate(__pair) : __pair;
}

/* a^n or a^(1/n), for a = +0, +inf or NaN and n other than 0. */
__OM_FN __om_real __om_pown_limit(__om_real __a, __om_i64 __n) {
  if (__om_isnan(__a))
    return __a;
  return (__a == 0) == (__n < 0) ? __om_infinity() : 0;
}

/* a^n, where a is not normal or n is huge. */
__OM_COLD __om_real __om_pown_rare(__om_real __a, __om_i64 __n) {
  if (!__om_is_finite_nonzero(__a))
    return __n == 0 ? 1 : __om_pown_limit(__a, __n);
  return __om_exp_of_pair(
      __om_pair_mul(__om_log_of_finite(__a), __om_integer_as_pair(__n)));
}

/* p^2, times z if `bit` is set. */
__OM_FN __om_pair __om_pown_step(__om_pair __p, __om_real __z, int __bit) {
  const __om_pair __square = __om_two_product(__p.__hi, __p.__hi);
  const __om_real __lo =
      __om_fma(__om_add(__p.__hi, __p.__hi), __p.__lo, __square.__lo);
  return __om_pair_mul_real(__om_make_pair(__square.__hi, __lo),
                            __bit ? __z : 1);
}

/* z^m for 1 <= |z| < 2 and m < 32. */
__OM_FN __om_pair __om_pown_ladder(__om_real __z, __om_u32 __m) {
  const __om_real __top = __m & 16 ? __z : 1;
  const __om_pair __two_bits =
      __om_pair_mul_real(__om_two_product(__top, __top), __m & 8 ? __z : 1);
  const __om_pair __three_bits = __om_pown_step(__two_bits, __z, __m & 4);
  const __om_pair __four_bits = __om_pown_step(__three_bits, __z, __m & 2);
  return __om_pown_step(__four_bits, __z, __m & 1);
}

/* x^n for a normal x and |n| < 32. */
__OM_FN __om_real __om_pown_by_squaring(__om_real __x, int __n) {
  const int __k = __om_exponent(__x);
  const __om_pair __p =
      __om_pown_ladder(__om_scale_normal(__x, -__k), __om_unsigned_abs(__n));
  /* 1 / p = r (1 + e + e^2 + ...), where |e| < 2^-18 (float) or 2^-19.6. */
  const __om_real __r = __om_recip_seed(__p.__hi);
  const __om_real __e = __om_fma(-__r, __p.__lo, __om_fma(-__r, __p.__hi, 1));
  const __om_real __power =
      __n < 0 ? __om_fma(__r, __OM_PICK(__e, __om_fma(__e, __e, __e)), __r)
              : __om_pair_round(__p);
  const int __shift = __k * __n;
  if (__OM_LIKELY(__shift > 32 - __OM_BIAS && __shift < __OM_BIAS - 32))
    return __om_scale_normal(__power, __shift);
  return __om_scale(__power, __shift);
}

__OM_FN __om_real __om_pown(__om_real __x, __om_i64 __n) {
  const int __k = __om_exponent(__x), __i = (int)__n;
  const __om_u32 __m = __om_unsigned_abs(__i);
  const int __plain = (__i == __n) & (__k > -__OM_BIAS) & (__k <= __OM_BIAS);
  if (!(__plain & (__m < 32))) {
    const __om_real __a = __om_fabs(__x);
    const __om_real __size = __OM_LIKELY(__plain & (__m < 0x1000000))
                                 ? __om_exp_of_pair(__om_pair_mul_real(
                                       __om_log_as_pair(__a), (__om_real)__i))
                                 : __om_pown_rare(__a, __n);
    /* An odd power has the sign of x. */
    return __om_add_to_high_word(__size, __om_high_word(__x) & __m << 31);
  }
  return __om_pown_by_squaring(__x, __i);
}

__OM_FN __om_real __om_powi(__om_real __x, int __n) {
  return __om_pown(__x, __n);
}

__OM_FN __om_real __om_rootn(__om_real __x, __om_i64 __n) {
  const __om_real __a = __om_fabs(__x);
  const int __odd = __n % 2 != 0;
  __om_real __root;
  if (__OM_UNLIKELY(__n == 0 || (__x < 0 && !__odd)))
    return __om_quiet_nan();
  if (__OM_LIKELY(__om_is_finite_nonzero(__a)))
    __root = __om_exp_of_pair(
        __om_pair_div(__om_log_of_finite(__a), __om_integer_as_pair(__n)));
  else
    __root = __om_pown_limit(__a, __n);
  return __odd ? __om_copysign(__root, __x) : __root;
}

__OM_FN __om_real __om_compoundn(__om_real __x, __om_i64 __n) {
  const __om_pair __base = __om_two_sum(__x, 1);
  if (__OM_UNLIKELY(!__om_is_positive_normal(__base.__hi)))
    return __x < -1   ? __om_quiet_nan()
           : __n == 0 ? 1
                      : __om_pown_limit(__base.__hi, __n);
  return __om_exp_of_pair(
      __om_pair_mul(__om_log_pair(__base), __om_integer_as_pair(__n)));
}

#endif
