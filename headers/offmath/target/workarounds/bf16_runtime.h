/* Needed by Clang 19 and 22 on x86, with the libgcc of GCC 12 or earlier.
 *
 * There a conversion to __bf16 calls the runtime, as even a copy may at -O0,
 * and libgcc lacks the functions. A file that reaches __OM_KEEP_BF16_RUNTIME
 * gets private ones. They return a _Float16, which travels in the same
 * register, so as not to call themselves.
 */
#ifndef __OM_TARGET_WORKAROUNDS_BF16_RUNTIME_H
#define __OM_TARGET_WORKAROUNDS_BF16_RUNTIME_H

#include "../odd.h"

/* x rounded to nearest. A NaN stays one. */
__OM_FN unsigned short __om_bf16_bits(float __x) {
  const __om_u32 __bits = __om_to_bits_f32(__x);
  return (unsigned short)((__om_isnan_f32(__x)
                               ? __bits | 0x400000
                               : __bits + 0x7fff + (__bits >> 16 & 1)) >>
                          16);
}

#if defined(__OM_SSE2) && defined(__ELF__)
__OM_FN _Float16 __om_float_to_bf16(float) __asm__("__truncsfbf2");
__OM_FN _Float16 __om_float_to_bf16(float __x) {
  return __builtin_bit_cast(_Float16, __om_bf16_bits(__x));
}

__OM_FN _Float16 __om_double_to_bf16(double) __asm__("__truncdfbf2");
__OM_FN _Float16 __om_double_to_bf16(double __x) {
  return __om_float_to_bf16(__om_round_to_odd(__x));
}

#define __OM_KEEP_BF16_RUNTIME                                                 \
  __asm__("" : : "X"(__om_float_to_bf16), "X"(__om_double_to_bf16))
#else
#define __OM_KEEP_BF16_RUNTIME (void)0
#endif

#endif
