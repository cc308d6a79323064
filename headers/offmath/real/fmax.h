/* fmax, fmin, fdim and C23's fmaximum and fminimum families.
 *
 * Special  -0 is less than +0 throughout, which C leaves open for fmax and
 *          fmin. These two and the _num functions pass over a NaN, even a
 *          signalling one; the others return it.
 */
#if !defined(__OM_REAL_FMAX_H)
#define __OM_REAL_FMAX_H

#include "../target/primitives.h"

#define __om_fmax __OM(fmax)
#define __om_fmin __OM(fmin)
#define __om_fmaximum_num __OM(fmaximum_num)
#define __om_fminimum_num __OM(fminimum_num)
#define __om_fmaximum_mag_num __OM(fmaximum_mag_num)
#define __om_fminimum_mag_num __OM(fminimum_mag_num)
#define __om_unless_nan __OM(unless_nan)
#define __om_fmaximum __OM(fmaximum)
#define __om_fminimum __OM(fminimum)
#define __om_fmaximum_mag __OM(fmaximum_mag)
#define __om_fminimum_mag __OM(fminimum_mag)
#define __om_fdim __OM(fdim)

#define __OM_BODY "../real/fmax.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_fmax(__om_real __x, __om_real __y) {
  const int __above = __x > __y || (__x == __y && __om_signbit(__y));
  return __above || __om_isnan(__y) ? __x : __y;
}

__OM_FN __om_real __om_fmin(__om_real __x, __om_real __y) {
  return -__om_fmax(-__x, -__y);
}

__OM_FN __om_real __om_fmaximum_num(__om_real __x, __om_real __y) {
  return __om_fmax(__x, __y);
}

__OM_FN __om_real __om_fminimum_num(__om_real __x, __om_real __y) {
  return __om_fmin(__x, __y);
}

__OM_FN __om_real __om_fmaximum_mag_num(__om_real __x, __om_real __y) {
  const __om_real __a = __om_fabs(__x), __b = __om_fabs(__y);
  return __a > __b ? __x : __b > __a ? __y : __om_fmax(__x, __y);
}

__OM_FN __om_real __om_fminimum_mag_num(__om_real __x, __om_real __y) {
  const __om_real __a = __om_fabs(__x), __b = __om_fabs(__y);
  return __a < __b ? __x : __b < __a ? __y : __om_fmin(__x, __y);
}

__OM_FN __om_real __om_unless_nan(__om_real __x, __om_real __y,
                                  __om_real __result) {
  return __om_isnan(__x) || __om_isnan(__y) ? __om_quiet_nan() : __result;
}

__OM_FN __om_real __om_fmaximum(__om_real __x, __om_real __y) {
  return __om_unless_nan(__x, __y, __om_fmax(__x, __y));
}

__OM_FN __om_real __om_fminimum(__om_real __x, __om_real __y) {
  return __om_unless_nan(__x, __y, __om_fmin(__x, __y));
}

__OM_FN __om_real __om_fmaximum_mag(__om_real __x, __om_real __y) {
  return __om_unless_nan(__x, __y, __om_fmaximum_mag_num(__x, __y));
}

__OM_FN __om_real __om_fminimum_mag(__om_real __x, __om_real __y) {
  return __om_unless_nan(__x, __y, __om_fminimum_mag_num(__x, __y));
}

__OM_FN __om_real __om_fdim(__om_real __x, __om_real __y) {
  return __x <= __y ? 0 : __om_sub(__x, __y);
}

#endif
