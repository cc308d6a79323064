/* nan: a quiet NaN whose payload is read from a string, as glibc reads it.
 *
 * The whole string must be one unsigned C integer, decimal, octal or
 * hexadecimal, of under 256 digits; otherwise the payload is zero. It saturates
 * at 64 bits, and its low bits are kept.
 */
#if !defined(__OM_REAL_NAN_H)
#define __OM_REAL_NAN_H

#include "../target/primitives.h"

#define __om_nan __OM(nan)

#define __OM_BODY "../real/nan.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_nan(__om_text __text) {
  const int __hex = __text[0] == '0' && (__text[1] | 0x20) == 'x';
  const unsigned __base = __hex ? 16 : __text[0] == '0' ? 8 : 10;
  __om_u64 __payload = 0;
  for (int __i = 0; __i < 256; ++__i) {
    const unsigned __c = (unsigned char)__text[2 * __hex + __i];
    if (__c == 0)
      return __om_from_bits(__om_to_bits(__om_quiet_nan()) |
                            ((__om_uint)__payload & __OM_FRACTION_MASK));
    const unsigned __letter = (__c | 0x20) - 'a';
    const unsigned __digit = __c - '0' < 10 ? __c - '0'
                             : __letter < 6 ? __letter + 10
                                            : 16;
    if (__digit >= __base)
      break;
    const __om_u64 __next = __payload * __base + __digit;
    __payload = __om_mul_high64(__payload, __base) || __next < __digit
                    ? ~(__om_u64)0
                    : __next;
  }
  return __om_quiet_nan();
}

#endif
