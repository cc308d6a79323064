/* The orthogonal polynomials of C++17 and their associated functions: hermite,
 * laguerre, assoc_laguerre, legendre, assoc_legendre and sph_legendre.
 *
 * Method   See three_terms.h. The associated Legendre function is a Gegenbauer
 *          polynomial times (2m - 1)!! sin^m.
 * Special  NaN for a degree above 2^14, for x < 0 (Laguerre) and for |x| > 1
 *          (Legendre). Zero for m > l.
 * Error    That of the recurrence, and one rounding.
 */
#if !defined(__OM_SPECIAL_ORTHOGONAL_H)
#define __OM_SPECIAL_ORTHOGONAL_H

#include "elementary.h"
#include "three_terms.h"

#define __OM_MAX_DEGREE 16384u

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

/* From degree 2 on, any double beyond this cap overflows as well. */
__OM_FN __om_real __om_cap_argument(__om_real __x) {
  return __OM_PICK(__x, __om_copysign(__om_min(__om_fabs(__x), 0x1p520), __x));
}

__OM_OUTLINE __om_real __om_hermite(unsigned __n, __om_real __x) {
  if (__om_isnan(__x) || __n > __OM_MAX_DEGREE)
    return __om_quiet_nan();
  if (__n == 1)
    return __om_add(__x, __x);
  const __om_pair __a = __om_exactly(__om_mul(2, __om_cap_argument(__x)));
  return __om_wide_round(
      __om_three_terms(__OM_HERMITE, __n, __x, __a, __om_exactly(0), 0));
}

__OM_OUTLINE __om_real __om_assoc_laguerre(unsigned __n, unsigned __m,
                                           __om_real __x) {
  if (__om_isnan(__x) || __x < 0 || __n > __OM_MAX_DEGREE)
    return __om_quiet_nan();
  const __om_real __next = __om_add((__om_real)__m, 1);
  if (__n == 1 && __next < __om_pow2(__OM_FRACTION_BITS))
    return __om_sub(__next, __x);
  const __om_pair __a = __om_two_sum(__next, -__om_cap_argument(__x));
  return __om_wide_round(
      __om_three_terms(__OM_LAGUERRE, __n, __x, __a, __om_exactly(2), __m));
}

__OM_FN __om_real __om_laguerre(unsigned __n, __om_real __x) {
  return __om_assoc_laguerre(__n, 0, __x);
}

/* P(l, m) for m <= l, from the cosine and the sine of its angle. */
__OM_FN __om_scaled __om_ferrers(int __family, unsigned __l, unsigned __m,
                                 __om_real __x, __om_pair __cos,
                                 __om_scaled __sin) {
  const __om_pair __a = __om_pair_mul_real(__cos, (__om_real)(2 * __m + 1));
  __om_scaled __p = __om_three_terms(__family, __l - __m, __x, __a,
                                     __om_pair_scale(__cos, 2), 2 * __m);
  for (; __m > 0; --__m) {
    const __om_pair __times_odd =
        __om_pair_mul_real(__p.__value, (__om_real)(2 * __m - 1));
    __OM_LOCAL(__p) = __om_widen(__om_pair_mul(__times_odd, __sin.__value),
                                 __p.__exponent + __sin.__exponent);
  }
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
  for (unsigned __k = 1; __k <= __m; ++__k) {
    const __om_pair __factors =
        __om_two_product((__om_real)(__l + __k), (__om_real)(__l + 1 - __k));
    __OM_LOCAL(__rising) = __om_widen(
        __om_pair_mul(__rising.__value, __factors), __rising.__exponent);
  }
  const __om_sine_cosine_pairs __angle = __om_wide_sin_cos(__theta);
  /* The standard has (1 - cos^2)^(m/2), and the phase (-1)^m. */
  const __om_scaled __sin = __om_widen(
      __om_pair_scale(__angle.__sin, __angle.__sin.__hi < 0 ? 1 : -1), 0);
  const __om_scaled __p =
      __om_ferrers(__OM_SPHERICAL, __l, __m, __theta, __angle.__cos, __sin);
  const __om_scaled __norm2 =
      __om_wide_div(__om_wide((__om_real)(2 * __l + 1)), __rising);
  return __om_wide_round(__om_wide_mul(__p, __om_wide_sqrt(__norm2)));
}

#endif
