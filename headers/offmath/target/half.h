/* The two 16-bit formats, _Float16 and __bf16. A float holds any number of
 * either. This file needs Clang, and defines __OM_HALVES where it has both.
 */
#if !defined(__OM_HALVES) && defined(__FLT16_MANT_DIG__) &&                    \
    (defined(__x86_64__) || defined(__aarch64__))
#define __OM_HALVES 1

#include "offload.h"

#include "begin_shims.h"

#include "bits.h"
#include "workarounds/bf16_runtime.h"

/* A format is named by how many of a float's digits it drops. */
#define __OM_F16 13
#define __OM_BF16 16

/* What the compiler's own builtins return: in Clang 19, __fp16. */
typedef __typeof__(__builtin_fabsf16(0)) __om_builtin_half;

/* The most that a float function is off, in ulp. The C libraries and ocml
 * promise less than libdevice, and a retry costs a CPU little. */
#if defined(__OM_NVPTX) && !defined(OFFMATH_VENDOR)
#define __OM_FLOAT_ERROR 4
#else
#define __OM_FLOAT_ERROR 16
#endif

__OM_SHIM __OM_OVERLOADABLE float __om_from_half(_Float16 __x) { return __x; }

#ifdef __OM_NVPTX
__OM_SHIM __OM_OVERLOADABLE float __om_from_half(__bf16 __x) { return __x; }
__OM_SHIM __bf16 __om_to_bf16(float __x) { return (__bf16)__x; }
#else
/* Most of AMD's chips have no instruction. x86's flushes subnormal numbers to
 * zero, and given a plain conversion in either direction, Clang may use it. */
__OM_SHIM __OM_OVERLOADABLE float __om_from_half(__bf16 __x) {
  __OM_KEEP_BF16_RUNTIME;
  return __om_from_bits_f32((__om_u32) __builtin_bit_cast(unsigned short, __x)
                            << 16);
}
__OM_SHIM __bf16 __om_to_bf16(float __x) {
  __OM_KEEP_BF16_RUNTIME;
  return __builtin_bit_cast(__bf16, __om_bf16_bits(__x));
}
#endif

/* Whether the chip has a multiply-add in that format. */
#if defined(__OM_NVPTX) && __CUDA_ARCH__ >= 800
#define __OM_FUSES(__format) 1
#elif defined(__OM_AMDGCN)
#define __OM_FUSES(__format) ((__format) == __OM_F16)
#else
#define __OM_FUSES(__format) 0
#endif

#include "end_shims.h"

#endif
