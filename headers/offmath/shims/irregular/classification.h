/* isnan, signbit, isless and their kind. Every target lowers the compiler's
 * builtins for these, so the task is only to reach them.
 */
#ifndef __OM_SHIMS_IRREGULAR_CLASSIFICATION_H
#define __OM_SHIMS_IRREGULAR_CLASSIFICATION_H

#include "../../target/offload.h"

#define __OM_FPCLASSIFY(__x)                                                   \
  __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO,  \
                       __x)

#if !defined(__cplusplus) && defined(__OM_DEVICE_PASS) && defined(fpclassify)
/* Under -Os, glibc's macro calls a library function. */
#undef fpclassify
#define fpclassify(__x) __OM_FPCLASSIFY(__x)
#endif

#ifdef __OM_KERNELS
#include "../std/kernel_classification.h"

#include "../../target/begin_shims.h"

__OM_TEST int __om_fpclassify(float __x) { return __OM_FPCLASSIFY(__x); }
__OM_TEST int __om_fpclassify(double __x) { return __OM_FPCLASSIFY(__x); }

#include "../../target/end_shims.h"
#endif

#endif
