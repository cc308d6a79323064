/* The recurrence in the degree of the orthogonal polynomials.
 *
 * Method   DLMF 18.9, in pairs, with the exponent kept apart. Where float pairs
 *          may not be enough, the recurrence runs again in quads.
 * Error    About 2^-90 of the size of the oscillation, or in float pairs a
 *          fraction of an ulp.
 */
#if !defined(__OM_SPECIAL_THREE_TERMS_H)
#define __OM_SPECIAL_THREE_TERMS_H

#include "../real/sincos_reduce.h"
#include "quad_cos.h"

/* The families. The last is Gegenbauer's in the cosine of its argument. */
#define __OM_HERMITE 0
#define __OM_LAGUERRE 1
#define __OM_GEGENBAUER 2
#define __OM_SPHERICAL 3

#define __om_three_terms __OM(three_terms)

#define __OM_BODY "../special/three_terms.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#if __OM_BITS == 32
/* cos x, from the fraction of |x| / (2 pi) to 2^-104, as in reduce_huge_angle.
 */
__OM_FN __om_quad __om_cos_as_quad(float __x) {
  const float __a = __om_max(__om_fabs(__x), 0x1p-39f);
  const __om_u64 __m = (__om_to_bits(__a) & __OM_FRACTION_MASK) + (1 << 23);
  const int __bit = __om_exponent(__a) + 39;
  const __om_u64 __low = __om_two_over_pi_window(__bit + 64);
  const __om_quad __turn = __om_make_quad(__m * __om_two_over_pi_window(__bit) +
                                              __om_mul_high64(__m, __low),
                                          __m * __low, -64);
  return __om_quad_cos(__om_quad_mul(__turn, __om_two_pi_quad),
                       __om_whole_quad(1));
}

/* As three_terms, with its divisions left to the end. */
__OM_COLD __om_scaled __om_three_terms_again(int __family, unsigned __n,
                                             unsigned __c, float __x) {
  const int __hermite = __family == __OM_HERMITE;
  const int __laguerre = __family == __OM_LAGUERRE;
  __om_quad __p = __om_whole_quad(1), __before = __p, __divisor = __p;
  __om_quad __y = __om_real_quad(__x, 0);
  if (__family == __OM_SPHERICAL)
    __OM_LOCAL(__y) = __om_cos_as_quad(__x);
  for (__om_i64 __k = 0; __k < __n; ++__k) {
    const __om_i64 __w = __hermite ? 2 : 2 * __k + __c + 1;
    const __om_quad __factor =
        __om_quad_fma(__y, __om_whole_quad(__laguerre ? -1 : __w),
                      __om_whole_quad(__laguerre ? __w : 0));
    const __om_quad __behind =
        __om_whole_quad(-__k * (__hermite ? 2 : __k + __c));
    const __om_quad __next =
        __om_quad_fma(__factor, __p, __om_quad_mul(__before, __behind));
    __OM_LOCAL(__before) = __OM_LOCAL(__p);
    __OM_LOCAL(__p) = __OM_LOCAL(__next);
    if (!__hermite)
      __OM_LOCAL(__divisor) =
          __om_quad_mul(__divisor, __om_whole_quad(__k + 1));
  }
  return __om_wide_div(__om_quad_to_wide(__p), __om_quad_to_wide(__divisor));
}

/* n min(n, 1 / sin t)^2. If a step turns the phase by t, the error of n steps
 * is under 2^-45 times this, of the last two terms brought to one scale. */
__OM_FN float __om_error_growth(float __n, float __twice_cos) {
  const float __four_sin2 = __om_fabs(__om_fma(__twice_cos, __twice_cos, -4));
  return __om_mul(__n, __om_min(__om_mul(__n, __n), __om_div(4, __four_sin2)));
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
  const __om_real __c = (__om_real)__order;
  const __om_real __d = __family == __OM_HERMITE ? 0 : 1;
  __om_pair __p = __om_exactly(__om_pow2(__level)), __before = __om_exactly(0);
  int __exponent = -__level;
  __om_real __k = 0;
  for (unsigned __left = __n; __left > 0; --__left, __k = __om_add(__k, 1)) {
    const __om_pair __factor = __om_pair_add(__a, __om_pair_mul_real(__b, __k));
    const __om_real __behind = __om_fma(__om_sub(2, __d), __k, __c);
    const __om_pair __next = __om_pair_difference(
        __om_pair_mul(__factor, __p), __om_pair_mul_real(__before, __behind));
    __OM_LOCAL(__before) = __OM_LOCAL(__p);
    __OM_LOCAL(__p) =
        __om_pair_div(__next, __om_exactly(__om_fma(__d, __k, 1)));
    const __om_real __larger =
        __om_max(__om_fabs(__p.__hi), __om_fabs(__before.__hi));
    const int __excess = __om_exponent(__larger) - __level;
    if (__excess > __slack || __excess < -__slack) {
      const int __shift = __excess < -700 ? -700 : __excess;
      __OM_LOCAL(__p) = __om_pair_scale(__p, __om_pow2(-__shift));
      __OM_LOCAL(__before) = __om_pair_scale(__before, __om_pow2(-__shift));
      __exponent += __shift;
    }
  }
#if __OM_BITS == 32
  const float __ahead = __om_fma(__d, __k, 1), __size = __om_fabs(__a.__hi);
  const float __behind = __om_fma(__om_sub(2, __d), __k, __c);
  const float __mean = __om_sqrt(__om_mul(__ahead, __behind));
  const float __twice_cos = __om_div(__om_fma(__b.__hi, __k, __a.__hi), __mean);
  /* Near x = 0 the error of an odd polynomial falls with x. */
  const float __doubt = __om_mul(
      __om_error_growth(__k, __twice_cos),
      __family == __OM_LAGUERRE ? 1 : __om_min(__om_mul(__k, __size), 1));
  const float __last = __om_fabs(__om_mul(__p.__hi, __ahead));
  const float __last_two = __om_fma(__om_fabs(__before.__hi), __mean, __last);
  if (__OM_UNLIKELY(__order > 1 << 23 ||
                    (__size != 0 && !__om_in_binades(__size, -60, 30)) ||
                    __om_mul(__last, 0x1p21f) < __om_mul(__last_two, __doubt)))
    return __om_three_terms_again(__family, __n, __order, __x);
#endif
  (void)__x;
  return __om_widen(__p, __exponent);
}

#endif
