/* Gives a GPU a function that the C library has already declared, and that is
 * right as it stands on a CPU. It takes no name that the library has not.
 *
 * __OM_ON_GPUS(div, div_t, (__OM_OPERAND(int) __a), f(__OM_VALUE(__a)))
 *
 * Under OpenMP the function gets an inline body in GNU's sense: it has no
 * symbol, and a C program may still define it. In a kernel it gets a twin that
 * is the worst match, and __OM_ALSO_IN_STD(div) shows that to a library that
 * has not seen it.
 */
#ifndef __OM_SHIMS_PUBLISH_INLINE_BODY_H
#define __OM_SHIMS_PUBLISH_INLINE_BODY_H

#include "../../target/libc.h"
#include "device_twin.h"
#include "worst_match.h"

#ifdef __OM_KERNELS
#define __OM_ALSO_IN_STD(__name)                                               \
  namespace std {                                                              \
  using ::__name;                                                              \
  }
#define __OM_OPERAND __OM_WORST
#define __OM_VALUE __OM_FROM_WORST
#define __OM_ON_GPUS(__name, ...) __OM_DEVICE_TWIN((__name), __VA_ARGS__)
#elif __OM_ON_GPU
#define __OM_OPERAND(__type) __type
#define __OM_VALUE(__name) __name
#ifdef __cplusplus
#define __OM_WITH_C_LINKAGE(...)                                               \
  extern "C" {                                                                 \
  __VA_ARGS__                                                                  \
  }
#else
#define __OM_WITH_C_LINKAGE(...) __VA_ARGS__
#endif
/* clang-format off */
#define __OM_ON_GPUS(__name, __result, __parameters, __call)                   \
  __OM_WITH_C_LINKAGE(                                                         \
      extern __inline__ __attribute__((__gnu_inline__, __always_inline__))     \
      __result (__name) __parameters __OM_LIBC_NOEXCEPT { return __call; })
/* clang-format on */
#else
#define __OM_ON_GPUS(...)
#endif

#ifndef __OM_KERNELS
#define __OM_ALSO_IN_STD(__name)
#endif

#endif
