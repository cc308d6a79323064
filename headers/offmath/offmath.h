/* The prefixed names: offmath_tgamma, offmath_tgammaf, offmath_cexp and so on,
 * with C's signatures. They are always the portable definitions, on the host
 * and on the device, and need no flag but the path of this folder's parent.
 * docs/other-compilers.md lists the compilers.
 */
#ifndef __OM_OFFMATH_H
#define __OM_OFFMATH_H

#include "complex/type.h"
#include "signatures.h"
#include "target/opencl.h"
#include "version.h"

#include "generated/definitions.h"

/* Tells a header from tools/extract that its names are here already. */
#define __OFFMATH_HAS_ALL

#define __OM_STRUCT_FORM(__type, __w)                                          \
  typedef struct __type {                                                      \
    __OM_REAL_##__w re, im;                                                    \
  } __type, __om_struct_f##__w;                                                \
  __OM_FN __om_complex_f##__w __om_struct_to_core_f##__w(__type __z) {         \
    return __om_make_complex_f##__w(__om_pin_f##__w(__z.re),                   \
                                    __om_pin_f##__w(__z.im));                  \
  }                                                                            \
  __OM_FN __type __om_struct_from_core_f##__w(__om_complex_f##__w __z) {       \
    const __type __result = {__z.__re, __z.__im};                              \
    return __result;                                                           \
  }

#define __OM_KEEP(__code) __code
#define __OM_DROP(__code)

#ifdef OFFMATH_NO_DOUBLE
#define __OM_IF_DOUBLE(__code)
#else
#define __OM_IF_DOUBLE(__code) __code
__OM_STRUCT_FORM(offmath_complex, 64)
#endif
__OM_STRUCT_FORM(offmath_complexf, 32)

#define __OM_PREFIXED_ONE(__name, __portable, __sig, __w)                      \
  __OM_PUBLIC __OM_PROTOTYPE(__name, __sig, __OM_PARAMETER, __w) {             \
    __OM_CALL_PORTABLE(__portable, __sig, __w);                                \
  }

/* __OM_OMIT_IF(flag)(code) is the code, unless the flag is defined as
 * __OM_OMIT, whose parentheses slip in a macro that drops it. OpenCL has no
 * variadic macros to do this more plainly. */
/* clang-format off */
#define __OM_OMIT )(__OM_DROP
/* clang-format on */
#define __OM_OMIT_IF(__flag) __OM_IGNORE_FLAG(__flag)
#define __OM_IGNORE_FLAG(__flag) __OM_KEEP

/* clang-format off */
#ifdef __OM_OPENCL
/* The name without an f takes floats too, as the built-in functions do. nan has
 * no argument to tell by. */
#define __OM_ONLY_DOUBLE_nan __OM_OMIT
#define __OM_IN_OPENCL(__name, __namef, __f32, __sig, __overloads)             \
  __OM_PREFIXED_ONE(__name, __f32, __sig, 32)                                  \
  __OM_IF_DOUBLE(__overloads(__name, double))                                  \
  __overloads(__name, float) __overloads(__namef, float)
#else
#define __OM_IN_OPENCL(__name, __namef, __f32, __sig, __overloads)
#endif

/* The names are pasted at once, so that a user's macro cannot reach them. */
#define __OM_PREFIXED(__name, __namef, __sig, __feature, __nv, __ocml,         \
                      __on_nvidia, __on_amd, __limit)                          \
  __OM_IF_DOUBLE(__OM_PREFIXED_ONE(offmath_##__name, __om_##__name##_f64,      \
                                   __OM_SIG_##__sig, 64))                      \
  __OM_PREFIXED_ONE(offmath_##__namef, __om_##__name##_f32,                    \
                    __OM_SIG_##__sig, 32)                                      \
  __OM_OMIT_IF(__OM_ONLY_DOUBLE_##__name)(                                     \
    __OM_IN_OPENCL(offmath_##__name, offmath_##__namef, __om_##__name##_f32,   \
                   __OM_SIG_##__sig, __OM_OVERLOADS_##__sig))
/* clang-format on */

#define __OM_COMPLEX_FORM __om_struct
#define __OM_C99 __OM_PREFIXED
#define __OM_POSIX __OM_PREFIXED
#define __OM_C23 __OM_PREFIXED
#define __OM_GPU __OM_PREFIXED
#define __OM_COMPLEX __OM_PREFIXED
#define __OM_SPECIAL __OM_PREFIXED
#define __OM_EXTRA __OM_PREFIXED
#include "functions.def"
#undef __OM_COMPLEX_FORM

#endif
