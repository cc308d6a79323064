/* Which compiler and chip this pass is for, and how that compiler spells
 * attributes, integer types and constant storage.
 */
#ifndef __OM_TARGET_COMPILER_H
#define __OM_TARGET_COMPILER_H

/* OpenCL hides the chip. CUDA and HIP define both sides' architecture macros in
 * both passes. */
#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_VERSION__)
#define __OM_OPENCL 1
#elif defined(__CUDA_ARCH__) || (defined(__NVPTX__) && !defined(__CUDA__))
#define __OM_NVPTX 1
#elif defined(__AMDGCN__) &&                                                   \
    (!defined(__HIP__) || defined(__HIP_DEVICE_COMPILE__))
#define __OM_AMDGCN 1
#elif defined(__SSE2_MATH__) && (defined(__GNUC__) || defined(__clang__))
#define __OM_SSE2 1
#elif defined(__i386__) || (defined(__x86_64__) && defined(__GNUC__)) ||       \
    (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error                                                                         \
    "offmath cannot use x87 arithmetic, which rounds twice: compile for SSE2 (-msse2 -mfpmath=sse)"
#endif

#if defined(__OM_OPENCL)
#elif (defined(__NVCC__) && defined(__CUDACC__)) || defined(__CUDACC_RTC__)
#define __OM_NVCC 1
#if !defined(__CUDA_ARCH__) && !defined(__GNUC__)
#define __OM_SOFTWARE 1
#endif
#elif defined(__clang__)
#define __OM_CLANG 1
#elif defined(__GNUC__) && !defined(__TINYC__)
#define __OM_GCC 1
#else
#define __OM_SOFTWARE 1
#endif

/* Inline PTX, for NVRTC and for nvcc over MSVC. */
#if defined(__OM_NVCC) && !defined(__GNUC__)
#define __asm__ asm
#endif

#if defined(__OM_SOFTWARE) && (defined(_M_FP_FAST) || defined(_M_FP_CONTRACT))
#error "offmath needs each operation rounded: remove /fp:fast and /fp:contract"
#endif

#if defined(__OM_GCC) && defined(__STRICT_ANSI__) && defined(__cplusplus) &&   \
    __cplusplus < 201703L
#error                                                                         \
    "offmath needs hexadecimal floating literals: with GCC, use -std=c++17 or -std=gnu++11"
#endif

#if defined(__OM_NVCC)
#define __OM_BOTH_SIDES __host__ __device__
#elif defined(__CUDA__) || defined(__HIP__)
/* CUDA's headers take the reserved spellings of these and of noinline. */
#define __OM_BOTH_SIDES __attribute__((host, device))
#else
#define __OM_BOTH_SIDES
#endif

/* __OM_FN       a function on a typical path: inlined.
 * __OM_OUTLINE  a large function: one copy, unless calls are costly.
 * __OM_COLD     a rare path: one copy, laid out away from its callers.
 * The last two take no structure, which a GPU would pass in local memory.
 * All may go unused, also in a header that is pasted into the main file. */
#if defined(__OM_CLANG) || defined(__OM_GCC) ||                                \
    (defined(__OM_NVCC) && defined(__GNUC__))
#ifdef __OPTIMIZE__
#define __OM_FN                                                                \
  static __inline__ __OM_BOTH_SIDES                                            \
      __attribute__((__always_inline__, __unused__))
#else
/* Forced inlining at -O0 would only multiply the code. */
#define __OM_FN static __inline__ __OM_BOTH_SIDES __attribute__((__unused__))
#endif
#if defined(__OM_GCC) && !defined(__OPTIMIZE__)
/* There GCC emits even an unused function, unless it is inline. */
#define __OM_CALLED __OM_FN
#else
#define __OM_CALLED static __OM_BOTH_SIDES __attribute__((noinline, __unused__))
#endif
#if defined(__OM_NVPTX) && defined(_OPENMP) && !defined(__CUDACC__) &&         \
    !defined(__CUDA__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
/* Under OpenMP ptxas compiles each function alone, so a large one would save
 * registers in local memory at every call, and its caller reserve more. */
#define __OM_OUTLINE __OM_FN
#else
#define __OM_OUTLINE __OM_CALLED
#endif
#define __OM_COLD __OM_CALLED __attribute__((__cold__))
#define __OM_LIKELY(__condition) __builtin_expect(!!(__condition), 1)
#elif defined(__OM_OPENCL)
#define __OM_FN static inline __attribute__((__unused__))
#define __OM_OUTLINE static __attribute__((noinline, __unused__))
#define __OM_COLD __OM_OUTLINE
#define __OM_LIKELY(__condition) (__condition)
#else
#define __OM_FN static inline __OM_BOTH_SIDES
#define __OM_OUTLINE __OM_FN
#define __OM_COLD __OM_FN
#define __OM_LIKELY(__condition) (__condition)
#endif
#define __OM_UNLIKELY(__condition) (!__OM_LIKELY(!(__condition)))

/* Before a loop that would take many more of a GPU's registers if unrolled. */
#if defined(__OM_NVPTX) && defined(__OM_CLANG)
#define __OM_ROLLED _Pragma("nounroll")
#else
#define __OM_ROLLED
#endif

/* The storage of a constant at file scope. */
#if defined(__OM_OPENCL)
#define __OM_CONSTANT static __attribute__((__unused__)) __constant
#elif defined(__CUDA_ARCH__) && defined(__OM_NVCC)
#define __OM_CONSTANT static __device__ const
#elif defined(__OM_CLANG) || defined(__OM_GCC)
#define __OM_CONSTANT static __attribute__((__unused__)) const
#else
#define __OM_CONSTANT static const
#endif

/* __OM_TABLE(type, name, row){...} is a constant array, in which `row` is any
 * further dimension, and __OM_READ(name)[i] is an element.
 *
 * OpenMP's device pass emits a named array only if it is declared target, and
 * then even where it is unused; a compound literal, just where it is read. And
 * where an index has a few possible values, Clang 19's OpenMP optimiser reads
 * the lowest for them all, unless the array's address has escaped. */
#define __OM_STORED(__name) __name##_stored
#if defined(__OM_CLANG) && defined(_OPENMP) && !defined(__CUDA__) &&           \
    !defined(__HIP__)
#define __OM_ESCAPES __attribute__((__used__))
#define __OM_TABLE(__type, __name, __row)                                      \
  __OM_CONSTANT __type(*const __OM_STORED(__name)) __row =                     \
      __extension__(const __type[] __row)
#define __OM_READ(__name)                                                      \
  (__extension__({                                                             \
    static const void *const __OM_ESCAPES __address = __OM_STORED(__name);     \
    __OM_STORED(__name);                                                       \
  }))
#else
#define __OM_ESCAPES
#define __OM_TABLE(__type, __name, __row)                                      \
  __OM_CONSTANT __type __OM_STORED(__name)[] __row =
#define __OM_READ(__name) __OM_STORED(__name)
#endif

/* A local struct, on either side of an assignment. In C++ that is a call, and
 * Clang's OpenMP puts on the GPU's small heap whatever a call receives as an
 * lvalue; only optimisation takes it off again. */
#if defined(__OM_CLANG) && defined(_OPENMP) && defined(__cplusplus) &&         \
    __cplusplus >= 201103L
#define __OM_LOCAL(__x) static_cast<decltype(__x) &&>(__x)
#else
#define __OM_LOCAL(__x) __x
#endif
/* Likewise for a variable that picks a row of a table. */
#define __OM_ROW(__i) ((__i) + 0)
/* And for an array: returns function(n, (type[]){a, b, c, d}). */
#if defined(__OM_CLANG) && defined(_OPENMP)
#define __OM_RETURN_OF_ARRAY(__type, __function, __n, __a, __b, __c, __d)      \
  return __function(__n, __extension__(const __type[]){__a, __b, __c, __d})
#else
#define __OM_RETURN_OF_ARRAY(__type, __function, __n, __a, __b, __c, __d)      \
  const __type __array[] = {__a, __b, __c, __d};                               \
  return __function(__n, __array)
#endif

/* __om_text is the type of a string literal. */
#ifdef __OM_OPENCL
typedef __constant char *__om_text;
typedef long __om_i64;
typedef unsigned long __om_u64;
#else
typedef const char *__om_text;
typedef long long __om_i64;
typedef unsigned long long __om_u64;
#endif
typedef unsigned __om_u32;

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

#if defined(__OM_OPENCL) && !defined(OFFMATH_NO_DOUBLE)
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#else
#define OFFMATH_NO_DOUBLE 1
#endif
#endif

#ifndef OFFMATH_NO_DOUBLE
/* -cl-single-precision-constant would round the double coefficients to float.
 * Beside it, use -DOFFMATH_NO_DOUBLE. */
typedef char __om_refuse_single_precision_constants[sizeof 1.0 == 8 ? 1 : -1];
#endif

#endif
