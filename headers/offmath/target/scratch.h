/* __OM_SCRATCH(type, name, count) declares `name` as the address of `count`
 * objects on the stack. It comes first in its function.
 *
 * OpenMP would put an array on the GPU's heap (see workarounds/device_heap.h),
 * but leaves an alloca alone.
 */
#ifndef __OM_TARGET_SCRATCH_H
#define __OM_TARGET_SCRATCH_H

#include "compiler.h"

#if defined(__OM_CLANG) && defined(_OPENMP) &&                                 \
    (defined(__OM_NVPTX) || defined(__OM_AMDGCN))
#define __OM_SCRATCH(__type, __name, __count)                                  \
  __type *const __name = (__type *)__builtin_alloca(sizeof(__type) * (__count))
#else
#define __OM_SCRATCH(__type, __name, __count) __type __name[__count]
#endif

#endif
