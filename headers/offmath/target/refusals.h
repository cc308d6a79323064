/* The settings under which the results would be wrong, and are errors. */
#ifndef __OM_TARGET_REFUSALS_H
#define __OM_TARGET_REFUSALS_H

#include "attributes.h"

#if !defined(__OM_OPENCL) && !defined(__OM_NVPTX) && !defined(__OM_AMDGCN) &&  \
    !defined(__OM_SSE2) && !defined(__OM_OTHER_DEVICE)
#if defined(__i386__) || (defined(__x86_64__) && defined(__GNUC__)) ||         \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error                                                                         \
    "offmath cannot use x87 arithmetic, which rounds twice: compile for SSE2 (-msse2 -mfpmath=sse)"
#endif
#endif

#if defined(__OM_SOFTWARE) && (defined(_M_FP_FAST) || defined(_M_FP_CONTRACT))
#error "offmath needs each operation rounded: remove /fp:fast and /fp:contract"
#endif

#if defined(__OM_GCC) && defined(__STRICT_ANSI__) && defined(__cplusplus) &&   \
    __cplusplus < 201703L
#error                                                                         \
    "offmath needs hexadecimal floating literals: with GCC, use -std=c++17 or -std=gnu++11"
#endif

/* Nothing keeps AMD's division and square root exact under these flags. */
#if defined(__OM_AMDGCN) && defined(__OM_CLANG) && defined(OFFMATH_PORTABLE)
#ifdef __FAST_MATH__
#error                                                                         \
    "offmath: -ffast-math makes division and square roots approximate on AMD GPUs: remove it or -DOFFMATH_PORTABLE"
#else
/* -fapprox-func and the like define no macro, but Clang rejects this pragma
 * under them, and quotes its line. */
/* clang-format off */
__OM_FN void __om_refuse_approximations(void) {
#pragma clang fp eval_method(source) /* offmath: on AMD GPUs, remove that option or -DOFFMATH_PORTABLE */
}
/* clang-format on */
#endif
#endif

/* The same for -cl-unsafe-math-optimizations. -cl-fast-relaxed-math does define
 * a macro, by which arithmetic.h defends itself. */
#if defined(__OM_OPENCL) && defined(__clang__) &&                              \
    !defined(__FAST_RELAXED_MATH__)
#if __clang_major__ >= 15
/* clang-format off */
__OM_FN void __om_refuse_reassociation(void) {
#pragma clang fp eval_method(source) /* offmath: replace -cl-unsafe-math-optimizations by -cl-fast-relaxed-math, or remove it */
}
/* clang-format on */
#endif
#endif

#ifndef OFFMATH_NO_DOUBLE
/* -cl-single-precision-constant would round the double coefficients to float.
 * Beside it, use -DOFFMATH_NO_DOUBLE. */
typedef char __om_refuse_single_precision_constants[sizeof 1.0 == 8 ? 1 : -1];
#endif

#endif
