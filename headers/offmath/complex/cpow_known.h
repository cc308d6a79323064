/* cpow_quick: cpow for the default backend, by products where the exponent is
 * known to be a whole number from 1 to 4.
 *
 * Method   Textbook products.
 * Special  Unless the power is of moderate size, as cpow.
 * Error    2.3u of the modulus for each product, against cpow's limit of 4 ulp
 * for each factor.
 */
#if !defined(__OM_COMPLEX_CPOW_KNOWN_H)
#define __OM_COMPLEX_CPOW_KNOWN_H

#include "cpow.h"

#define __om_cpow_by_products __OM(cpow_by_products)
#define __om_cpow_called __OM(cpow_called)
#define __om_cpow_quick __OM(cpow_quick)

#define __OM_BODY "../complex/cpow_known.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#if __OM_TRUST_SEEDS && defined(__OPTIMIZE__)
/* z^n for n from 1 to 4. */
__OM_FN __om_complex __om_cpow_by_products(__om_complex __z, __om_real __n) {
  const __om_complex __square = __om_cmul_plain(__z, __z);
  return __n == 1   ? __z
         : __n == 2 ? __square
                    : __om_cmul_plain(__square, __n == 3 ? __z : __square);
}

__OM_COLD __om_complex __om_cpow_called(__om_real __x, __om_real __y,
                                        __om_real __n) {
  return __om_cpow(__om_make_complex(__x, __y), __om_make_complex(__n, 0));
}
#endif

__OM_FN __om_complex __om_cpow_quick(__om_complex __z, __om_complex __w) {
#if __OM_TRUST_SEEDS && defined(__OPTIMIZE__)
  const __om_real __n = __w.__re;
  if (__OM_KNOWN(__n) && __OM_KNOWN(__w.__im) && __w.__im == 0 && __n > 0 &&
      __n <= 4 && __om_trunc(__n) == __n) {
    const __om_complex __power = __om_cpow_by_products(__z, __n);
    if (__OM_LIKELY(__om_is_moderate(
            __om_add(__om_fabs(__power.__re), __om_fabs(__power.__im)))))
      return __power;
    if (__z.__re == 0 && __z.__im == 0)
      return __om_make_complex(0, 0);
    return __om_cpow_called(__z.__re, __z.__im, __n);
  }
#endif
  return __om_cpow(__z, __w);
}

#endif
