/* isnan, signbit, isless and their kind. Every target lowers the compiler's
 * builtins for these, so the task is only to reach them.
 */
#ifndef __OM_SHIMS_IRREGULAR_CLASSIFICATION_H
#define __OM_SHIMS_IRREGULAR_CLASSIFICATION_H

#include "../publish/inline_body.h"

#define __OM_FPCLASSIFY(__x)                                                   \
  __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO,  \
                       __x)

#ifndef __cplusplus
#include "classification_macros.h"
#endif

#ifdef __OM_KERNELS
#include "../std/kernel_classification.h"
#endif

#include "../../target/begin_shims.h"

#ifdef __OM_KERNELS
__OM_TEST int __om_fpclassify(float __x) { return __OM_FPCLASSIFY(__x); }
__OM_TEST int __om_fpclassify(double __x) { return __OM_FPCLASSIFY(__x); }
#endif

/* Older than C99, and not type-generic. */
#if defined(__GLIBC__) && __OM_STATUS_MISC
#if !defined(isinff) && !defined(OFFMATH_NO_isinff)
__OM_ON_GPUS(isinff, int, (__OM_OPERAND(float) __x),
             __builtin_isinf_sign(__OM_VALUE(__x)))
#endif
#if !defined(isnanf) && !defined(OFFMATH_NO_isnanf)
__OM_ON_GPUS(isnanf, int, (__OM_OPERAND(float) __x),
             __builtin_isnan(__OM_VALUE(__x)))
#endif
#ifndef __cplusplus
__OM_ON_GPUS(isinf, int, (double __x), __builtin_isinf_sign(__x))
__OM_ON_GPUS(isnan, int, (double __x), __builtin_isnan(__x))
#endif
#endif

/* In C++, glibc has C23's as inline functions for the host. */
/* clang-format off */
#if defined(__cplusplus) && __OM_STATUS_BFP == __OM_DECLARED
#ifdef __OM_KERNELS
/* Each takes the number in its own type: widening would quiet a NaN. */
#define __OM_C23_TEST(__type, __name, __answer)                                \
  __OM_TEST __OM_PREFERRED __type (__name)(__om_rather_float __a) { const float __x = __a.__value; return __answer; } \
  __OM_TEST __type (__name)(__om_any<double> __a) { const double __x = __a.__value; return __answer; }
__OM_C23_TEST(int, issignaling, __builtin_issignaling(__x))
__OM_C23_TEST(int, iscanonical, ((void)__x, 1))
__OM_C23_TEST(bool, iszero, __x == 0)
__OM_ON_GPUS(iseqsig, int, (__om_any<double> __x, __om_any<double> __y), __x.__value == __y.__value)
#else
__OM_ON_GPUS(__issignaling, int, (double __x), __builtin_issignaling(__x))
__OM_ON_GPUS(__issignalingf, int, (float __x), __builtin_issignaling(__x))
__OM_ON_GPUS(__iseqsig, int, (double __x, double __y), __x == __y)
__OM_ON_GPUS(__iseqsigf, int, (float __x, float __y), __x == __y)
#endif
#endif
/* clang-format on */

#include "../../target/end_shims.h"

#endif
