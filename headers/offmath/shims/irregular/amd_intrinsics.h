/* CUDA's floating-point intrinsics, for AMD. On NVIDIA they are Clang's. */
#ifndef __OM_SHIMS_IRREGULAR_AMD_INTRINSICS_H
#define __OM_SHIMS_IRREGULAR_AMD_INTRINSICS_H

#include "../../target/offload.h"
#include "../publish/worst_match.h"

#include "../../target/begin_shims.h"

#include "../../real/rsqrt.h"
#ifdef __OM_AMDGCN
#include "../../real/directed.h"
#endif

/* glibc declares many of these names for its own use. */
#ifdef __OM_KERNELS
#define __OM_INTRINSIC __DEVICE__ __OM_DEVICE_SIDE
#else
#define __OM_INTRINSIC __DEVICE__ __OM_PREFERRED
#endif

/* clang-format off */
/* __each is applied to the names of one, two or three operands. */
#define __OM_1(__each, __x) __each(__x, __a)
#define __OM_2(__each, __x) __each(__x, __a), __each(__x, __b)
#define __OM_3(__each, __x) __each(__x, __a), __each(__x, __b), __each(__x, __c)
#define __OM_DECLARE(__type, __name) __type __name
#define __OM_PASS(__function, __name) __function(__name)

#define __OM_FROM_OCML(__name, __symbol, __real, __operands)                               \
  __OM_DEVICE_SIDE __real __om_ocml##__name(__operands(__OM_DECLARE, __real)) __asm__(__symbol); \
  __OM_INTRINSIC __real __name(__operands(__OM_DECLARE, __real)) {                         \
    return __om_ocml##__name(__operands(__OM_PASS, ));                                     \
  }

__OM_FROM_OCML(__sinf, "__ocml_native_sin_f32", float, __OM_1)
__OM_FROM_OCML(__cosf, "__ocml_native_cos_f32", float, __OM_1)
__OM_FROM_OCML(__logf, "__ocml_native_log_f32", float, __OM_1)
__OM_FROM_OCML(__log10f, "__ocml_native_log10_f32", float, __OM_1)
__OM_FROM_OCML(__powf, "__ocml_pow_f32", float, __OM_2)
__OM_INTRINSIC float __log2f(float __a) { return __builtin_amdgcn_logf(__a); }
__OM_INTRINSIC float __expf(float __a) { return __builtin_amdgcn_exp2f(__a * 1.442695041f); }
__OM_INTRINSIC float __exp10f(float __a) { return __builtin_amdgcn_exp2f(__a * 3.321928095f); }
__OM_INTRINSIC float __tanf(float __a) { return __sinf(__a) * __builtin_amdgcn_rcpf(__cosf(__a)); }
__OM_INTRINSIC void __sincosf(float __a, float *__b, float *__c) { *__b = __sinf(__a); *__c = __cosf(__a); }
__OM_INTRINSIC float __fdividef(float __a, float __b) { return __a / __b; }
__OM_INTRINSIC float __saturatef(float __a) { return __a > 1 ? 1 : __a > 0 ? __a : 0; }
__OM_INTRINSIC float __frsqrt_rn(float __a) { return __om_rsqrt_f32(__om_pin_f32(__a)); }

#ifdef __OM_KERNELS
#define __OM_TRUTH bool
#else
#define __OM_TRUTH int
#endif
#define __OM_CLASS_TEST(__name, __builtin)                                     \
  __OM_INTRINSIC __OM_TRUTH __name(double __a) { return __builtin(__a); }      \
  __OM_INTRINSIC __OM_TRUTH __name##f(float __a) { return __builtin(__a); }
__OM_CLASS_TEST(__finite, __builtin_isfinite)
__OM_CLASS_TEST(__isinf, __builtin_isinf)
__OM_CLASS_TEST(__isnan, __builtin_isnan)
__OM_CLASS_TEST(__signbit, __builtin_signbit)

/* Rounding to nearest is what the primitives do, and they never fuse. Programs
 * have had to define the other roundings themselves, so those yield to the
 * user's: a function by being the worst match, a macro by the parentheses. */
#define __OM_TAKE(__type, __name) __OM_WORST(__type) __name
#define __OM_TAKEN(__pin, __name) __pin(__OM_FROM_WORST(__name))
#define __OM_DIRECTED(__name, __way, __op, __real, __w, __operands)                       \
  __DEVICE__ __OM_DEVICE_SIDE __OM_OVERLOADABLE __real (__name)(__operands(__OM_TAKE, __real)) \
  __OM_DEVICE_BODY(__om_directed_##__op##_f##__w(__way, __operands(__OM_TAKEN, __om_pin_f##__w)))
#define __OM_ROUNDED(__name, __op, __real, __w, __operands)                    \
  __OM_INTRINSIC __real __name##_rn(__operands(__OM_DECLARE, __real)) {        \
    return __om_##__op##_f##__w(__operands(__OM_PASS, __om_pin_f##__w));       \
  }                                                                            \
  __OM_DIRECTED(__name##_ru, __OM_UP, __op, __real, __w, __operands)           \
  __OM_DIRECTED(__name##_rd, __OM_DOWN, __op, __real, __w, __operands)         \
  __OM_DIRECTED(__name##_rz, __OM_TO_ZERO, __op, __real, __w, __operands)
#define __OM_BASIC_OPERATIONS(__p, __fused, __real, __w)                       \
  __OM_ROUNDED(__p##add, add, __real, __w, __OM_2)                             \
  __OM_ROUNDED(__p##sub, sub, __real, __w, __OM_2)                             \
  __OM_ROUNDED(__p##mul, mul, __real, __w, __OM_2)                             \
  __OM_ROUNDED(__p##div, div, __real, __w, __OM_2)                             \
  __OM_ROUNDED(__p##rcp, recip, __real, __w, __OM_1)                           \
  __OM_ROUNDED(__p##sqrt, sqrt, __real, __w, __OM_1)                           \
  __OM_ROUNDED(__fused, fma, __real, __w, __OM_3)
__OM_BASIC_OPERATIONS(__f, __fmaf, float, 32)
__OM_BASIC_OPERATIONS(__d, __fma, double, 64)

#if defined(__cplusplus) && !defined(fma) && !defined(OFFMATH_NO_fma)
__DEVICE__ __OM_DEVICE_SIDE _Float16 fma(_Float16 __a, _Float16 __b, _Float16 __c) {
  return __builtin_fmaf16(__a, __b, __c);
}
#ifdef __OM_KERNELS
namespace std { using ::fma; }
#else
/* As a template, it leaves mixed arguments to the library's overloads. */
namespace std {
template <class __T, __om_if<__is_same(__T, _Float16)> = 0>
__DEVICE__ __T fma(__T __a, __T __b, __T __c) { return __builtin_fmaf16(__a, __b, __c); }
}
#endif
#endif

#if defined(__cplusplus) && !defined(pow) && !defined(OFFMATH_NO_pow)
__OM_DEVICE_SIDE _Float16 __om_ocml_pown(_Float16, int) __asm__("__ocml_pown_f16");
template <class __T, __om_if<__is_same(__T, _Float16)> = 0>
__DEVICE__ __OM_DEVICE_SIDE __T pow(__T __x, int __n) { return __om_ocml_pown(__x, __n); }
namespace std { using ::pow; }
#endif
/* clang-format on */

#include "../../target/end_shims.h"

#endif
