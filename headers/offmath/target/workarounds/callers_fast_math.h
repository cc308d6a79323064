/* Needed by Clang 19, for NVIDIA under -ffast-math.
 *
 * There a mark on the whole function makes its divisions approximate. A pragma
 * in any function that is inlined clears the mark, and slows the caller's own
 * code. NVIDIA's builtin needs no pragma. The portable backend keeps it, since
 * the mark also lets the back end rewrite a multiply-add with a constant.
 */
#ifndef __OM_TARGET_WORKAROUNDS_CALLERS_FAST_MATH_H
#define __OM_TARGET_WORKAROUNDS_CALLERS_FAST_MATH_H

#include "../compiler.h"

#if defined(__OM_NVPTX) && defined(__OM_CLANG) && __clang_major__ < 22 &&      \
    defined(__FAST_MATH__) && !defined(OFFMATH_PORTABLE)
#define __OM_NO_REASSOCIATION
#define __OM_GPU_FMA __OM_PICK(__nvvm_fma_rn_f, __nvvm_fma_rn_d)
#else
#define __OM_NO_REASSOCIATION _Pragma("clang fp reassociate(off)")
#define __OM_GPU_FMA __builtin_elementwise_fma
#endif

#endif
