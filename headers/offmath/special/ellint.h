/* The elliptic integrals of C++17: ellint_1, ellint_2 and ellint_3, and their
 * complete forms.
 *
 * Method   Carlson's symmetric integrals RF and RJ, by his duplication (Carlson
 *          1995), in combinations whose terms have one sign: DLMF 19.25.5,
 *          19.25.10, 19.25.14, and 19.21.12 for a very negative nu. Each half
 *          turn of phi adds twice the complete integral.
 * Special  NaN for |k| > 1, for an infinite nu, and past the pole at which
 *          nu sin^2(phi) = 1. Infinite where the integral diverges, except that
 *          the third kind is NaN where |k| = 1 makes it so: libstdc++ throws.
 *          Odd in phi.
 * Error    Little cancels, and the duplication damps its own rounding errors.
 */
#if !defined(__OM_SPECIAL_ELLINT_H)
#define __OM_SPECIAL_ELLINT_H

#include "elementary.h"
#include "quad_cos.h"

#define __om_carlson_rc __OM(carlson_rc)
#define __om_carlson_integrals __OM(carlson_integrals)
#define __om_carlson __OM(carlson)
#define __om_legendre_form __OM(legendre_form)
#define __om_complete_ellint __OM(complete_ellint)
#define __om_ellint __OM(ellint)
#define __om_comp_ellint_1 __OM(comp_ellint_1)
#define __om_comp_ellint_2 __OM(comp_ellint_2)
#define __om_comp_ellint_3 __OM(comp_ellint_3)
#define __om_ellint_1 __OM(ellint_1)
#define __om_ellint_2 __OM(ellint_2)
#define __om_ellint_3 __OM(ellint_3)

#define __OM_BODY "../special/ellint.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* RC(a^2, b^2), by Borchardt's means and then the series of the arc tangent. */
__OM_OUTLINE __om_real __om_carlson_rc(__om_real __a, __om_real __b) {
  for (int __step = 0;
       __step < 24 && __om_fabs(__om_sub(__a, __b)) >
                          __om_mul(__a, __OM_PICK(0x1p-5f, 0x1p-7));
       ++__step) {
    __a = __om_mul(__om_add(__a, __b), __OM_C(0.5));
    __b = __om_mul(__om_sqrt(__a), __om_sqrt(__b));
  }
  const __om_real __r = __om_recip(__a),
                  __d = __om_mul(__om_sub(__a, __b), __r);
  const __om_real __z = __om_mul(__d, __om_sub(2, __d));
  __om_real __sum = 0;
  for (int __k = __OM_PICK(5, 8); __k > 0; --__k)
    __sum = __om_mul(__om_add(__sum, __OM_READ(__om_series_table)[__k]), __z);
  return __om_fma(__sum, __r, __r);
}

typedef struct {
  __om_real __rf, __rj;
} __om_carlson_integrals;

/* RF(x, y, z), and RJ(x, y, z, p) / 3 unless p is zero. x may be zero; y, z and
 * p lie between 2^-300 (float: 2^-126) and 4. */
