/* Unpacked numbers: a real with an exponent of its own, for the operands whose
 * products would overflow or underflow.
 *
 * Error    Unpacking is exact, also of a subnormal number.
 */
#if !defined(__OM_NUMBERS_UNPACKED_H)
#define __OM_NUMBERS_UNPACKED_H

#include "scale.h"

#define __om_unpacked __OM(unpacked)
#define __om_unpack __OM(unpack)
#define __om_unpacked_negate __OM(unpacked_negate)
#define __om_align __OM(align)

#define __OM_BODY "../numbers/unpacked.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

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

__OM_FN __om_unpacked __om_unpacked_negate(__om_unpacked __x) {
  __x.__fraction = -__x.__fraction;
  return __x;
}

/* x * 2^n for n <= 0, stopping where a term no longer matters to a sum. */
__OM_FN __om_real __om_align(__om_real __x, int __n) {
  const int __least = __OM_PICK(-60, -120);
  return __om_mul(__x, __om_pow2(__n > __least ? __n : __least));
}

#endif
