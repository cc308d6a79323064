/* Whether the layer is active in this compile, and in which mode and pass.
 * Without offloading, this file defines nothing, not even a guard. It never
 * declares anything, so that `module;` may follow it.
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

#include "compiler.h"

#if defined(OFFMATH_CORRECTLY_ROUNDED) && !defined(OFFMATH_PORTABLE)
#define OFFMATH_PORTABLE 1
#endif

#if defined(__OM_REFUSED)
/* Said once already. */
#elif defined(__OM_OTHER_DEVICE)
/* Clang's own headers serve. */
#elif defined(OFFMATH_VENDOR) && defined(OFFMATH_CORRECTLY_ROUNDED)
#error                                                                         \
    "offmath: OFFMATH_VENDOR and OFFMATH_CORRECTLY_ROUNDED are both defined; choose one backend"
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
#include "attributes.h"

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

/* Library functions can be renamed in any pass but one that has two sides. */
#if defined(__OM_SHIM_PASS) &&                                                 \
    !(defined(__OM_KERNELS) && defined(__OM_DEVICE_PASS))
#define __OM_RENAMING_PASS 1
#endif

#ifdef __OM_KERNELS
#define __OM_DEVICE_SIDE __attribute__((device))
#define __OM_HOST_SIDE __attribute__((host))
#else
#define __OM_DEVICE_SIDE
#define __OM_HOST_SIDE
#endif

/* A function that every spelling of a name ends in. */
#define __OM_SHIM __DEVICE__ __OM_BOTH_SIDES

/* On a published function that touches no memory. Equal calls then merge whole,
 * before they are inlined. Afterwards each would keep its branches, and the
 * registers that its rare path reads. Clang takes a call in device code for an
 * exchange between threads, which merges only within a block, unless it can be
 * told otherwise. A renamed function has the library's attributes instead. */
#if defined(OFFMATH_VENDOR) || !(defined(__OM_NVPTX) || defined(__OM_AMDGCN))
#define __OM_MERGES
#elif defined(__OM_ASM_CAN_MOVE)
#define __OM_MERGES __attribute__((__const__, __noconvergent__))
#else
#define __OM_MERGES __attribute__((__const__))
#endif

/* The body of a function of one side. Each pass of CUDA and HIP checks both
 * sides but emits only its own, so the other needs no body, and no shim. */
#define __OM_BODY_OF(__call)                                                   \
  {                                                                            \
    return __call;                                                             \
  }
#define __OM_NO_BODY(__call) ;
#if defined(__OM_KERNELS) && defined(__OM_DEVICE_PASS)
#define __OM_DEVICE_BODY __OM_BODY_OF
#define __OM_HOST_BODY __OM_NO_BODY
#define __OM_THIS_SIDE __OM_DEVICE_SIDE
#else
#define __OM_DEVICE_BODY __OM_NO_BODY
#define __OM_HOST_BODY __OM_BODY_OF
#define __OM_THIS_SIDE __OM_HOST_SIDE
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

/* Calls of the C function __name, and its address, go to the symbol __symbol.
 * The pragma declares nothing. Under OpenMP it must precede the declaration.
 * A renamed function is no longer expanded to an intrinsic. */
#define __OM_PRAGMA(__text) _Pragma(#__text)
#define __OM_REDIRECT_SYMBOL(__name, __symbol)                                 \
  __OM_PRAGMA(redefine_extname __name __symbol)

#endif

#ifndef __OM_ACTIVE
#define __OM_REFUSED
#endif
#endif
