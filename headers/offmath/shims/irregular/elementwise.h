/* __builtin_elementwise_exp and its kind, which a GPU's back end cannot lower.
 * Each lane goes to the shim, and a scalar counts as one lane.
 *
 * __OM_ELEMENTWISE(builtin, 1 or 2, float shim, double shim, operands...)
 *
 * The builtin still checks the operands and gives the type, and it serves long
 * double, which only a CPU has.
 */
#ifndef __OM_SHIMS_IRREGULAR_ELEMENTWISE_H
#define __OM_SHIMS_IRREGULAR_ELEMENTWISE_H

#include "../../target/offload.h"

/* clang-format off */
#define __OM_LANE_1(__shim, __real) __shim((__real)__x[__i])
#define __OM_LANE_2(__shim, __real) __shim((__real)__x[__i], (__real)__y[__i])

/* Replaces __first with the result. Class 8 is that of a real scalar. */
#define __OM_EACH_LANE(__count, __in_float, __in_double, __first, __second)    \
  typedef __typeof__(__builtin_choose_expr(                                    \
      __builtin_classify_type(__first) == 8, &__first, __first)[0]) __om_lane; \
  typedef __om_lane __om_lanes __attribute__((__vector_size__(sizeof __first))); \
  __om_lanes __x = __builtin_bit_cast(__om_lanes, __first);                    \
  __attribute__((__unused__))                                                  \
  const __om_lanes __y = __builtin_bit_cast(__om_lanes, __second);             \
  for (unsigned __i = 0; __i < sizeof __x / sizeof(__om_lane); ++__i)          \
    __x[__i] = sizeof(__om_lane) > 4                                           \
                   ? (__om_lane)__OM_LANE_##__count(__in_double, double)       \
                   : (__om_lane)__OM_LANE_##__count(__in_float, float);        \
  __first = __builtin_bit_cast(__typeof__(__first), __x)

#ifdef __cplusplus
/* A function, so that it may stand outside one. */
#include "../../target/begin_shims.h"
template <float __in_float(float), double __in_double(double), class __V>
__OM_SHIM __V __om_each_lane(__V __a) {
  __OM_EACH_LANE(1, __in_float, __in_double, __a, __a);
  return __a;
}
template <float __in_float(float, float), double __in_double(double, double), class __V>
__OM_SHIM __V __om_each_lane(__V __a, __V __b) {
  __OM_EACH_LANE(2, __in_float, __in_double, __a, __b);
  return __a;
}
#include "../../target/end_shims.h"
#define __OM_BY_LANES(__builtin, __count, __in_float, __in_double, ...)        \
  __om_each_lane<__in_float, __in_double, decltype(__builtin(__VA_ARGS__))>(__VA_ARGS__)
#else
/* The structure parts the operands, which may have commas of their own. */
#define __OM_FIELDS_1 __a
#define __OM_FIELDS_2 __a, __b
#define __OM_LAST_1 __a
#define __OM_LAST_2 __b
#define __OM_BY_LANES(__builtin, __count, __in_float, __in_double, ...)        \
  ({                                                                           \
    struct {                                                                   \
      __typeof_unqual__(__builtin(__VA_ARGS__)) __OM_FIELDS_##__count;         \
    } __om_operands = {__VA_ARGS__};                                           \
    __OM_EACH_LANE(__count, __in_float, __in_double, __om_operands.__a, __om_operands.__OM_LAST_##__count); \
    __om_operands.__a;                                                         \
  })
#endif

#define __OM_ELEMENTWISE(__builtin, __count, __in_float, __in_double, ...)     \
  (__extension__ _Generic(__builtin(__VA_ARGS__),                              \
      long double: __builtin(__VA_ARGS__),                                     \
      default: __OM_BY_LANES(__builtin, __count, __in_float, __in_double, __VA_ARGS__)))
/* clang-format on */

#endif
