/* cmul: the product of two complex numbers.
 *
 * Method   Each part is a sum of two products: see dot.h. If one overflows or
 *          may have underflowed, every operand gets an exponent of its own.
 * Special  An infinity times an infinity or a non-zero number is an infinity,
 *          even beside a NaN (Annex G). Zeros have the textbook formula's sign.
 * Error    2 ulp in each part.
 */
#if !defined(__OM_COMPLEX_CMUL_H)
#define __OM_COMPLEX_CMUL_H

#include "dot.h"

#define __om_cmul_operand __OM(cmul_operand)
#define __om_cmul_recover __OM(cmul_recover)
#define __om_cmul_wide __OM(cmul_wide)
#define __om_cmul __OM(cmul)

#define __OM_BODY "../complex/cmul.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* What stands for z in a product with an infinity. */
__OM_FN __om_complex __om_cmul_operand(__om_complex __z) {
  if (__om_cisinf(__z))
    return __om_direction(__z);
  return __om_make_complex(__om_nan_to_zero(__z.__re),
                           __om_nan_to_zero(__z.__im));
}

/* The textbook product, with the infinities that Annex G asks for. A compiler
 * wants this after its own product has given NaN in both parts. */
__OM_FN __om_complex __om_cmul_recover(__om_complex __z, __om_complex __w) {
  __om_real __size = 1;
  if (__om_cisinf(__z) || __om_cisinf(__w)) {
    __OM_LOCAL(__z) = __om_cmul_operand(__z);
    __OM_LOCAL(__w) = __om_cmul_operand(__w);
    __size = __om_infinity();
  }
  return __om_cscale(__om_cmul_plain(__z, __w), __size);
}

__OM_COLD __om_complex __om_cmul_wide(__om_real __x, __om_real __y,
                                      __om_real __s, __om_real __t) {
  const __om_complex __z = {__x, __y}, __w = {__s, __t};
  if (!(__om_cisfinite(__z) & __om_cisfinite(__w)))
    return __om_cmul_recover(__z, __w);
  const __om_unpacked __a = __om_unpack(__z.__re), __b = __om_unpack(__z.__im);
  const __om_unpacked __c = __om_unpack(__w.__re), __d = __om_unpack(__w.__im);
  const __om_unpacked __re =
      __om_unpacked_dot(__a, __c, __om_unpacked_negate(__b), __d);
  const __om_unpacked __im = __om_unpacked_dot(__a, __d, __b, __c);
  return __om_make_complex(__om_scale(__re.__fraction, __re.__exponent),
                           __om_scale(__im.__fraction, __im.__exponent));
}

__OM_FN __om_complex __om_cmul(__om_complex __z, __om_complex __w) {
  const __om_complex __p =
      __om_make_complex(__om_dot(__z.__re, __w.__re, -__z.__im, __w.__im),
                        __om_dot(__z.__re, __w.__im, __z.__im, __w.__re));
  const __om_real __least = __OM_PICK(0x1p-64f, 0x1p-512);
  if (__OM_LIKELY(__om_in_range(__p.__re, __least) &
                  __om_in_range(__p.__im, __least)))
    return __p;
  if (__OM_LIKELY(__om_cisfinite(__p) & __om_products_are_normal(__z, __w)))
    return __p;
  return __om_cmul_wide(__z.__re, __z.__im, __w.__re, __w.__im);
}

#endif
