/* The vendors' fdivide and fdividef: a plain quotient, which -ffast-math may
 * make approximate like any other.
 */
#ifndef __OM_SHIMS_FDIVIDE_H
#define __OM_SHIMS_FDIVIDE_H

#include "names.h"

#include "begin.h"

#define __OM_QUOTIENT(__name, __shim, __real)                                  \
  __DEVICE__ __OM_BOTH_SIDES __real __shim(__real __a, __real __b) {           \
    return __a / __b;                                                          \
  }                                                                            \
  __OM_YIELDING(__name, __shim, , __real, (__real __a, __real __b),            \
                (__a, __b),                                                    \
                (__om_worst_##__real __a, __om_worst_##__real __b),            \
                (__OM_FROM_WORST(__a), __OM_FROM_WORST(__b)))
#ifndef __OM_TAKEN_fdivide
__OM_QUOTIENT(fdivide, __om_shim_fdivide, double)
#endif
#ifndef __OM_TAKEN_fdividef
__OM_QUOTIENT(fdividef, __om_shim_fdividef, float)
#endif

#include "end.h"

#endif
