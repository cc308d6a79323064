/* Carlson's symmetric integrals RC, RF and RJ.
 *
 * Method   His duplication (Carlson 1995) draws the arguments together. Then
 *          DLMF 19.36.1 and 19.36.2, to the fifth order, around each mean.
 * Error    The duplication damps its own rounding errors.
 */
#if !defined(__OM_SPECIAL_CARLSON_H)
#define __OM_SPECIAL_CARLSON_H

#include "../coefficients/special.h"

#define __om_carlson_rc __OM(carlson_rc)
#define __om_carlson_rf_series __OM(carlson_rf_series)
#define __om_carlson_rj_series __OM(carlson_rj_series)
#define __om_carlson_integrals __OM(carlson_integrals)
#define __om_carlson __OM(carlson)

#define __OM_BODY "../special/carlson.h"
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
  const __om_real __r = __om_recip(__a);
  const __om_real __d = __om_mul(__om_sub(__a, __b), __r);
  const __om_real __z = __om_mul(__d, __om_sub(2, __d));
  __om_real __sum = 0;
  for (int __k = __OM_PICK(5, 8); __k > 0; --__k)
    __sum = __om_mul(__om_add(__sum, __OM_READ(__om_series_table)[__k]), __z);
  return __om_fma(__sum, __r, __r);
}

/* RF(x, y, z) for close arguments, given their total. */
__OM_FN __om_real __om_carlson_rf_series(__om_real __x, __om_real __y,
                                         __om_real __total) {
  const __om_real __r = __om_div(3, __total);
  const __om_real __dx = __om_fma(-__x, __r, 1), __dy = __om_fma(-__y, __r, 1);
  const __om_real __dz = -__om_add(__dx, __dy);
  const __om_real __e2 = __om_fma(__dx, __dy, __om_mul(-__dz, __dz));
  const __om_real __e3 = __om_mul(__om_mul(__dx, __dy), __dz);
  const __om_real __root = __om_sqrt(__r);
  const __om_real __slope = __om_fma(385, __e2, __om_fma(-630, __e3, -924));
  const __om_real __series = __om_fma(__e2, __slope, __om_mul(660, __e3));
  return __om_fma(__om_div(__series, 9240), __root, __root);
}

/* RJ(x, y, z, p) / (3 r^(3/2)) for close arguments, whose mean is 1 / r. */
__OM_FN __om_real __om_carlson_rj_series(__om_real __x, __om_real __y,
                                         __om_real __z, __om_real __r) {
  const __om_real __dx = __om_fma(-__x, __r, 1), __dy = __om_fma(-__y, __r, 1);
  const __om_real __dz = __om_fma(-__z, __r, 1);
  const __om_real __dp =
      __om_mul(-__OM_C(0.5), __om_add(__om_add(__dx, __dy), __dz));
  const __om_real __dp2 = __om_mul(__dp, __dp);
  const __om_real __xyz = __om_mul(__om_mul(__dx, __dy), __dz);
  const __om_real __xy =
      __om_fma(__om_add(__dx, __dy), __dz, __om_mul(__dx, __dy));
  const __om_real __e2 = __om_fma(-3, __dp2, __xy);
  const __om_real __e3 =
      __om_fma(__om_mul(2, __dp), __om_sub(__xy, __dp2), __xyz);
  const __om_real __e4 =
      __om_mul(__dp, __om_fma(2, __xyz, __om_mul(__xy, __dp)));
  const __om_real __e5 = __om_mul(__xyz, __dp2);
  const __om_real __slope = __om_fma(2457, __e2, __om_fma(-4158, __e3, -5148));
  const __om_real __linear = __om_fma(4004, __e3, __om_fma(-3276, __e4, 24024));
  return __om_div(__om_fma(2772, __e5, __om_fma(__e2, __slope, __linear)),
                  72072);
}

typedef struct {
  __om_real __rf, __rj;
  __OM_RETURN_PADDING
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
    if (__both && __p == __z) { /* RD, for which RC is elementary. */
      __sum = __om_add(__sum, __om_div(__weight, __om_mul(__w, __raised)));
    } else if (__both) {
      const __om_real __alpha =
          __om_fma(__p, __om_add(__u_v, __w), __om_mul(__uv, __w));
      const __om_real __beta = __om_mul(__om_sqrt(__p), __raised);
      __sum = __om_fma(__weight, __om_carlson_rc(__alpha, __beta), __sum);
    }
    __weight = __om_mul(__weight, __OM_C(0.25));
    __x = __om_mul(__om_add(__x, __lambda), __OM_C(0.25));
    __y = __om_mul(__om_add(__y, __lambda), __OM_C(0.25));
    __z = __om_mul(__om_add(__z, __lambda), __OM_C(0.25));
    __p = __om_mul(__raised, __OM_C(0.25));
  }

  const __om_real __total = __om_add(__om_add(__x, __y), __z);
  __om_carlson_integrals __result = {__om_carlson_rf_series(__x, __y, __total),
                                     0};
  if (!__both)
    return __result;
  const __om_real __r = __om_div(5, __om_fma(2, __p, __total));
  const __om_real __size = __om_mul(__om_mul(__r, __om_sqrt(__r)), __weight);
  __result.__rj =
      __om_fma(__om_carlson_rj_series(__x, __y, __z, __r), __size, __sum);
  return __result;
}

#endif
