/* Double constants that fill both of their words.
 *
 * An NVIDIA instruction holds only the high word of a double, and from sm_90 on
 * ptxas spends two more instructions on each use of any other literal. A load
 * from constant memory takes one, and leaves a loop. So each file of
 * coefficients keeps such constants in a pool as well.
 *
 * __OM_POOL(pool, hash, literals...)  defines it. All files of a program share
 *                                     one symbol, named by its contents' hash.
 * __OM_WIDE(pool, index, literal)     is one constant, inside a function.
 * __OM_FOLDS_WITH(x);                 gives the rest of a function the literals
 *                                     where x is known, so that a call folds.
 */
#ifndef __OM_TARGET_CONSTANT_H
#define __OM_TARGET_CONSTANT_H

#include "known.h"
#include "types.h"
#include "workarounds/constant_arrays.h"

#if defined(__OM_NVPTX) && defined(__OM_CLANG) && defined(__OPTIMIZE__) &&     \
    __CUDA_ARCH__ >= 900 && !defined(OFFMATH_NO_CONSTANT_MEMORY)

/* A pool is not const, or the optimiser would turn loads back into literals. */
#ifdef __CUDA__
/* Clang would keep an unused one that a function for both sides names. */
#define __OM_POOL(__pool, __hash, ...)                                         \
  inline __attribute__((constant)) double __pool##_stored[] __asm__(           \
      #__pool "_" __hash) = {__VA_ARGS__};                                     \
  static __attribute__((device, __always_inline__, __unused__)) double __pool( \
      int __i) {                                                               \
    return __pool##_stored[__i];                                               \
  }                                                                            \
  struct __om_takes_the_semicolon
#define __OM_POOLED(__pool, __index) __pool(__index)
#else
#define __OM_POOL(__pool, __hash, ...)                                         \
  _Pragma("omp begin declare target device_type(nohost)") __attribute__((      \
      __weak__, __address_space__(4), __visibility__("hidden")))               \
  __OM_ESCAPES double __pool[] __asm__(#__pool "_" __hash) = {__VA_ARGS__};    \
  _Pragma("omp end declare target") struct __om_takes_the_semicolon
#define __OM_POOLED(__pool, __index) __pool[__index]
#endif

enum { __om_folds = 0 };
#define __OM_FOLDS_WITH(__x)                                                   \
  __attribute__((__unused__)) int __om_folds = __OM_KNOWN(__x)
#define __OM_WIDE(__pool, __index, __literal)                                  \
  (__om_folds ? __literal : __OM_POOLED(__pool, __index))

#else
#define __OM_FOLDS_WITH(__x) (void)0
#define __OM_WIDE(__pool, __index, __literal) __literal
#endif

#endif
