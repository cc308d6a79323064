/* a * b + c * d with a small relative error, however much it cancels: the part
 * that complex multiplication and division share.
 *
 * Method   Kahan's: the rounding error of one product is added back.
 * Error    At most 2u, u = 2^-53 or 2^-24 (Jeannerod, Louvet and Muller 2013).
 */
#if !defined(__OM_COMPLEX_DOT_H)
#define __OM_COMPLEX_DOT_H

#include "../numbers/unpacked.h"
#include "../target/range.h"
#include "basic.h"

#define __om_dot __OM(dot)
#define __om_products_are_normal __OM(products_are_normal)
#define __om_unpacked_dot __OM(unpacked_dot)

#define __OM_BODY "../complex/dot.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Subtracting the error keeps the sign that a * b + c * d gives to a zero. */
__OM_FN __om_real __om_dot(__om_real __a, __om_real __b, __om_real __c,
                           __om_real __d) {
  const __om_real __cd = __om_mul(__c, __d);
  return __om_sub(__om_fma(__a, __b, __cd), __om_fma(-__c, __d, __cd));
}

/* Whether no product of the parts of z and w has a bit in the subnormal range.
 */
__OM_FN int __om_products_are_normal(__om_complex __z, __om_complex __w) {
  /* Doubling drops the sign, and zero wraps round to the top. */
  const __om_uint __a = __om_to_bits(__z.__re) * 2 - 1;
  const __om_uint __b = __om_to_bits(__z.__im) * 2 - 1;
  const __om_uint __c = __om_to_bits(__w.__re) * 2 - 1;
  const __om_uint __d = __om_to_bits(__w.__im) * 2 - 1;
  const __om_uint __least = __om_to_bits(__OM_PICK(0x1p-39f, 0x1p-458)) * 2;
  return (__a >= __least) & (__b >= __least) & (__c >= __least) &
         (__d >= __least);
}

__OM_FN __om_unpacked __om_unpacked_dot(__om_unpacked __a, __om_unpacked __b,
                                        __om_unpacked __c, __om_unpacked __d) {
  const int __ab = __a.__exponent + __b.__exponent;
  const int __cd = __c.__exponent + __d.__exponent;
  __om_unpacked __sum;
  __sum.__exponent = __ab > __cd ? __ab : __cd;
  __sum.__fraction = __om_dot(
      __om_align(__a.__fraction, __ab - __sum.__exponent), __b.__fraction,
      __om_align(__c.__fraction, __cd - __sum.__exponent), __d.__fraction);
  return __sum;
}

#endif
