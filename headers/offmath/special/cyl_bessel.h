/* The Bessel functions of C++17: cyl_bessel_j, cyl_neumann, cyl_bessel_i,
 * cyl_bessel_k, sph_bessel and sph_neumann.
 *
 * Method   See bessel_kernel.h. The spherical ones are sqrt(pi / 2x) times the
 *          cylindrical ones of order n + 1/2.
 * Special  NaN for a negative x or order, and for an order above 2^32. At zero
 *          and infinity, the limits.
 */
#if !defined(__OM_SPECIAL_CYL_BESSEL_H)
#define __OM_SPECIAL_CYL_BESSEL_H

#include "bessel_kernel.h"

/* The values of `spherical`. */
#define __OM_BESSEL_CYLINDRICAL 0
#define __OM_BESSEL_SPHERICAL 1

#define __om_checked_bessel __OM(checked_bessel)
#define __om_cyl_bessel_j __OM(cyl_bessel_j)
#define __om_cyl_neumann __OM(cyl_neumann)
#define __om_cyl_bessel_i __OM(cyl_bessel_i)
#define __om_cyl_bessel_k __OM(cyl_bessel_k)
#define __om_sph_bessel __OM(sph_bessel)
#define __om_sph_neumann __OM(sph_neumann)

#define __OM_BODY "../special/cyl_bessel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* A spherical function comes with its order n + 1/2. */
__OM_FN __om_real __om_checked_bessel(int __kind, int __spherical,
                                      __om_pair __nu, __om_real __x) {
  const int __modified = __kind & __OM_BESSEL_MODIFIED;
  if (__om_isnan(__nu.__hi) || __om_isnan(__x) || __nu.__hi < 0 ||
      __nu.__hi > __OM_C(0x1p32) || __x < 0)
    return __om_quiet_nan();
  if (__om_isinf(__x))
    return __kind == __OM_BESSEL_I ? __x : 0;
  if (__x == 0 && (__kind & __OM_BESSEL_SECOND))
    return __modified ? __om_infinity() : -__om_infinity();
  if (__x == 0)
    return __nu.__hi == (__spherical ? __OM_C(0.5) : 0) ? 1 : 0;
  const __om_scaled __f = __om_bessel(__kind, __nu, __x);
  if (!__spherical)
    return __om_wide_round(__f);
  const __om_scaled __half_pi = __om_widen(__om_pi_pair, -1);
  const __om_scaled __factor =
      __om_wide_sqrt(__om_wide_div(__half_pi, __om_wide(__x)));
  return __om_wide_round(__om_wide_mul(__f, __factor));
}

__OM_FN __om_real __om_cyl_bessel_j(__om_real __nu, __om_real __x) {
  return __om_checked_bessel(__OM_BESSEL_J, __OM_BESSEL_CYLINDRICAL,
                             __om_exactly(__nu), __x);
}

__OM_FN __om_real __om_cyl_neumann(__om_real __nu, __om_real __x) {
  return __om_checked_bessel(__OM_BESSEL_Y, __OM_BESSEL_CYLINDRICAL,
                             __om_exactly(__nu), __x);
}

__OM_FN __om_real __om_cyl_bessel_i(__om_real __nu, __om_real __x) {
  return __om_checked_bessel(__OM_BESSEL_I, __OM_BESSEL_CYLINDRICAL,
                             __om_exactly(__nu), __x);
}

__OM_FN __om_real __om_cyl_bessel_k(__om_real __nu, __om_real __x) {
  return __om_checked_bessel(__OM_BESSEL_K, __OM_BESSEL_CYLINDRICAL,
                             __om_exactly(__nu), __x);
}

__OM_FN __om_real __om_sph_bessel(unsigned __n, __om_real __x) {
  return __om_checked_bessel(__OM_BESSEL_J, __OM_BESSEL_SPHERICAL,
                             __om_bessel_order(__n, __OM_C(0.5)), __x);
}

__OM_FN __om_real __om_sph_neumann(unsigned __n, __om_real __x) {
  return __om_checked_bessel(__OM_BESSEL_Y, __OM_BESSEL_SPHERICAL,
                             __om_bessel_order(__n, __OM_C(0.5)), __x);
}

#endif
