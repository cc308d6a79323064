/* Needed by Clang 19 to 23, under OpenMP for AMD.
 *
 * That pass accepts the host's long double, and its back end then crashes. It
 * also compiles host functions, so an error must wait until a call is emitted
 * for the device. Clang defers the errors of inline assembly in that way.
 */
#ifndef __OM_TARGET_WORKAROUNDS_LONG_DOUBLE_ERROR_H
#define __OM_TARGET_WORKAROUNDS_LONG_DOUBLE_ERROR_H

#include "../offload.h"

#define __OM_LONG_DOUBLE_ERROR                                                 \
  "offmath: long double math is not available in device code; convert the "    \
  "arguments to double"

#if defined(__OM_AMDGCN) && !defined(__OM_KERNELS)
/* Clang forgets such an error if host code has reached the function's caller
 * first. Then the back end raises this one. */
__attribute__((__error__(__OM_LONG_DOUBLE_ERROR), __noreturn__,
               __nothrow__)) void
__om_long_double_was_emitted(void);

/* A statement with a bad constraint. Clang quotes it, and names the callers. */
#define __OM_REFUSE_LONG_DOUBLE                                                \
  int __om_none;                                                               \
  __asm__("" : "=!" __OM_LONG_DOUBLE_ERROR(__om_none));                        \
  __om_long_double_was_emitted()
#else
#define __OM_REFUSE_LONG_DOUBLE (void)0
#endif

#endif
