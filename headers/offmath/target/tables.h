/* Storage for constant arrays. */
#ifndef __OM_TARGET_TABLES_H
#define __OM_TARGET_TABLES_H

#include "attributes.h"
#include "workarounds/constant_arrays.h"
#include "workarounds/device_heap.h"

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

/* Under Clang's CUDA a table takes constant memory. All files that one version
 * of offmath has built share it. */
#if !defined(__OM_CLANG) || !defined(__CUDA__) || !defined(__CUDA_ARCH__)
#define __OM_TABLE_STORAGE __OM_CONSTANT
#elif defined(OFFMATH_NO_CONSTANT_MEMORY)
#define __OM_TABLE_STORAGE static __attribute__((device, __unused__))
#elif !defined(OFFMATH_VERSION)
#define __OM_TABLE_STORAGE __OM_CONSTANT
#else
#define __OM_TAG(__version) __attribute__((__abi_tag__("v" #__version)))
#define __OM_VERSION_TAG(__version) __OM_TAG(__version)
#define __OM_TABLE_STORAGE inline __OM_VERSION_TAG(OFFMATH_VERSION) const
#endif

/* __OM_TABLE(type, name, row){...} __OM_TABLE_END; is a constant array, in
 * which `row` is any further dimension, and __OM_READ(name)[i] is an element.
 *
 * OpenMP's device pass emits a named array only if it is declared target, and
 * then even where it is unused; a compound literal, just where it is read. GCC
 * offloads an array unasked only if it is local to a function. */
#define __OM_STORED(__name) __name##_stored
#ifdef __OM_OPENMP_ONLY
#define __OM_TABLE(__type, __name, __row)                                      \
  __OM_CONSTANT __type(*const __OM_STORED(__name)) __row =                     \
      __extension__(const __type[] __row)
#define __OM_READ(__name)                                                      \
  (__extension__({                                                             \
    static const void *const __OM_ESCAPES __address = __OM_STORED(__name);     \
    __OM_STORED(__name);                                                       \
  }))
#define __OM_TABLE_END
#elif defined(__OM_GCC_OFFLOAD)
/* clang-format off */
#define __OM_TABLE(__type, __name, __row)                                      \
  __OM_FN __typeof__(const __type __row) *__OM_STORED(__name)(void) {          \
    __OM_GATHER_TABLE __type __table[] __row =
#define __OM_TABLE_END ; return __table; } struct __om_takes_the_semicolon
/* clang-format on */
#define __OM_READ(__name) __OM_STORED(__name)()
#else
#define __OM_TABLE(__type, __name, __row)                                      \
  __OM_TABLE_STORAGE __type __OM_STORED(__name)[] __row =
#define __OM_TABLE_END
#define __OM_READ(__name) __OM_STORED(__name)
#endif

/* Declares a table that the lanes of a GPU read at different indices, inside
 * the one function that reads it. __OM_GATHER_END follows the declaration.
 *
 * CUDA puts a const array in constant memory, which serves one address at a
 * time. Without const it goes to global memory, and the optimiser still sees
 * that it is read-only. OpenCL has no static locals, and hoists a const one. */
#if defined(__OM_OPENCL)
#define __OM_GATHER_TABLE const
#elif defined(__CUDA_ARCH__)
#define __OM_GATHER_TABLE static
#else
#define __OM_GATHER_TABLE static const __OM_ESCAPES __OM_ROUTINE_DATA
#endif

/* Reads a float or a row of such a table. LLVM gives up on merging two plain
 * loads that are far apart. From Clang 20 on, these builtins are loads marked
 * as invariant, which merge at any distance. */
#if defined(__OM_NVPTX) && defined(__OM_CLANG) && defined(__CUDA__) &&         \
    __clang_major__ >= 20
typedef double __om_two_doubles __attribute__((__ext_vector_type__(2)));
#define __OM_READ_FLOAT(__entry) __nvvm_ldg_f(&__entry)
#define __OM_READ_ROW(__row)                                                   \
  __builtin_bit_cast(__typeof__(__row),                                        \
                     __nvvm_ldg_d2((const __om_two_doubles *)&__row))
#else
#define __OM_READ_FLOAT(__entry) __entry
#define __OM_READ_ROW(__row) __row
#endif

/* On a struct of 16 bytes: lets one instruction load it. */
#if defined(__OM_NVPTX) || defined(__OM_AMDGCN)
#define __OM_GATHER_ROW __attribute__((__aligned__(16)))
#else
#define __OM_GATHER_ROW
#endif

#endif
