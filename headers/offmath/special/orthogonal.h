/* The orthogonal polynomials of C++17 and their associated functions: hermite,
 * laguerre, assoc_laguerre, legendre, assoc_legendre and sph_legendre.
 *
 * Method   The recurrence in the degree (DLMF 18.9), in pairs, with the
 *          exponent kept apart. The associated Legendre function is a
 *          Gegenbauer polynomial times (2m - 1)!! sin^m. Where float pairs may
 *          not be enough, the recurrence runs again in quads.
 * Special  NaN for a degree above 2^14, for x < 0 (Laguerre) and for |x| > 1
 *          (Legendre). Zero for m > l.
 * Error    One rounding, plus about 2^-90 of the size of the oscillation, or in
 *          float pairs a fraction of an ulp.
 */
#if !defined(__OM_SPECIAL_ORTHOGONAL_H)
#define __OM_SPECIAL_ORTHOGONAL_H

#include "elementary.h"
#include "quad_cos.h"

#define __OM_MAX_DEGREE 16384u

/* The families. The last is Gegenbauer's in the cosine of its argument. */
#define __OM_HERMITE 0
#define __OM_LAGUERRE 1
#define __OM_GEGENBAUER 2
#define __OM_SPHERICAL 3

#define __om_three_terms __OM(three_terms)
#define __om_cap_argument __OM(cap_argument)
#define __om_hermite __OM(hermite)
#define __om_assoc_laguerre __OM(assoc_laguerre)
#define __om_laguerre __OM(laguerre)
#define __om_ferrers __OM(ferrers)
#define __om_assoc_legendre __OM(assoc_legendre)
#define __om_legendre __OM(legendre)
#define __om_sph_legendre __OM(sph_legendre)

#define __OM_BODY "../special/orthogonal.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#if __OM_BITS == 32
/* As three_terms, with its divisions left to the end. */
__OM_COLD __om_scaled __om_three_terms_again(int __family, unsigned __n,
                                             unsigned __c, float __x) {
  const __om_quad __one = __om_whole_quad(1);
  __om_quad __p = __one, __before = __one, __divisor = __one;
  __om_quad __y = __om_real_quad(__x, 0);
  if (__family == __OM_SPHERICAL) {
    /* The fraction of |x| / (2 pi), to 2^-104, as in reduce_huge_angle. */
    __x = __om_max(__om_fabs(__x), 0x1p-39f);
    const __om_u64 __m = (__om_to_bits(__x) & __OM_FRACTION_MASK) + (1 << 23);
    const int __bit = __om_exponent(__x) + 39;
    const __om_u64 __low = __om_two_over_pi_window(__bit + 64);
    const __om_quad __turn = __om_make_quad(
        __m * __om_two_over_pi_window(__bit) + __om_mul_high64(__m, __low),
        __m * __low, -64);
    __OM_LOCAL(__y) =
        __om_quad_cos(__om_quad_mul(__turn, __om_two_pi_quad), __one);
  }
  for (__om_i64 __k = 0; __k < __n; ++__k) {
    const __om_i64 __w = __family == __OM_HERMITE ? 2 : 2 * __k + __c + 1;
    __om_quad __next = __om_quad_fma(
        __om_quad_fma(__y,
                      __om_whole_quad(__family == __OM_LAGUERRE ? -1 : __w),
                      __om_whole_quad(__family == __OM_LAGUERRE ? __w : 0)),
        __p,
        __om_quad_mul(__before,
                      __om_whole_quad(
                          -__k * (__family == __OM_HERMITE ? 2 : __k + __c))));
    __OM_LOCAL(__before) = __OM_LOCAL(__p);
    __OM_LOCAL(__p) = __OM_LOCAL(__next);
    if (__family != __OM_HERMITE)
      __OM_LOCAL(__divisor) =
          __om_quad_mul(__divisor, __om_whole_quad(__k + 1));
  }
  return __om_wide_div(__om_quad_to_wide(__p), __om_quad_to_wide(__divisor));
}
#endif

