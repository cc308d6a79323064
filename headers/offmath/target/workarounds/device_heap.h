/* Needed by Clang 19 and 22, under OpenMP.
 *
 * Clang puts on the GPU's small heap every variable that might be shared with
 * another thread: whatever a call receives as an lvalue, and any array that
 * decays. Only optimisation takes it off again, so at -O0 a few thousand
 * threads would exhaust the heap. These macros keep our variables from looking
 * so.
 */
#ifndef __OM_TARGET_WORKAROUNDS_DEVICE_HEAP_H
#define __OM_TARGET_WORKAROUNDS_DEVICE_HEAP_H

#include "../compiler.h"

/* A local struct, on either side of an assignment, which in C++ is a call. */
#if defined(__OM_CLANG) && defined(_OPENMP) && defined(__cplusplus) &&         \
    __cplusplus >= 201103L
#define __OM_LOCAL(__x) static_cast<decltype(__x) &&>(__x)
#else
#define __OM_LOCAL(__x) __x
#endif

/* A variable that picks a row of a table. */
#define __OM_ROW(__i) ((__i) + 0)

/* Returns function(n, (type[]){a, b, c, d}). */
#if defined(__OM_CLANG) && defined(_OPENMP)
#define __OM_RETURN_OF_ARRAY(__type, __function, __n, __a, __b, __c, __d)      \
  return __function(__n, __extension__(const __type[]){__a, __b, __c, __d})
#else
#define __OM_RETURN_OF_ARRAY(__type, __function, __n, __a, __b, __c, __d)      \
  const __type __array[] = {__a, __b, __c, __d};                               \
  return __function(__n, __array)
#endif

/* Follows the declaration of a static array inside a function, whose size would
 * otherwise be reserved at each call. */
#if defined(__OM_OPENMP_ONLY) && !defined(__OPTIMIZE__) &&                     \
    (defined(__OM_NVPTX) || defined(__OM_AMDGCN))
#define __OM_GATHER_PRAGMA(__text) _Pragma(#__text)
#define __OM_GATHER_END(__name) __OM_GATHER_PRAGMA(omp declare target(__name))
#else
#define __OM_GATHER_END(__name)
#endif

#endif
