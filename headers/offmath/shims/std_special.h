/* The special functions of C++17, in namespace std. */
#if !defined(__OM_SHIMS_STD_SPECIAL_H) &&                                      \
    (__cplusplus >= 201703L || (__STDCPP_WANT_MATH_SPEC_FUNCS__ + 0) != 0)
#define __OM_SHIMS_STD_SPECIAL_H

#include "dispatch.h"
#include "overloads.h"

/* libc++ lacks them, so there the host needs ours too. */
#if defined(__OM_SHIM_PASS) || defined(__OM_LIBCXX)
#include "begin.h"
__OM_DECLARE_TARGET
#include "../generated/special/shims.h"
__OM_END_DECLARE_TARGET
#include "end.h"
#else
/* This pass has no shims to call, and emits none of the overloads. */
#undef __OM_PROMOTING_OVERLOAD
#define __OM_PROMOTING_OVERLOAD(__name, __callee, __result, __parameters,      \
                                __arguments, ...)                              \
  __VA_ARGS__ __DEVICE__ __OM_OVERLOAD __result __name __parameters;
#endif

#define __OM_ENCLOSE
#include "begin.h"
namespace std {

#ifdef __OM_KERNELS
#define __OM_OVERLOAD __OM_DEVICE_SIDE
#define __OM_ON_SIDE __OM_ON_DEVICE
#include "../generated/special/overloads.h"
#undef __OM_OVERLOAD
#undef __OM_ON_SIDE
#endif

#if defined(__OM_RENAMING_PASS) || defined(__OM_LIBCXX)
/* The library has this one, for the host. */
#if !defined(__OM_RENAMING_PASS) && _LIBCPP_VERSION >= 190000
#define __OM_TAKEN_hermite __OM_SET
#define __OM_TAKEN_hermitef __OM_SET
#endif
#define __OM_OVERLOAD __OM_PREFERRED
#define __OM_ON_SIDE __OM_ON_HOST
#include "../generated/special/overloads.h"
#undef __OM_OVERLOAD
#undef __OM_ON_SIDE
#endif

} // namespace std
#include "end.h"
#undef __OM_ENCLOSE

#endif
