/* The functions that the compiler calls for complex * and /: always for a
 * quotient, and for a product only when its own formula has given NaN.
 */
#ifndef __OM_SHIMS_COMPLEX_BUILTINS_H
#define __OM_SHIMS_COMPLEX_BUILTINS_H

#include "../target/offload.h"
#include "c_complex.h"

#define __OM_CALLS_cdiv_quick
#define __OM_CALLS_cmul_recover
#include "definitions.h"

#include "begin.h"

__OM_DECLARE_TARGET

/* Weak, so that translation units link; inlined, so that each keeps its own
 * backend. On the host they are private, and other files keep libgcc's. */
#ifdef __OM_DEVICE_PASS
#define __OM_LINKAGE                                                           \
  __inline__ __attribute__((__weak__, __always_inline__, __nothrow__))
#else
#define __OM_LINKAGE __DEVICE__
#endif

#define __OM_COMPLEX_BUILTIN(__name, __core, __w)                              \
  __OM_LINKAGE __OM_BOTH_SIDES __om_c_f##__w __om_runtime##__name(             \
      __OM_REAL_##__w, __OM_REAL_##__w, __OM_REAL_##__w,                       \
      __OM_REAL_##__w) __asm__(#__name);                                       \
  __OM_LINKAGE __OM_BOTH_SIDES __om_c_f##__w __om_runtime##__name(             \
      __OM_REAL_##__w __a, __OM_REAL_##__w __b, __OM_REAL_##__w __c,           \
      __OM_REAL_##__w __d) {                                                   \
    return __om_c_from_core_f##__w(__OM_CORE(__core##_f, __w)(                 \
        __om_c_parts_f##__w(__a, __b), __om_c_parts_f##__w(__c, __d)));        \
  }

__OM_COMPLEX_BUILTIN(__muldc3, __om_cmul_recover, 64)
__OM_COMPLEX_BUILTIN(__mulsc3, __om_cmul_recover, 32)
__OM_COMPLEX_BUILTIN(__divdc3, __om_cdiv_quick, 64)
__OM_COMPLEX_BUILTIN(__divsc3, __om_cdiv_quick, 32)

__OM_END_DECLARE_TARGET
#include "end.h"

#endif
