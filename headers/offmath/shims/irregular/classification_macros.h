/* C's classification macros, as the compiler's builtins. The library's own may
 * call it, as glibc's do under -Os, or name a long double, as musl's do.
 */
#ifndef __OM_SHIMS_IRREGULAR_CLASSIFICATION_MACROS_H
#define __OM_SHIMS_IRREGULAR_CLASSIFICATION_MACROS_H

#include "../../target/libc.h"

#if defined(__OM_DEVICE_PASS) && defined(fpclassify)
#undef fpclassify
#define fpclassify(__x) __OM_FPCLASSIFY(__x)
#endif

#if __OM_ON_GPU && defined(fpclassify) && !defined(__GLIBC__)
#undef isfinite
#undef isinf
#undef isnan
#undef isnormal
#undef signbit
#undef isgreater
#undef isgreaterequal
#undef isless
#undef islessequal
#undef islessgreater
#undef isunordered
#define isfinite(__x) __builtin_isfinite(__x)
#define isinf(__x) __builtin_isinf(__x)
#define isnan(__x) __builtin_isnan(__x)
#define isnormal(__x) __builtin_isnormal(__x)
#define signbit(__x) __builtin_signbit(__x)
#define isgreater(__x, __y) __builtin_isgreater(__x, __y)
#define isgreaterequal(__x, __y) __builtin_isgreaterequal(__x, __y)
#define isless(__x, __y) __builtin_isless(__x, __y)
#define islessequal(__x, __y) __builtin_islessequal(__x, __y)
#define islessgreater(__x, __y) __builtin_islessgreater(__x, __y)
#define isunordered(__x, __y) __builtin_isunordered(__x, __y)
#endif

/* C23's. A macro cannot yield to the user's function, so where the library
 * lacks them, _GNU_SOURCE is not request enough. */
#if __OM_ON_GPU && __OM_STATUS_BFP == __OM_DECLARED
#undef iscanonical
#undef iseqsig
#undef issignaling
#endif
#if __OM_STATUS_BFP == __OM_DECLARED || __OM_IN_C23 ||                         \
    (__OM_STATUS_BFP && defined(__STDC_WANT_IEC_60559_BFP_EXT__))
#if !defined(iscanonical) && !defined(OFFMATH_NO_iscanonical)
#define iscanonical(__x) ((void)(__x), 1)
#endif
#if !defined(iseqsig) && !defined(OFFMATH_NO_iseqsig)
#define iseqsig(__x, __y) ((__x) == (__y))
#endif
#if !defined(issignaling) && !defined(OFFMATH_NO_issignaling)
#define issignaling(__x) __builtin_issignaling(__x)
#endif
#if !defined(issubnormal) && !defined(OFFMATH_NO_issubnormal)
#define issubnormal(__x) __builtin_issubnormal(__x)
#endif
#if !defined(iszero) && !defined(OFFMATH_NO_iszero)
#define iszero(__x) __builtin_iszero(__x)
#endif
#endif

#endif
