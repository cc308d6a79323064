/* The shims: __om_shim_exp is the vendor's exp or calls the portable one, as
 * the table and the backend decide. Every spelling of a name ends in its shim.
 * Each shims.h in generated/ calls one of the two macros below for each
 * function.
 */
#ifndef __OM_SHIMS_DISPATCH_H
#define __OM_SHIMS_DISPATCH_H

#include "../target/offload.h"
#include "lazy.h"

/* A vendor's symbol is declared under a private name, so that the user may
 * declare it too, and the compiler does not take it for a builtin. Each vendor
 * defines __OM_VENDOR_SHIM(shim, result, parameters, C name, libdevice's,
 * ocml's), and the flags under which the table uses it. */
#if defined(OFFMATH_PORTABLE) || !defined(__OM_DEVICE_PASS)
#elif defined(__OM_NVPTX)
#include "../vendor/libdevice.h"
#elif defined(__OM_AMDGCN)
#include "../vendor/ocml.h"
#else
#include "../vendor/libm.h"
#endif

/* The functions that write through a pointer, unless the vendor adapts them.
 * They are given their real type, in place of the result's. */
#ifndef __OM_VENDOR_SHIM_r_rI
#define __OM_VENDOR_SHIM_r_rI __OM_VENDOR_SHIM
#define __OM_VENDOR_SHIM_r_rR __OM_VENDOR_SHIM
#define __OM_VENDOR_SHIM_r_rrI __OM_VENDOR_SHIM
#define __OM_VENDOR_SHIM_v_rRR(__shim, __real, ...)                            \
  __OM_VENDOR_SHIM(__shim, void, __VA_ARGS__)
#endif

#define __OM_PORTABLE_SHIM(__shim, __result, __parameters, __w, __stem,        \
                           __arguments, __convert)                             \
  __OM_LAZY_##__w __DEVICE__ __OM_BOTH_SIDES __result __shim __parameters {    \
    return __convert(__OM_LAZY_CORE(__stem, __w) __arguments);                 \
  }
/* Each real argument is pinned, or the caller's last product could fuse with
 * our first sum. */
#define __OM_PIN(__x, __w) __OM_LAZY_CORE(__om_pin_f, __w)(__x)

#endif
