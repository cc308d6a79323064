/* The Faddeeva function beside its first zeros, which are the ones that
 * programs meet. erfc_zeros.h would take hundreds of steps in pairs there.
 *
 * Method   w(-u) = -2i G(u) / sqrt(pi), where G' = 1 - 2 u G. That gives
 *          Taylor's series about the zero, which a table holds as pairs.
 * Domain   Three bits have cancelled, so |2 u h| < 0.15 at the distance h.
 * Error    A few roundings, relative to the modulus.
 */
#if !defined(__OM_SPECIAL_FADDEEVA_ZEROS_H)
#define __OM_SPECIAL_FADDEEVA_ZEROS_H

#include "../coefficients/erf.h"
#include "../coefficients/faddeeva_zeros.h"
#include "../complex/basic.h"
#include "../numbers/whole.h"

#define __om_faddeeva_near_zero __OM(faddeeva_near_zero)

#define __OM_BODY "../special/faddeeva_zeros.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* |u|^2 is about 2 pi (n - 1/8) at the nth zero. This lies past the 12th. */
#define __om_faddeeva_zeros_end 78

/* w(-x - iy). */
__OM_COLD __om_complex __om_faddeeva_near_zero(__om_real __x, __om_real __y) {
  const int __row =
      4 * __om_clamp(
              __om_nearest_whole(
                  __om_sub(__om_fma(__x, __x, __om_mul(__y, __y)), __OM_C(5.5)),
                  __OM_C(0.15625))
                  .__integer,
              0, 11);
  const __om_complex __zero = {__OM_READ(__om_faddeeva_zeros)[__row + 0],
                               __OM_READ(__om_faddeeva_zeros)[__row + 2]};
  const __om_complex __h = {
      __om_sub(__om_sub(__x, __zero.__re),
               __OM_READ(__om_faddeeva_zeros)[__row + 1]),
      __om_sub(__om_sub(__y, __zero.__im),
               __OM_READ(__om_faddeeva_zeros)[__row + 3])};
  const __om_complex __zero_h = __om_cmul_plain(__zero, __h),
                     __h2 = __om_cmul_plain(__h, __h);
  /* k term(k) = -2 (zero h term(k - 1) + h^2 term(k - 2)). */
  __om_complex __before = {0, 0}, __term = {__h.__re, __h.__im}, __sum = {0, 0};
  for (int __k = 0; __k < __OM_PICK(6, 11); ++__k) {
    const __om_complex __first = __om_cmul_plain(__zero_h, __term),
                       __second = __om_cmul_plain(__h2, __before);
    __OM_LOCAL(__before) = __OM_LOCAL(__term);
    __OM_LOCAL(__term) =
        __om_cscale(__om_make_complex(__om_add(__first.__re, __second.__re),
                                      __om_add(__first.__im, __second.__im)),
                    __OM_READ(__om_faddeeva_zero_weights)[__k]);
    __OM_LOCAL(__sum) = __om_make_complex(__om_add(__sum.__re, __term.__re),
                                          __om_add(__sum.__im, __term.__im));
  }
  return __om_cscale(__om_make_complex(__om_add(__h.__im, __sum.__im),
                                       -__om_add(__h.__re, __sum.__re)),
                     __om_mul(__om_inv_sqrt_pi_pair.__hi, 2));
}

#endif
