/* The elliptic integrals from pi / 2 to a phi under pi. As the difference of
 * two integrals from 0 they would cancel, and so triple the error of the whole.
 *
 * Method   Counted from pi / 2, each is an integral of the same kind with the
 *          parameter -k^2 / (1 - k^2), and the characteristic -nu / (1 - nu).
 *          DLMF 19.21.12 keeps the terms positive where that is negative.
 */
#if !defined(__OM_SPECIAL_ELLINT_TAIL_H)
#define __OM_SPECIAL_ELLINT_TAIL_H

#include "carlson.h"

#define __om_ellint_tail __OM(ellint_tail)

#define __OM_BODY "../special/ellint_tail.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Given |cos(phi)|, sin(phi) and p = 1 - nu sin^2(phi). |k| and nu are under 1.
 */
__OM_FN __om_real __om_ellint_tail(int __kind, __om_real __k, __om_real __nu,
                                   __om_real __cos, __om_real __sin,
                                   __om_real __p) {
  const __om_real __c2 = __om_mul(__cos, __cos), __z = __om_fma(-__k, __k, 1);
  const __om_real __x = __om_mul(__z, __om_mul(__sin, __sin));
  const __om_real __y = __om_add(__x, __c2), __gap = __om_sub(1, __nu);
  const __om_real __ratio = __om_div(__p, __gap);
  /* RJ's last argument, and its weight over cos^2. */
  __om_real __q = 0, __weight = 0;
  if (__kind == 2) {
    __q = __z;
    __weight = __om_mul(__k, __k);
  } else if (__nu < 0) {
    __q = __om_mul(__z, __ratio);
    __weight = __om_mul(__z, __om_div(-__nu, __gap));
  } else if (__nu > 0) {
    __q = __om_fma(__gap, __c2, __x);
    __weight = __nu;
  }
  const __om_carlson_integrals __r = __om_carlson(__x, __y, __z, __q);
  __om_real __sum = __om_fma(__om_mul(__weight, __c2), __r.__rj, __r.__rf);
  if (__nu > 0) {
    const __om_real __rc =
        __om_carlson_rc(__om_sqrt(__y), __om_sqrt(__om_mul(__ratio, __q)));
    __sum = __om_fma(__om_div(__om_mul(__nu, __sin), __gap), __rc, __sum);
  }
  __sum = __om_mul(__sum, __cos);
  return __kind == 2 ? __om_mul(__sum, __z)
         : __nu < 0  ? __om_div(__sum, __gap)
                     : __sum;
}

#endif
