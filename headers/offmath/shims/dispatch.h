/* The shims: __om_shim_exp calls the vendor's exp or the portable one, as the
 * table and the backend decide. Every spelling of a name ends in its shim.
 *
 * Expand rows with __OM_SHIMS between begin.h and end.h.
 */
#ifndef __OM_SHIMS_DISPATCH_H
#define __OM_SHIMS_DISPATCH_H

#include "../target/offload.h"
#include "../target/primitives.h"
#include "select.h"

#if defined(OFFMATH_PORTABLE) || !defined(__OM_DEVICE_PASS)
#define __OM_VENDOR_CHOICE(__in_libm, __on_nvidia, __on_amd) __OM_CHOICE_NONE
#elif defined(__OM_NVPTX)
#include "../target/normal.h"
#include "../vendor/libdevice.h"
#define __OM_QUICK_sqrt __OM_SET
#elif defined(__OM_AMDGCN)
#include "../vendor/ocml.h"
#else
#include "../vendor/libm.h"
#endif

/* A choice in the table maps a width to one of the __OM_USE macros. */
#define __OM_CHOICE_NONE(__w) __OM_USE_PORTABLE
#define __OM_CHOICE_VENDOR(__w) __OM_USE_VENDOR
#ifdef OFFMATH_VENDOR
#define __OM_CHOICE_OURS __OM_CHOICE_VENDOR
#define __OM_CHOICE_OURS64 __OM_CHOICE_VENDOR
#define __OM_CHOICE_OURS32 __OM_CHOICE_VENDOR
#else
#define __OM_CHOICE_OURS __OM_CHOICE_NONE
#define __OM_CHOICE_OURS64(__w)                                                \
  __OM_BY_WIDTH_##__w(__OM_USE_VENDOR, __OM_USE_PORTABLE)
#define __OM_CHOICE_OURS32(__w)                                                \
  __OM_BY_WIDTH_##__w(__OM_USE_PORTABLE, __OM_USE_VENDOR)
#define __OM_BY_WIDTH_32(__f32, __f64) __f32
#define __OM_BY_WIDTH_64(__f32, __f64) __f64
#endif

#define __OM_SHIM_PROTOTYPE(__shim, __sig, __w)                                \
  __DEVICE__ __OM_BOTH_SIDES __OM_PROTOTYPE(__shim, __sig, __OM_PARAMETER, __w)
#ifdef __OM_RENAMING_PASS
/* The label keeps the symbol unmangled, for __OM_RENAME. */
#define __OM_SHIM_HEAD(__shim, __sig, __w)                                     \
  __OM_SHIM_PROTOTYPE(__shim, __sig, __w) __asm__(#__shim);                    \
  __OM_SHIM_PROTOTYPE(__shim, __sig, __w)
#else
#define __OM_SHIM_HEAD __OM_SHIM_PROTOTYPE
#endif

/* The vendor's symbol is declared under a private name, so that the user may
 * declare it too, and the compiler does not take it for a builtin. */
#define __OM_DIRECT_SHIM(__shim, __vendor, __symbol, __sig, __w)               \
  __OM_VENDOR_FUNCTION __OM_PROTOTYPE(__vendor, __sig, __OM_PARAMETER,         \
                                      __w) __asm__(__symbol);                  \
  __OM_SHIM_HEAD(__shim, __sig, __w)                                           \
  __OM_FORWARD(__vendor, __sig, __OM_ARGUMENT, __w)

#define __OM_USE_PORTABLE(__shim, __portable, __sig, __w, __name, __c_name,    \
                          __nv, __ocml)                                        \
  __OM_SHIM_HEAD(__shim, __sig, __w) {                                         \
    __OM_CALL_PORTABLE(__portable, __sig, __w);                                \
  }
#define __OM_USE_VENDOR(__shim, __portable, __sig, __w, __name, __c_name,      \
                        __nv, __ocml)                                          \
  __OM_VENDOR_SHIM(__shim, __shim##_vendor,                                    \
                   __OM_VENDOR_SYMBOL_##__w(__c_name, __nv, __ocml), __sig,    \
                   __w)
#define __OM_USE_APPROXIMATE(__shim, __portable, __sig, __w, __name, __c_name, \
                             __nv, __ocml)                                     \
  __OM_VENDOR_SHIM(__shim, __shim##_vendor, __OM_APPROXIMATE_SYMBOL(__name),   \
                   __sig, __w)

/* Names are pasted or quoted at once, out of reach of the user's macros. */
#define __OM_SHIMS(__name, __namef, __sig, __feature, __nv, __ocml,            \
                   __on_nvidia, __on_amd, __limit)                             \
  __OM_UNLESS(__OM_SKIP_##__feature, __OM_SHIM_PAIR)                           \
  (__OM_VENDOR_CHOICE(__OM_IN_LIBM_##__feature, __OM_CHOICE_##__on_nvidia,     \
                      __OM_CHOICE_##__on_amd),                                 \
   __OM_IF_SET(__OM_APPROXIMATE_##__namef, __OM_CHOICE_APPROXIMATE,            \
               __OM_CHOICE_AS_DOUBLE),                                         \
   (__om_shim_##__name,                                                        \
    __OM_IF_SET(__OM_QUICK_##__name, __om_##__name##_quick_f64,                \
                __om_##__name##_f64),                                          \
    __OM_SIG_##__sig, 64, #__name, #__name, #__nv, #__ocml),                   \
   (__om_shim_##__namef,                                                       \
    __OM_IF_SET(__OM_QUICK_##__name, __om_##__name##_quick_f32,                \
                __om_##__name##_f32),                                          \
    __OM_SIG_##__sig, 32, #__name, #__namef, #__nv, #__ocml))
#define __OM_CHOICE_APPROXIMATE(__choice) __OM_USE_APPROXIMATE
#define __OM_CHOICE_AS_DOUBLE(__choice) __choice(32)
#define __OM_SHIM_PAIR(__choice, __float_choice, __double, __float)            \
  __choice(64) __double __float_choice(__choice) __float

#endif
