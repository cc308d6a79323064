/* The shims of C99 <math.h> and of abs, and their __builtin_ spellings. */
#ifndef __OM_SHIMS_C99_H
#define __OM_SHIMS_C99_H

#include "dispatch.h"

#include "begin.h"

__OM_DECLARE_TARGET
#include "../generated/c99/shims.h"

#define __OM_ABS_SHIM(__shim, __type, __body)                                  \
  __DEVICE__ __OM_BOTH_SIDES __type __shim(__type __n) { return __body(__n); }
#ifdef __OM_ABS_SYMBOL
__OM_VENDOR_FUNCTION int __om_vendor_abs(int) __asm__(__OM_ABS_SYMBOL);
__OM_VENDOR_FUNCTION long long
__om_vendor_llabs(long long) __asm__(__OM_LLABS_SYMBOL);
#else
#define __om_vendor_abs __builtin_abs
#define __om_vendor_llabs __builtin_llabs
#endif
__OM_ABS_SHIM(__om_shim_abs, int, __om_vendor_abs)
__OM_ABS_SHIM(__om_shim_labs, long, (long)__om_vendor_llabs)
__OM_ABS_SHIM(__om_shim_llabs, long long, __om_vendor_llabs)
__OM_END_DECLARE_TARGET

/* Four builtins are constant expressions, and stay so. Every target lowers
 * them itself, so C, which cannot have it both ways, keeps the compiler's. */
#ifdef __cplusplus
#define __OM_FOLDING(__builtin) __om_folding##__builtin
#define __OM_FOLDING_SHIM(__name, __sig, __w)                                  \
  __DEVICE__ __OM_BOTH_SIDES constexpr __OM_PROTOTYPE(                         \
      __om_folding__builtin_##__name, __sig, __OM_PARAMETER, __w) {            \
    return __builtin_is_constant_evaluated()                                   \
               ? __OM_APPLY(__builtin_##__name, __sig, __OM_ARGUMENT, __w)     \
               : __OM_APPLY(__om_shim_##__name, __sig, __OM_ARGUMENT, __w);    \
  }
__OM_FOLDING_SHIM(fabs, __OM_SIG_r_r, 64)
__OM_FOLDING_SHIM(fabsf, __OM_SIG_r_r, 32)
__OM_FOLDING_SHIM(copysign, __OM_SIG_r_rr, 64)
__OM_FOLDING_SHIM(copysignf, __OM_SIG_r_rr, 32)
__OM_FOLDING_SHIM(fmax, __OM_SIG_r_rr, 64)
__OM_FOLDING_SHIM(fmaxf, __OM_SIG_r_rr, 32)
__OM_FOLDING_SHIM(fmin, __OM_SIG_r_rr, 64)
__OM_FOLDING_SHIM(fminf, __OM_SIG_r_rr, 32)
#else
#define __OM_FOLDING(__builtin) __builtin
#endif

#include "end.h"

#include "../generated/c99/builtins.h"

#endif
