/* a * b + c * d with a small relative error, however much it cancels: the part
 * that complex multiplication and division share.
 *
 * Method   Kahan's: the rounding error of one product is added back.
 * Error    At most 2u, u = 2^-53 or 2^-24 (Jeannerod, Louvet and Muller 2013).
 */
#if !defined(__OM_COMPLEX_DOT_H)
#define __OM_COMPLEX_DOT_H

#include "../real/scale.h"
#include "../target/range.h"
#include "type.h"

#define __om_dot __OM(dot)
#define __om_products_are_normal __OM(products_are_normal)
#define __om_unpacked __OM(unpacked)
#define __om_unpack __OM(unpack)
#define __om_wide_negate __OM(wide_negate)
#define __om_align __OM(align)
#define __om_wide_dot __OM(wide_dot)
#define __om_cmul_plain __OM(cmul_plain)
#define __om_direction __OM(direction)
#define __om_cscale __OM(cscale)
#define __om_cisinf __OM(cisinf)
#define __om_cisfinite __OM(cisfinite)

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

/* The number fraction * 2^exponent, whose exponent has no limit. */
typedef struct {
  __om_real __fraction;
  int __exponent;
} __om_unpacked;

/* A finite x, with 1 <= |fraction| < 2. A zero gets so low an exponent that
 * any product with it ranks below all others. */
__OM_FN __om_unpacked __om_unpack(__om_real __x) {
  const int __small = __om_fabs(__x) < __OM_MIN_NORMAL;
  const __om_real __normal = __om_mul(__x, __small ? __OM_C(0x1p60) : 1);
  const int __exponent = __om_exponent(__normal);
  __om_unpacked __wide;
  __wide.__fraction =
      __om_scale_normal(__normal, __normal == 0 ? 0 : -__exponent);
  __wide.__exponent = __normal == 0 ? -8192 : __exponent - (__small ? 60 : 0);
  return __wide;
}

__OM_FN __om_unpacked __om_wide_negate(__om_unpacked __x) {
  __x.__fraction = -__x.__fraction;
  return __x;
}

/* x * 2^n for n <= 0, stopping where a term no longer matters to a sum. */
__OM_FN __om_real __om_align(__om_real __x, int __n) {
  const int __least = __OM_PICK(-60, -120);
  return __om_mul(__x, __om_pow2(__n > __least ? __n : __least));
}

__OM_FN __om_unpacked __om_wide_dot(__om_unpacked __a, __om_unpacked __b,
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

/* z * w as the textbook has it. */
__OM_FN __om_complex __om_cmul_plain(__om_complex __z, __om_complex __w) {
  return __om_make_complex(
      __om_fma(__z.__re, __w.__re, -__om_mul(__z.__im, __w.__im)),
      __om_fma(__z.__re, __w.__im, __om_mul(__z.__im, __w.__re)));
}

/* An infinity as a direction: 1 for an infinite part, else 0, with its sign. */
__OM_FN __om_complex __om_direction(__om_complex __z) {
  return __om_make_complex(
      __om_copysign(__om_isinf(__z.__re) ? 1 : 0, __om_nan_to_zero(__z.__re)),
      __om_copysign(__om_isinf(__z.__im) ? 1 : 0, __om_nan_to_zero(__z.__im)));
}

__OM_FN __om_complex __om_cscale(__om_complex __z, __om_real __factor) {
  return __om_make_complex(__om_mul(__z.__re, __factor),
                           __om_mul(__z.__im, __factor));
}

/* Annex G: one infinite part makes an infinity, even beside a NaN. */
__OM_FN int __om_cisinf(__om_complex __z) {
  return __om_isinf(__z.__re) | __om_isinf(__z.__im);
}

__OM_FN int __om_cisfinite(__om_complex __z) {
  return __om_isfinite(__z.__re) & __om_isfinite(__z.__im);
}

#endif
