/* Publishes one of C23's f16 names, on the host too. A function of that name
 * from the user or from the C library wins.
 *
 * __OM_F16_NAME _Float16 expf16(__OM_F16_REAL __a) { ... }
 */
#ifndef __OM_SHIMS_HALF_F16_NAME_H
#define __OM_SHIMS_HALF_F16_NAME_H

#include "../../target/libc.h"
#include "irregular.h"

#if __OM_EXTENDS || defined(__STDC_WANT_IEC_60559_TYPES_EXT__)
#define __OM_WANTS_F16 1
#endif

/* The C library's are not on OpenMP's devices, so there ours are preferred. */
#if (__HAVE_FLOAT16 + 0) && defined(__OM_DEVICE_PASS) && !defined(__OM_KERNELS)
#ifdef __cplusplus
typedef float __om_float;
#endif
#define __OM_F16_NAME __OM_SHIM __OM_PREFERRED
#elif defined(__cplusplus)
#define __OM_F16_NAME __OM_LAZY
#else
/* See publish/worst_match.h. */
#define __OM_F16_NAME __OM_SHIM __OM_OVERLOADABLE
#define __OM_F16_REAL _Float16 _Complex
#define __OM_F16_COMPLEX float _Complex
#define __OM_F16_TEXT const void *
#endif

#ifndef __OM_F16_REAL
#define __OM_F16_REAL _Float16
#define __OM_F16_COMPLEX _Float16 _Complex
#define __OM_F16_TEXT const char *
#endif

#endif
