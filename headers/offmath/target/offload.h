/* Whether the layer is active in this compile, and in which mode and pass.
 * When it is not, this file defines nothing, not even a guard.
 *
 * __OM_ACTIVE       the overlays have work to do
 * __OM_KERNELS      CUDA or HIP: device code needs __device__ overloads
 * __OM_OPENMP_WRAPPERS  otherwise: OpenMP, or a plain file under OFFMATH_HOST
 * __OM_DEVICE_PASS  this pass compiles for a GPU or for OpenMP's host device
 * __OM_SHIM_PASS    the code that this pass emits calls the shims
 */
#if !defined(__OM_ACTIVE) && !defined(__ASSEMBLER__) &&                        \
    !defined(__CLANG_GPU_DISABLE_MATH_WRAPPERS) &&                             \
    (defined(OFFMATH_HOST) ||                                                  \
     (defined(__clang__) && !defined(__NVCC__) &&                              \
      (defined(_OPENMP) || defined(__CUDA__) || defined(__HIP__))))

#if defined(__OM_REFUSED)
/* Said once already. */
#elif defined(OFFMATH_VENDOR) && defined(OFFMATH_PORTABLE)
#error                                                                         \
    "offmath: OFFMATH_VENDOR and OFFMATH_PORTABLE are both defined; choose one backend"
#elif defined(OFFMATH_HOST) && !defined(OFFMATH_PORTABLE)
#error "offmath: OFFMATH_HOST needs OFFMATH_PORTABLE beside it"
#elif !defined(__clang__) || defined(__NVCC__) || __clang_major__ < 19
#error                                                                         \
    "offmath: the standard names need Clang 19 or later; <offmath/offmath.h> works with any compiler"
#elif defined(__cplusplus) && __cplusplus < 201103L
#error "offmath: C++11 or later is needed"
#else
#define __OM_ACTIVE 1

#include "../version.h"
#include "compiler.h"

#if defined(__CUDA__) || defined(__HIP__)
#define __OM_KERNELS 1
#else
#define __OM_OPENMP_WRAPPERS 1
#endif

/* The driver marks the host device's pass in no way, so offmath.cfg does. */
#if defined(__OM_NVPTX) || defined(__OM_AMDGCN) ||                             \
    defined(__OFFMATH_DEVICE_PASS)
#define __OM_DEVICE_PASS 1
#endif

#if defined(__OM_DEVICE_PASS) || defined(OFFMATH_HOST)
#define __OM_SHIM_PASS 1
#endif

#if defined(__OM_DEVICE_PASS) && !defined(__OM_KERNELS)
#define __OM_DECLARE_TARGET _Pragma("omp declare target")
#define __OM_END_DECLARE_TARGET _Pragma("omp end declare target")
#else
#define __OM_DECLARE_TARGET
#define __OM_END_DECLARE_TARGET
#endif

/* Library functions can be renamed in any pass but one that has two sides. */
#if defined(__OM_SHIM_PASS) &&                                                 \
    !(defined(__OM_KERNELS) && defined(__OM_DEVICE_PASS))
#define __OM_RENAMING_PASS 1
#endif

/* A renamed function is mangled differently as a template argument, which may
 * be part of a target region's name. So OpenMP's host pass renames it too, to
 * itself; ELF symbols have no prefix that this would drop. */
#if !defined(__OM_SHIM_PASS) && !defined(__OM_KERNELS) &&                      \
    defined(__cplusplus) && defined(__ELF__)
#define __OM_MIRRORS_RENAMES 1
#endif

#ifdef __OM_KERNELS
#define __OM_DEVICE_SIDE __attribute__((device))
#define __OM_HOST_SIDE __attribute__((host))
#else
#define __OM_DEVICE_SIDE
#define __OM_HOST_SIDE
#endif

#ifdef __cplusplus
#define __OM_VENDOR_FUNCTION                                                   \
  extern "C" __attribute__((__nothrow__)) __OM_BOTH_SIDES
#else
#define __OM_VENDOR_FUNCTION __attribute__((__nothrow__))
#endif

/* Known before any of the library's headers is read. */
#if defined(__cplusplus) && __has_include(<__config_site>)
#define __OM_LIBCXX 1
#endif

/* An overload with this attribute beats one that matches equally well. */
#ifdef __cplusplus
#define __OM_OVERLOADABLE
#else
#define __OM_OVERLOADABLE __attribute__((__overloadable__))
#endif
#define __OM_PREFERRED __OM_OVERLOADABLE __attribute__((__enable_if__(1, "")))

#define __OM_LONG_DOUBLE_ERROR                                                 \
  "offmath: long double math is not available in device code; convert the "    \
  "arguments to double"
/* A statement that is an error only where AMD's OpenMP pass emits it: Clang
 * defers what it has to say of a bad constraint, and then names the callers. */
#if defined(__OM_AMDGCN) && !defined(__OM_KERNELS)
#define __OM_REFUSE_LONG_DOUBLE                                                \
  int __om_none;                                                               \
  __asm__("" : "=!" __OM_LONG_DOUBLE_ERROR(__om_none))
#else
#define __OM_REFUSE_LONG_DOUBLE (void)0
#endif

/* Calls of the C function __name, and its address, go to the symbol __symbol.
 * The pragma declares nothing. Under OpenMP it must precede the declaration.
 * A renamed function is no longer expanded to an intrinsic. */
#define __OM_PRAGMA(__text) _Pragma(#__text)
#define __OM_RENAME(__name, __symbol)                                          \
  __OM_PRAGMA(redefine_extname __name __symbol)

#endif

#ifndef __OM_ACTIVE
#define __OM_REFUSED
#endif
#endif