/* p(n) of a family at x, where p(0) = 1, p(-1) = 0 and
 * (1 + d k) p(k + 1) = (a + b k) p(k) - (c + (2 - d) k) p(k - 1).
 * In double the factors may reach 2^530. */
__OM_FN __om_scaled __om_three_terms(int __family, unsigned __n, __om_real __x,
                                     __om_pair __a, __om_pair __b,
                                     unsigned __order) {
  /* Terms stay near 2^level, where a small factor loses nothing. */
  const int __level = __OM_PICK(30, 300), __slack = __OM_PICK(30, 100);
  const __om_real __c = (__om_real)__order,
                  __d = __family == __OM_HERMITE ? 0 : 1;
  __om_pair __p = __om_exactly(__om_pow2(__level)), __before = __om_exactly(0);
  int __exponent = -__level;
  __om_real __k = 0;
  for (unsigned __left = __n; __left > 0; --__left, __k = __om_add(__k, 1)) {
    const __om_pair __next = __om_pair_difference(
        __om_pair_mul(__om_pair_add(__a, __om_pair_mul_real(__b, __k)), __p),
        __om_pair_mul_real(__before, __om_fma(__om_sub(2, __d), __k, __c)));
    __OM_LOCAL(__before) = __OM_LOCAL(__p);
    __OM_LOCAL(__p) =
        __om_pair_div(__next, __om_exactly(__om_fma(__d, __k, 1)));
    const int __excess =
        __om_exponent(__om_max(__om_fabs(__p.__hi), __om_fabs(__before.__hi))) -
        __level;
    if (__excess > __slack || __excess < -__slack) {
      const int __shift = __excess < -700 ? -700 : __excess;
      __OM_LOCAL(__p) = __om_pair_scale(__p, __om_pow2(-__shift));
      __OM_LOCAL(__before) = __om_pair_scale(__before, __om_pow2(-__shift));
      __exponent += __shift;
    }
  }
#if __OM_BITS == 32
  /* If a step turns the phase by t, the error is under
   * 2^-45 n min(n, 1 / sin t)^2 of the last two terms, brought to one scale.
   * Near x = 0 that of an odd polynomial falls with x. */
  const float __ahead = __om_fma(__d, __k, 1), __size = __om_fabs(__a.__hi);
  const float __mean =
      __om_sqrt(__om_mul(__ahead, __om_fma(__om_sub(2, __d), __k, __c)));
  const float __twice_cos = __om_div(__om_fma(__b.__hi, __k, __a.__hi), __mean);
  const float __doubt = __om_mul(
      __om_mul(__k, __om_min(__om_mul(__k, __k),
                             __om_div(4, __om_fabs(__om_fma(
                                             __twice_cos, __twice_cos, -4))))),
      __family == __OM_LAGUERRE ? 1 : __om_min(__om_mul(__k, __size), 1));
  const float __last = __om_fabs(__om_mul(__p.__hi, __ahead));
  if (__OM_UNLIKELY(
          __order > 1 << 23 ||
          (__size != 0 && !__om_in_binades(__size, -60, 30)) ||
          __om_mul(__last, 0x1p21f) <
              __om_mul(__om_fma(__om_fabs(__before.__hi), __mean, __last),
                       __doubt)))
    return __om_three_terms_again(__family, __n, __order, __x);
#endif
  (void)__x;
  return __om_widen(__p, __exponent);
}

/* From degree 2 on, any double beyond this cap overflows as well. */
__OM_FN __om_real __om_cap_argument(__om_real __x) {
  return __OM_PICK(__x, __om_copysign(__om_min(__om_fabs(__x), 0x1p520), __x));
}

__OM_OUTLINE __om_real __om_hermite(unsigned __n, __om_real __x) {
  if (__om_isnan(__x) || __n > __OM_MAX_DEGREE)
    return __om_quiet_nan();
  if (__n == 1)
    return __om_add(__x, __x);
  return __om_wide_round(__om_three_terms(
      __OM_HERMITE, __n, __x, __om_exactly(__om_mul(2, __om_cap_argument(__x))),
      __om_exactly(0), 0));
}

