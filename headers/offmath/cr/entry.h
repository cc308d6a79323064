/* How a correctly rounded function is put together. Its file defines
 *
 *   __om_cr_NAME_estimate  the fast path of the double: see estimate.h
 *   __om_cr_NAME_rough     the fast path of the float: see rough.h
 *   __om_cr_NAME_slow      the result for any input, to 53 or 24 digits
 *
 * and __OM_CR_UNARY(NAME) or __OM_CR_BINARY(NAME) then defines __om_cr_NAME_f64
 * and __om_cr_NAME_f32. A float tries the portable double before the slow path.
 *
 * The slow paths leave special values, and results far out of range, to the
 * portable definitions.
 */
#ifndef __OM_CR_ENTRY_H
#define __OM_CR_ENTRY_H

#include "../target/compiler.h"

#ifdef OFFMATH_NO_DOUBLE
#error "offmath: the correctly rounded functions need doubles, even in float"
#endif

#include "estimate.h"
#include "rough.h"

#define __OM_CR_ENTRIES(__entry, __stem, __portable, __next, __parameters,     \
                        __arguments)                                           \
  __OM_FN double __entry##_f64(__parameters(double)) {                         \
    const __om_cr_estimate __e = __stem##_estimate(__arguments(double));       \
    if (__OM_LIKELY(__om_cr_is_settled(__e)))                                  \
      return __om_cr_rounded(__e);                                             \
    return __next(__arguments(double), 53);                                    \
  }                                                                            \
  __OM_COLD float __stem##_rare(__parameters(float)) {                         \
    const double __near = __portable(__arguments(double));                     \
    return (float)(__om_cr_portable_is_settled(__near)                         \
                       ? __near                                                \
                       : __stem##_slow(__arguments(double), 24));              \
  }                                                                            \
  __OM_FN float __entry##_f32(__parameters(float)) {                           \
    const __om_cr_rough __rough = __stem##_rough(__arguments(float));          \
    if (__OM_LIKELY(__om_cr_rough_is_settled(__rough)))                        \
      return (float)__rough.__value;                                           \
    return __stem##_rare(__arguments(float));                                  \
  }

#define __OM_CR_TAKES_X(__type) __type __x
#define __OM_CR_PASSES_X(__type) (__type) __x
#define __OM_CR_UNARY(__name)                                                  \
  __OM_CR_ENTRIES(__om_cr_##__name, __om_cr_##__name, __om_##__name##_f64,     \
                  __om_cr_##__name##_slow, __OM_CR_TAKES_X, __OM_CR_PASSES_X)

/* For a double that tries __om_cr_NAME_retry before the slow path. */
#define __OM_CR_UNARY_WITH_RETRY(__name)                                       \
  __OM_CR_ENTRIES(__om_cr_##__name, __om_cr_##__name, __om_##__name##_f64,     \
                  __om_cr_##__name##_retry, __OM_CR_TAKES_X, __OM_CR_PASSES_X)

#define __OM_CR_TAKES_XY(__type) __type __x, __type __y
#define __OM_CR_PASSES_XY(__type) (__type) __x, (__type)__y
#define __OM_CR_BINARY(__name)                                                 \
  __OM_CR_ENTRIES(__om_cr_##__name, __om_cr_##__name, __om_##__name##_f64,     \
                  __om_cr_##__name##_slow, __OM_CR_TAKES_XY,                   \
                  __OM_CR_PASSES_XY)

#endif
