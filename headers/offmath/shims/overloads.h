/* The overloads that C++ adds to a C function: those of a fixed precision, and
 * a template that converts integers and mixed arguments to double.
 *
 * The overloads.h in generated/ call these macros. Their includer defines
 *   __OM_OVERLOAD  as the attributes,
 *   __OM_ON_SIDE   as __OM_ON_HOST or __OM_ON_DEVICE,
 *   __OM_ENCLOSE   as nothing or as __OM_FOR_CALLS_ONLY.
 */
#ifndef __OM_SHIMS_OVERLOADS_H
#define __OM_SHIMS_OVERLOADS_H

#include "names.h"

/* With a further parameter, an overload serves calls but has no usable address.
 */
#define __OM_FOR_CALLS_ONLY(...) (__VA_ARGS__, __om_no_address = {})
extern "C++" struct __om_no_address {};

#define __OM_FIXED_OVERLOAD(__name, __callee, __result, __parameters,          \
                            __arguments)                                       \
  __DEVICE__ __OM_OVERLOAD __result __name __OM_ENCLOSE __parameters {         \
    return __callee __arguments;                                               \
  }

#define __OM_LAZY_OVERLOAD(__name, __callee, __result, __parameters,           \
                           __arguments)                                        \
  __OM_ON_SIDE(__callee##_as_##__name, __OM_OVERLOAD, __name, __callee,        \
               __result, __parameters, __arguments)

/* The template's head comes last, for its commas. */
#define __OM_PROMOTING_OVERLOAD(__name, __callee, __result, __parameters,      \
                                __arguments, ...)                              \
  __VA_ARGS__ __DEVICE__ __OM_OVERLOAD __result __name __OM_ENCLOSE            \
      __parameters {                                                           \
    return __callee __arguments;                                               \
  }

#endif
