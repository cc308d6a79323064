/* The elliptic integrals of C++17: ellint_1, ellint_2, ellint_3 and
 * comp_ellint_3.
 *
 * Method   The integrals of carlson.h, in combinations whose terms have one
 *          sign: DLMF 19.25.5, 19.25.10, 19.25.14, and 19.21.12 for a very
 *          negative nu. Each whole quarter turn of phi adds the complete
 *          integral. After an odd number of them the rest is ellint_tail.h's.
 * Special  NaN for |k| > 1, for an infinite nu, and past the pole at which
 *          nu sin^2(phi) = 1. Infinite where the integral diverges, except that
 *          the third kind is NaN where |k| = 1 makes it so: libstdc++ throws.
 *          Odd in phi.
 * Error    That of carlson.h, since all terms are positive.
 */
#if !defined(__OM_SPECIAL_ELLINT_H)
#define __OM_SPECIAL_ELLINT_H

#include "carlson.h"
#include "elementary.h"
#include "ellint_tail.h"
#include "quad_cos.h"

#define __om_legendre_form __OM(legendre_form)
#define __om_complete_ellint __OM(complete_ellint)
#define __om_pole_distance __OM(pole_distance)
#define __om_ellint __OM(ellint)
#define __om_comp_ellint_3 __OM(comp_ellint_3)
#define __om_ellint_1 __OM(ellint_1)
#define __om_ellint_2 __OM(ellint_2)
#define __om_ellint_3 __OM(ellint_3)

#define __OM_BODY "../special/ellint.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The integral of the given kind, over sin(phi), for |phi| <= pi / 2 with the
 * given |cos(phi)| and sin^2(phi), and p = 1 - nu sin^2(phi) >= 0. */
__OM_OUTLINE __om_real __om_legendre_form(int __kind, __om_real __k,
                                          __om_real __nu, __om_real __cos,
                                          __om_real __s2, __om_real __p) {
  const __om_real __k2 = __om_mul(__k, __k);
  const __om_real __complement = __om_fma(-__k, __k, 1);
  const __om_real __c2 = __om_mul(__cos, __cos);
  const __om_real __d2 = __om_fma(__complement, __s2, __c2);
  if (__kind == 2 && __complement == 0)
    return 1;
  if (__d2 == 0 || __p == 0)
    return __kind == 3 && __p != 0 ? __om_quiet_nan() : __om_infinity();
  if (__kind == 1)
    return __om_carlson(__c2, __d2, 1, 0).__rf;
  if (__kind == 2) {
    const __om_carlson_integrals __r = __om_carlson(__c2, 1, __d2, __d2);
    const __om_real __sum = __om_fma(__om_mul(__k2, __s2), __r.__rj, __r.__rf);
    const __om_real __algebraic =
        __om_mul(__k2, __om_div(__cos, __om_sqrt(__d2)));
    return __om_fma(__complement, __sum, __algebraic);
  }
  if (__nu >= -__OM_C(0.5)) {
    const __om_carlson_integrals __r = __om_carlson(__c2, __d2, 1, __p);
    const __om_real __nu_s2 =
        __s2 < __OM_MIN_NORMAL ? __om_sub(1, __p) : __om_mul(__nu, __s2);
    return __om_fma(__nu_s2, __r.__rj, __r.__rf);
  }
  const __om_real __g = __om_div(__om_mul(__k2, __s2), -__nu);
  const __om_real __q = __om_add(1, __g);
  const __om_real __rj = __om_carlson(__c2, __d2, 1, __q).__rj;
  const __om_real __rc =
      __om_carlson_rc(__om_mul(__cos, __om_sqrt(__d2)),
                      __om_mul(__om_sqrt(__p), __om_sqrt(__q)));
  return __om_fma(__g, __rj, __rc);
}

__OM_FN __om_real __om_complete_ellint(int __kind, __om_real __k,
                                       __om_real __nu) {
  if (__om_isnan(__k) || !__om_isfinite(__nu) || __om_fabs(__k) > 1 || __nu > 1)
    return __om_quiet_nan();
  return __om_legendre_form(__kind, __k, __nu, 0, 1, __om_sub(1, __nu));
}

