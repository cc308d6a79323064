/* The overloads that <cmath> adds to a C function: one for float, and one that
 * converts integers and mixed arguments to double. The includer defines
 * __OM_OVERLOAD as their attributes, and __OM_PARAMETERS as one of the two
 * below.
 */
#ifndef __OM_SHIMS_OVERLOADS_H
#define __OM_SHIMS_OVERLOADS_H

#include "names.h"

/* With a further parameter, an overload serves calls but has no usable address.
 */
#define __OM_AS_THEY_ARE(...) (__VA_ARGS__)
#define __OM_FOR_CALLS_ONLY(...) (__VA_ARGS__, __om_no_address = {})
extern "C++" struct __om_no_address {};

#define __OM_OVERLOAD_HEAD(__name, __sig, __spell, __w)                        \
  __DEVICE__ __OM_OVERLOAD __OM_PROTOTYPE(__name __OM_PARAMETERS, __sig,       \
                                          __spell, __w)

#define __OM_FIXED_OVERLOAD(__name, __callee, __sig, __w)                      \
  __OM_OVERLOAD_HEAD(__name, __sig, __OM_PARAMETER, __w)                       \
  __OM_FORWARD(__callee, __sig, __OM_ARGUMENT, __w)

#define __OM_OVERLOADS(__name, __double, __float, __sig)                       \
  __OM_FIXED_OVERLOAD(__name, __float, __sig, 32)                              \
  __OM_WHEN_PROMOTED_TO(64)                                                    \
  __OM_OVERLOAD_HEAD(__name, __sig, __OM_DEDUCED_PARAMETER, 64)                \
  __OM_FORWARD(__double, __sig, __OM_CAST_ARGUMENT, 64)

/* nan has no real argument to overload on. */
#define __OM_NO_OVERLOADS_r_s __OM_SET

/* For C99 rows. Going through the builtins keeps fabs and its kind constexpr.
 */
#define __OM_CMATH_ROW(__name, __namef, __sig, ...)                            \
  __OM_UNLESS(__OM_TAKEN_##__name,                                             \
              __OM_UNLESS(__OM_NO_OVERLOADS_##__sig, __OM_OVERLOADS))          \
  (__name, __builtin_##__name, __builtin_##__namef, __OM_SIG_##__sig)

#endif
