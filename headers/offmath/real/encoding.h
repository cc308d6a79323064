/* totalorder, totalordermag, canonicalize, getpayload, setpayload and
 * setpayloadsig: the functions that tell one NaN from another.
 *
 * Special  A payload is the fraction without its top bit, which marks a quiet
 *          NaN. getpayload of a number is -1.
 */
#if !defined(__OM_REAL_ENCODING_H)
#define __OM_REAL_ENCODING_H

#include "../target/primitives.h"

#define __om_totalorder __OM(totalorder)
#define __om_totalordermag __OM(totalordermag)
#define __om_canonicalize __OM(canonicalize)
#define __om_getpayload __OM(getpayload)
#define __om_make_nan __OM(make_nan)
#define __om_setpayload __OM(setpayload)
#define __om_setpayloadsig __OM(setpayloadsig)

#define __OM_QUIET_BIT ((__om_uint)1 << (__OM_FRACTION_BITS - 1))

#define __OM_BODY "../real/encoding.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* With a negative number on either side, the order of the bits is reversed. */
__OM_FN int __om_totalorder(const __om_real *__x, const __om_real *__y) {
  const __om_uint __a = __om_to_bits(*__x), __b = __om_to_bits(*__y);
  return (__a | __b) & __OM_SIGN_MASK ? __a >= __b : __a <= __b;
}

__OM_FN int __om_totalordermag(const __om_real *__x, const __om_real *__y) {
  return __om_to_bits(*__x) << 1 <= __om_to_bits(*__y) << 1;
}

__OM_FN int __om_canonicalize(__om_real *__result, const __om_real *__x) {
  *__result = __om_from_bits(__om_to_bits(*__x) |
                             (__om_isnan(*__x) ? __OM_QUIET_BIT : 0));
  return 0;
}

__OM_FN __om_real __om_getpayload(const __om_real *__x) {
  return __om_isnan(*__x)
             ? (__om_real)(__om_to_bits(*__x) & (__OM_QUIET_BIT - 1))
             : -1;
}

/* With neither a payload nor the quiet bit, it would be an infinity. */
__OM_FN int __om_make_nan(__om_real *__result, __om_real __payload,
                          __om_uint __quiet) {
  const int __fits =
      __om_to_bits(__payload) == 0
          ? __quiet != 0
          : __om_in_binades(__payload, 0, __OM_FRACTION_BITS - 1) &&
                __om_trunc(__payload) == __payload;
  *__result = __om_from_bits(
      __fits ? __OM_EXPONENT_MASK | __quiet | (__om_uint)__payload : 0);
  return !__fits;
}

__OM_FN int __om_setpayload(__om_real *__result, __om_real __payload) {
  return __om_make_nan(__result, __payload, __OM_QUIET_BIT);
}

__OM_FN int __om_setpayloadsig(__om_real *__result, __om_real __payload) {
  return __om_make_nan(__result, __payload, 0);
}

#endif