#if __OM_BITS == 32
/* 1 - nu sin^2(phi). Past pi / 2 it is merely not NaN. */
__OM_COLD float __om_near_pole(float __nu, float __phi) {
  const __om_quad __p =
      __om_quad_cos(__om_real_quad(__phi, 1), __om_real_quad(__nu, -1));
  return __om_wide_round(__om_quad_to_wide(__p));
}
#endif

/* p = 1 - nu sin^2 = cos^2 + (1 - nu) sin^2, which cancels only near the pole.
 */
__OM_FN __om_real __om_pole_distance(__om_real __nu,
                                     __om_sine_cosine_pairs __angle) {
  const __om_pair __cos2 = __om_pair_mul(__angle.__cos, __angle.__cos);
  const __om_pair __half_weight =
      __om_two_sum(__OM_C(0.5), __om_mul(-__OM_C(0.5), __nu));
  const __om_pair __sine_term =
      __om_pair_mul(__om_pair_mul(__half_weight, __angle.__sin),
                    __om_pair_scale(__angle.__sin, 2));
  return __om_pair_round(__om_pair_add(__cos2, __sine_term));
}

__OM_OUTLINE __om_real __om_ellint(int __kind, __om_real __k, __om_real __nu,
                                   __om_real __phi) {
  const __om_real __a = __om_fabs(__phi);
  if (__om_isnan(__k) || __om_isnan(__phi) || !__om_isfinite(__nu) ||
      __om_fabs(__k) > 1)
    return __om_quiet_nan();
  if (__om_isinf(__phi))
    return __om_mul(__phi, __om_complete_ellint(__kind, __k, __nu));
  /* With nu phi^2 = 1, p is phi^2 / 3, which may underflow. */
  if (__a < __OM_C(0x1p-30) && __om_fma(__om_mul(__nu, __a), __a, -1) == 0) {
    const __om_real __root_p = __om_div(__a, __om_sqrt(3));
    return __om_mul(__phi, __om_carlson_rc(1, __root_p));
  }
  const __om_sine_cosine_pairs __angle =
      __OM_PICK(__om_sin_cos_pairs(__a), __om_wide_sin_cos(__a));
  const __om_pair __cos = __angle.__cos;
  const __om_real __sin =
      __om_flip_sign(__om_pair_round(__angle.__sin), __cos.__hi);
  /* sin stands in for the reduced angle, within a fifth of a half turn. */
  const __om_real __turns =
      __om_rint(__om_mul(__om_sub(__a, __sin), __om_inv_pi));
  __om_real __p = __om_pole_distance(__nu, __angle);
#if __OM_BITS == 32
  if (__om_fabs(__p) < __om_mul(__om_mul(__cos.__hi, __cos.__hi), 0x1p-7f))
    __p = __om_near_pole(__nu, __a);
#endif
  if (__p < 0)
    return __om_quiet_nan();
  const __om_real __c = __om_fabs(__om_pair_round(__cos));
  __om_real __result = 0, __quarters = __om_add(__turns, __turns);
  if (__sin < 0 && __om_fabs(__k) < 1 && __nu < 1) {
    __result = __om_ellint_tail(__kind, __k, __nu, __c, -__sin, __p);
    __quarters = __om_sub(__quarters, 1);
  } else {
    __result = __om_mul(__sin, __om_legendre_form(__kind, __k, __nu, __c,
                                                  __om_mul(__sin, __sin), __p));
  }
  if (__turns > 0)
    __result =
        __om_fma(__quarters, __om_complete_ellint(__kind, __k, __nu), __result);
  return __om_flip_sign(__result, __phi);
}

__OM_FN __om_real __om_comp_ellint_3(__om_real __k, __om_real __nu) {
  return __om_complete_ellint(3, __k, __nu);
}
__OM_FN __om_real __om_ellint_1(__om_real __k, __om_real __phi) {
  return __om_ellint(1, __k, 0, __phi);
}
__OM_FN __om_real __om_ellint_2(__om_real __k, __om_real __phi) {
  return __om_ellint(2, __k, 0, __phi);
}
__OM_FN __om_real __om_ellint_3(__om_real __k, __om_real __nu,
                                __om_real __phi) {
  return __om_ellint(3, __k, __nu, __phi);
}

#endif