__OM_OUTLINE __om_real __om_assoc_laguerre(unsigned __n, unsigned __m,
                                           __om_real __x) {
  if (__om_isnan(__x) || __x < 0 || __n > __OM_MAX_DEGREE)
    return __om_quiet_nan();
  const __om_real __next = __om_add((__om_real)__m, 1);
  if (__n == 1 && __next < __om_pow2(__OM_FRACTION_BITS))
    return __om_sub(__next, __x);
  return __om_wide_round(__om_three_terms(
      __OM_LAGUERRE, __n, __x, __om_two_sum(__next, -__om_cap_argument(__x)),
      __om_exactly(2), __m));
}

__OM_FN __om_real __om_laguerre(unsigned __n, __om_real __x) {
  return __om_assoc_laguerre(__n, 0, __x);
}

/* P(l, m) for m <= l, from the cosine and the sine of its angle. */
__OM_FN __om_scaled __om_ferrers(int __family, unsigned __l, unsigned __m,
                                 __om_real __x, __om_pair __cos,
                                 __om_scaled __sin) {
  __om_scaled __p =
      __om_three_terms(__family, __l - __m, __x,
                       __om_pair_mul_real(__cos, (__om_real)(2 * __m + 1)),
                       __om_pair_scale(__cos, 2), 2 * __m);
  for (; __m > 0; --__m)
    __OM_LOCAL(__p) = __om_widen(
        __om_pair_mul(__om_pair_mul_real(__p.__value, (__om_real)(2 * __m - 1)),
                      __sin.__value),
        __p.__exponent + __sin.__exponent);
  return __p;
}

__OM_OUTLINE __om_real __om_assoc_legendre(unsigned __l, unsigned __m,
                                           __om_real __x) {
  if (__om_isnan(__x) || __om_fabs(__x) > 1 || __l > __OM_MAX_DEGREE)
    return __om_quiet_nan();
  if (__m > __l || (__m > 0 && __om_fabs(__x) == 1))
    return 0;
  __om_scaled __sin = {{1, 0}, 0};
  if (__m > 0)
    __OM_LOCAL(__sin.__value) = __om_pair_sqrt(
        __om_pair_mul(__om_two_sum(1, __x), __om_two_sum(1, -__x)));
  return __om_wide_round(
      __om_ferrers(__OM_GEGENBAUER, __l, __m, __x, __om_exactly(__x), __sin));
}

__OM_FN __om_real __om_legendre(unsigned __l, __om_real __x) {
  return __om_assoc_legendre(__l, 0, __x);
}

__OM_OUTLINE __om_real __om_sph_legendre(unsigned __l, unsigned __m,
                                         __om_real __theta) {
  if (!__om_isfinite(__theta) || __l > __OM_MAX_DEGREE)
    return __om_quiet_nan();
  if (__m > __l)
    return 0;
  /* The square of the norm is (2l + 1) (l - m)! / (4 pi (l + m)!). */
  __om_scaled __rising = __om_widen(__om_pi_pair, 2);
  for (unsigned __k = 1; __k <= __m; ++__k)
    __OM_LOCAL(__rising) =
        __om_widen(__om_pair_mul(__rising.__value,
                                 __om_two_product((__om_real)(__l + __k),
                                                  (__om_real)(__l + 1 - __k))),
                   __rising.__exponent);
  const __om_sine_cosine_pairs __angle = __om_wide_sin_cos(__theta);
  /* The standard has (1 - cos^2)^(m/2), and the phase (-1)^m. */
  const __om_scaled __sin = __om_widen(
      __om_pair_scale(__angle.__sin, __angle.__sin.__hi < 0 ? 1 : -1), 0);
  return __om_wide_round(__om_wide_mul(
      __om_ferrers(__OM_SPHERICAL, __l, __m, __theta, __angle.__cos, __sin),
      __om_wide_sqrt(
          __om_wide_div(__om_wide((__om_real)(2 * __l + 1)), __rising))));
}

#endif