__OM_OUTLINE __om_carlson_integrals __om_carlson(__om_real __x, __om_real __y,
                                                 __om_real __z, __om_real __p) {
  const int __both = __p > 0;
  __om_real __sum = 0, __weight = 1;
  __p = __both ? __p : __z;
  for (int __step = 0; __step < 24; ++__step) {
    const __om_real __low = __om_min(__om_min(__x, __y), __om_min(__z, __p));
    const __om_real __high = __om_max(__om_max(__x, __y), __om_max(__z, __p));
    if (__high < __om_mul(__low, __OM_PICK(1.125f, 1.003)))
      break;
    const __om_real __u = __om_sqrt(__x), __v = __om_sqrt(__y),
                    __w = __om_sqrt(__z);
    const __om_real __uv = __om_mul(__u, __v), __u_v = __om_add(__u, __v);
    const __om_real __lambda = __om_fma(__u_v, __w, __uv);
    const __om_real __raised = __om_add(__p, __lambda);
    if (__both && __p == __z) /* RD, for which RC is elementary. */
      __sum = __om_add(__sum, __om_div(__weight, __om_mul(__w, __raised)));
    else if (__both)
      __sum = __om_fma(__weight,
                       __om_carlson_rc(__om_fma(__p, __om_add(__u_v, __w),
                                                __om_mul(__uv, __w)),
                                       __om_mul(__om_sqrt(__p), __raised)),
                       __sum);
    __weight = __om_mul(__weight, __OM_C(0.25));
    __x = __om_mul(__om_add(__x, __lambda), __OM_C(0.25));
    __y = __om_mul(__om_add(__y, __lambda), __OM_C(0.25));
    __z = __om_mul(__om_add(__z, __lambda), __OM_C(0.25));
    __p = __om_mul(__raised, __OM_C(0.25));
  }

  /* DLMF 19.36.1 and 19.36.2, to the fifth order, around each mean. */
  __om_carlson_integrals __result;
  const __om_real __total = __om_add(__om_add(__x, __y), __z);
  __om_real __r = __om_div(3, __total);
  __om_real __dx = __om_fma(-__x, __r, 1), __dy = __om_fma(-__y, __r, 1);
  __om_real __dz = -__om_add(__dx, __dy);
  __om_real __e2 = __om_fma(__dx, __dy, __om_mul(-__dz, __dz));
  __om_real __e3 = __om_mul(__om_mul(__dx, __dy), __dz);
  __om_real __root = __om_sqrt(__r);
  __om_real __series =
      __om_fma(__e2, __om_fma(385, __e2, __om_fma(-630, __e3, -924)),
               __om_mul(660, __e3));
  __result.__rf = __om_fma(__om_div(__series, 9240), __root, __root);
  __result.__rj = 0;
  if (!__both)
    return __result;

  __r = __om_div(5, __om_fma(2, __p, __total));
  __dx = __om_fma(-__x, __r, 1);
  __dy = __om_fma(-__y, __r, 1);
  __dz = __om_fma(-__z, __r, 1);
  const __om_real __dp =
      __om_mul(-__OM_C(0.5), __om_add(__om_add(__dx, __dy), __dz));
  const __om_real __dp2 = __om_mul(__dp, __dp);
  const __om_real __xyz = __om_mul(__om_mul(__dx, __dy), __dz);
  const __om_real __xy =
      __om_fma(__om_add(__dx, __dy), __dz, __om_mul(__dx, __dy));
  __e2 = __om_fma(-3, __dp2, __xy);
  __e3 = __om_fma(__om_mul(2, __dp), __om_sub(__xy, __dp2), __xyz);
  const __om_real __e4 =
      __om_mul(__dp, __om_fma(2, __xyz, __om_mul(__xy, __dp)));
  __series = __om_fma(__e2, __om_fma(2457, __e2, __om_fma(-4158, __e3, -5148)),
                      __om_fma(4004, __e3, __om_fma(-3276, __e4, 24024)));
  __series = __om_fma(2772, __om_mul(__xyz, __dp2), __series);
  __root = __om_mul(__om_mul(__r, __om_sqrt(__r)), __weight);
  __result.__rj = __om_fma(__om_div(__series, 72072), __root, __sum);
  return __result;
}

/* The integral of the given kind, over sin(phi), for |phi| <= pi / 2 with the
 * given |cos(phi)| and sin^2(phi), and p = 1 - nu sin^2(phi) >= 0. */
