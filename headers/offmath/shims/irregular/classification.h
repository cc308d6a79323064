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
#include "../../numbers/promotion.h"

#include "../../target/begin_shims.h"

/* libstdc++'s are constexpr and so serve the device already; libc++'s are not.
 * As templates, these yield to any that do. */
#define __OM_CLASSIFIER(__type, __name, __builtin)                             \
  template <class __T, __om_if<__om_width<__T>::__value != 0> = 0>             \
  __DEVICE__ __OM_DEVICE_SIDE constexpr __type __name(__T __x) {               \
    return __builtin(__om_floating<__T>(__x));                                 \
  }                                                                            \
  namespace std {                                                              \
  using ::__name;                                                              \
  }
#define __OM_COMPARISON(__name)                                                \
  template <class __T, class __U,                                              \
            __om_if<__om_promoted<__T, __U>::__value != 0> = 0>                \
  __DEVICE__ __OM_DEVICE_SIDE constexpr bool __name(__T __x, __U __y) {        \
    return __builtin_##__name(__om_floating<__T, __U>(__x),                    \
                              __om_floating<__T, __U>(__y));                   \
  }                                                                            \
  namespace std {                                                              \
  using ::__name;                                                              \
  }

__OM_CLASSIFIER(int, fpclassify, __OM_FPCLASSIFY)
__OM_CLASSIFIER(bool, isfinite, __builtin_isfinite)
__OM_CLASSIFIER(bool, isinf, __builtin_isinf)
__OM_CLASSIFIER(bool, isnan, __builtin_isnan)
__OM_CLASSIFIER(bool, isnormal, __builtin_isnormal)
__OM_CLASSIFIER(bool, signbit, __builtin_signbit)
__OM_COMPARISON(isgreater)
__OM_COMPARISON(isgreaterequal)
__OM_COMPARISON(isless)
__OM_COMPARISON(islessequal)
__OM_COMPARISON(islessgreater)
__OM_COMPARISON(isunordered)

#include "../../target/end_shims.h"
#endif

#endif
