/* Gives C++ the address of a name from supply.h, with the signature that C has.
 *
 * __OM_ADDRESS(tanpi, double, (double __a), __om_shim_tanpi(__a))
 *
 * __OM_VENDORS_ADDRESS is for the names that kernels may also pass with no
 * pointer type in sight, as in `auto f = rsqrtf`. After those four arguments it
 * takes a tag that is unique to the overload, and the arguments in __OM_LATE.
 */
#ifndef __OM_SHIMS_PUBLISH_ADDRESS_H
#define __OM_SHIMS_PUBLISH_ADDRESS_H

#include "../../target/offload.h"
#include "../../target/workarounds/call_or_address.h"
#include "worst_match.h"

#ifdef __cplusplus
/* No call can deduce __R, but a pointer that the name is assigned to can. */
#define __OM_ADDRESS(__name, __result, __parameters, __call)                   \
  template <class __R, typename __om_same<__R, __result>::__type = 0>          \
  __OM_SHIM __R __name __parameters {                                          \
    return __call;                                                             \
  }
#else
#define __OM_ADDRESS(...)
#endif

#ifdef __OM_KERNELS
/* A template among the overloads would keep `auto` from choosing, so this is a
 * plain function. As such it takes the address from one of the user's, and must
 * pass the call on. A friend's body is looked up only once it is needed, after
 * the user's declarations; the hidden template serves if there is none. */
/* clang-format off */
#define __OM_VENDORS_ADDRESS(__name, __result, __parameters, __call, __tag, ...) \
  __OM_SHIM __OM_ADDRESS_ONLY __result __name __parameters;                    \
  template <class __Dependent> struct __om_address_of_##__tag {                \
    typedef __om_address_of_##__tag __Finder;                                  \
    friend __OM_BOTH_SIDES __OM_ADDRESS_ONLY __attribute__((__nothrow__))      \
    __result __name __parameters { return __name(__VA_ARGS__); }               \
    template <int = 0>                                                         \
    friend __OM_THIS_SIDE __attribute__((__always_inline__))                   \
    __result __name __parameters { return __call; }                            \
  };                                                                           \
  static_assert(sizeof(__om_address_of_##__tag<void>), "");
/* clang-format on */
#define __OM_LATE(__name)                                                      \
  __om_late<decltype(__name), __Finder> { __name }
#else
#define __OM_VENDORS_ADDRESS(__name, __result, __parameters, __call, ...)      \
  __OM_ADDRESS(__name, __result, __parameters, __call)
#endif

#endif