__OM_OUTLINE __om_real __om_legendre_form(int __kind, __om_real __k,
                                          __om_real __nu, __om_real __cos,
                                          __om_real __s2, __om_real __p) {
  const __om_real __k2 = __om_mul(__k, __k),
                  __complement = __om_fma(-__k, __k, 1);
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
    return __om_fma(__complement,
                    __om_fma(__om_mul(__k2, __s2), __r.__rj, __r.__rf),
                    __om_mul(__k2, __om_div(__cos, __om_sqrt(__d2))));
  }
  if (__nu >= -__OM_C(0.5)) {
    const __om_carlson_integrals __r = __om_carlson(__c2, __d2, 1, __p);
    return __om_fma(__s2 < __OM_MIN_NORMAL ? __om_sub(1, __p)
                                           : __om_mul(__nu, __s2),
                    __r.__rj, __r.__rf);
  }
  const __om_real __g = __om_div(__om_mul(__k2, __s2), -__nu),
                  __q = __om_add(1, __g);
  return __om_fma(__g, __om_carlson(__c2, __d2, 1, __q).__rj,
                  __om_carlson_rc(__om_mul(__cos, __om_sqrt(__d2)),
                                  __om_mul(__om_sqrt(__p), __om_sqrt(__q))));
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
  return __om_wide_round(__om_quad_to_wide(
      __om_quad_cos(__om_real_quad(__phi, 1), __om_real_quad(__nu, -1))));
}
#endif

__OM_OUTLINE __om_real __om_ellint(int __kind, __om_real __k, __om_real __nu,
                                   __om_real __phi) {
  const __om_real __a = __om_fabs(__phi);
  if (__om_isnan(__k) || __om_isnan(__phi) || !__om_isfinite(__nu) ||
      __om_fabs(__k) > 1)
    return __om_quiet_nan();
  if (__om_isinf(__phi))
    return __om_mul(__phi, __om_complete_ellint(__kind, __k, __nu));
  /* With nu phi^2 = 1, p is phi^2 / 3, which may underflow. */
  if (__a < __OM_C(0x1p-30) && __om_fma(__om_mul(__nu, __a), __a, -1) == 0)
    return __om_mul(__phi, __om_carlson_rc(1, __om_div(__a, __om_sqrt(3))));
  const __om_sine_cosine_pairs __angle =
      __OM_PICK(__om_sin_cos_pairs(__a), __om_wide_sin_cos(__a));
  const __om_pair __cos = __angle.__cos;
  const __om_real __sin =
      __om_flip_sign(__om_pair_round(__angle.__sin), __cos.__hi);
  /* sin stands in for the reduced angle, within a fifth of a half turn. */
  const __om_real __turns =
      __om_rint(__om_mul(__om_sub(__a, __sin), __om_inv_pi));
  /* p = cos^2 + (1 - nu) sin^2 cancels only near the pole. */
  __om_real __p = __om_pair_round(__om_pair_add(
      __om_pair_mul(__cos, __cos),
      __om_pair_mul(
          __om_pair_mul(__om_two_sum(__OM_C(0.5), __om_mul(-__OM_C(0.5), __nu)),
                        __angle.__sin),
          __om_pair_scale(__angle.__sin, 2))));
#if __OM_BITS == 32
  if (__om_fabs(__p) < __om_mul(__om_mul(__cos.__hi, __cos.__hi), 0x1p-7f))
    __p = __om_near_pole(__nu, __a);
#endif
  if (__p < 0)
    return __om_quiet_nan();
  __om_real __result =
      __om_mul(__sin, __om_legendre_form(__kind, __k, __nu,
                                         __om_fabs(__om_pair_round(__cos)),
                                         __om_mul(__sin, __sin), __p));
  if (__turns > 0)
    __result = __om_fma(__om_add(__turns, __turns),
                        __om_complete_ellint(__kind, __k, __nu), __result);
  return __om_flip_sign(__result, __phi);
}

__OM_FN __om_real __om_comp_ellint_1(__om_real __k) {
  return __om_complete_ellint(1, __k, 0);
}
__OM_FN __om_real __om_comp_ellint_2(__om_real __k) {
  return __om_complete_ellint(2, __k, 0);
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
