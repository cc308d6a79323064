/* What becomes of each feature in functions.def, given the C library and the
 * user's feature-test macros.
 *
 * __OM_DECLARED  the library declares the names: device code calls our shims
 * __OM_SUPPLIED  it does not: we supply them, on the host too
 * __OM_ABSENT    the names stay free
 */
#ifndef __OM_TARGET_LIBC_H
#define __OM_TARGET_LIBC_H

#include "offload.h"

/* The <math.h> of glibc or musl, about to be read, would begin with it. */
#if __has_include(<bits/wordsize.h>) || __has_include(<bits/alltypes.h>)
#include <features.h>
#endif

#define __OM_ABSENT 0
#define __OM_SUPPLIED 1
#define __OM_DECLARED 2

/* What a function needs to match the library's declaration of it. */
#if defined(__cplusplus) && defined(__GLIBC__)
#define __OM_LIBC_NOEXCEPT noexcept
#else
#define __OM_LIBC_NOEXCEPT
#endif

#ifdef __GLIBC__
#define __OM_GLIBC_MINOR __GLIBC_MINOR__
#else
#define __OM_GLIBC_MINOR 0
#endif

#define __OM_IN_C23 ((__STDC_VERSION__ + 0) > 201710L)

/* C23 asks for all of its names; the earlier specifications, for their own. */
#if defined(_GNU_SOURCE) || defined(_ISOC2X_SOURCE) ||                         \
    defined(_ISOC23_SOURCE) || __OM_IN_C23
#define __OM_WANTS_C23 1
#else
#define __OM_WANTS_C23 0
#endif
#if __OM_WANTS_C23 || defined(__STDC_WANT_IEC_60559_FUNCS_EXT__)
#define __OM_WANTS_FUNCS 1
#else
#define __OM_WANTS_FUNCS 0
#endif

/* Clang's own wrappers give a GPU some names that nobody asked for. */
#if defined(__OM_NVPTX) || defined(__OM_AMDGCN) || defined(__OM_KERNELS)
#define __OM_ON_GPU 1
#else
#define __OM_ON_GPU 0
#endif

#ifdef OFFMATH_NO_EXTENSIONS
#define __OM_EXTENDS 0
#else
#define __OM_EXTENDS 1
#endif
#define __OM_STATUS(__declared, __supplied)                                    \
  ((__declared)                   ? __OM_DECLARED                              \
   : (__supplied) && __OM_EXTENDS ? __OM_SUPPLIED                              \
                                  : __OM_ABSENT)
/* A feature of C23 that glibc has had since version 2.minor. */
#define __OM_SINCE(__minor, __wanted, __anyway)                                \
  ((__wanted) && __OM_GLIBC_MINOR >= (__minor) ? __OM_DECLARED                 \
   : __OM_IN_C23                               ? __OM_SUPPLIED                 \
                 : __OM_STATUS(0, (__wanted) || (__anyway)))

#if defined(__USE_MISC) || defined(_BSD_SOURCE) || defined(_GNU_SOURCE)
#define __OM_STATUS_MISC __OM_STATUS(1, 0)
#else
#define __OM_STATUS_MISC __OM_ABSENT
#endif

#if __OM_STATUS_MISC || defined(_XOPEN_SOURCE)
#define __OM_STATUS_XOPEN __OM_STATUS(1, 0)
#else
#define __OM_STATUS_XOPEN __OM_ABSENT
#endif

#ifdef _GNU_SOURCE
#define __OM_STATUS_SINCOS __OM_STATUS(1, 0)
#define __OM_STATUS_EXP10 __OM_STATUS(1, 0)
#else
#define __OM_STATUS_SINCOS __OM_STATUS(0, __OM_ON_GPU)
#define __OM_STATUS_EXP10 __OM_SINCE(31, __OM_WANTS_FUNCS, __OM_ON_GPU)
#endif

#if defined(_GNU_SOURCE) || defined(__STDC_WANT_IEC_60559_BFP_EXT__)
#define __OM_WANTS_BFP 1
/* C23 has dropped these names, so they are served only where declared. */
#define __OM_STATUS_MAG __OM_STATUS(__OM_GLIBC_MINOR >= 25, 0)
#else
#define __OM_WANTS_BFP __OM_WANTS_C23
#define __OM_STATUS_MAG __OM_ABSENT
#endif
#define __OM_STATUS_BFP __OM_SINCE(25, __OM_WANTS_BFP, 0)
#define __OM_STATUS_NARROW __OM_SINCE(28, __OM_WANTS_BFP, 0)
#define __OM_STATUS_FFMA __OM_SINCE(35, __OM_WANTS_BFP, 0)

/* Annex F's names come only on request, even in C23. */
#if defined(_GNU_SOURCE) || defined(__STDC_WANT_IEC_60559_BFP_EXT__)
#define __OM_STATUS_NANS __OM_SINCE(25, 1, 0)
#elif defined(__STDC_WANT_IEC_60559_EXT__)
#define __OM_STATUS_NANS __OM_SINCE(34, 1, 0)
#else
#define __OM_STATUS_NANS __OM_ABSENT
#endif

/* Before these versions, glibc declares the names with other types. */
#define __OM_RETYPED(__minor, __status)                                        \
  ((__status) == __OM_DECLARED && __OM_GLIBC_MINOR < (__minor) ? __OM_ABSENT   \
                                                               : (__status))
#define __OM_STATUS_ORDER __OM_RETYPED(31, __OM_STATUS_NANS)
#define __OM_STATUS_FROMFP __OM_RETYPED(43, __OM_STATUS_BFP)

#define __OM_STATUS_MINMAX __OM_SINCE(35, __OM_WANTS_C23, 0)
#define __OM_STATUS_M1P1 __OM_SINCE(40, __OM_WANTS_FUNCS, 0)
#define __OM_STATUS_PI __OM_SINCE(41, __OM_WANTS_FUNCS, 0)
#define __OM_STATUS_SINPI __OM_SINCE(41, __OM_WANTS_FUNCS, 1)
#define __OM_STATUS_POWERS __OM_SINCE(42, __OM_WANTS_FUNCS, 0)
#define __OM_STATUS_RSQRT __OM_SINCE(42, __OM_WANTS_FUNCS, 1)
#define __OM_STATUS_GPU __OM_STATUS(0, 1)
/* Too common as names of variables to take from host code. */
#define __OM_STATUS_NORM __OM_STATUS(0, __OM_ON_GPU)

/* In C++, only libstdc++'s GNU modes pass <complex.h> on to the C library. */
#if !defined(__cplusplus) ||                                                   \
    (!defined(__OM_LIBCXX) && !defined(__STRICT_ANSI__))
#define __OM_STATUS_COMPLEX __OM_DECLARED
#else
#define __OM_STATUS_COMPLEX __OM_SUPPLIED
#endif
#ifdef _GNU_SOURCE
#define __OM_STATUS_CLOG10 __OM_STATUS(__OM_STATUS_COMPLEX == __OM_DECLARED, 1)
#else
#define __OM_STATUS_CLOG10 __OM_ABSENT
#endif

/* Whether this pass calls the shims of a feature with that status. */
#ifdef __OM_SHIM_PASS
#define __OM_NEEDS_SHIMS(__status) ((__status) != __OM_ABSENT)
#else
#define __OM_NEEDS_SHIMS(__status) ((__status) == __OM_SUPPLIED)
#endif

/* CUDA overloads most names beyond C99 for float. */
#if defined(__OM_KERNELS) && !defined(__HIP__)
#define __OM_FLOAT_EXTENSIONS 1
#endif

#endif
