/* The special functions of C++17, in namespace std. */
#if !defined(__OM_SHIMS_STD_SPECIAL_H) &&                                      \
    (__cplusplus >= 201703L || (__STDCPP_WANT_MATH_SPEC_FUNCS__ + 0) != 0)
#define __OM_SHIMS_STD_SPECIAL_H

#include "../../numbers/promotion.h"
#include "../../target/offload.h"
#include "../../target/workarounds/call_or_address.h"
#include "../publish/worst_match.h"

/* libc++ lacks them, so there the host needs ours too. */
#if defined(__OM_SHIM_PASS) || defined(__OM_LIBCXX)
#include "../../generated/shims/special.h"
#endif

/* Beside libstdc++'s std::betaf, ours makes `auto f = std::betaf` ambiguous.
 * The vendor's backend leaves the address to the library, as Clang does. */
#if defined(OFFMATH_VENDOR) && !defined(__OM_LIBCXX) && !defined(__OM_KERNELS)
#define __OM_SOLE __OM_CALL_ONLY
#else
#define __OM_SOLE
#endif

#include "../../target/begin_shims.h"
namespace std {

#ifdef __OM_KERNELS
#define __OM_OVERLOAD __DEVICE__ __OM_DEVICE_SIDE
#define __OM_RETURNS __OM_DEVICE_BODY
/* A function of both sides would take these addresses for the host too, since
 * libstdc++ has only a template. */
#if defined(__OM_DEVICE_PASS) || defined(__OM_LIBCXX)
#define __OM_FIXED
#else
#define __OM_FIXED __OM_CALL_ONLY
#endif
#include "../../generated/names/std_special.h"
#undef __OM_FIXED
#undef __OM_OVERLOAD
#undef __OM_RETURNS
#endif

#if defined(__OM_RENAMING_PASS) || defined(__OM_LIBCXX)
#if !defined(__OM_RENAMING_PASS) && _LIBCPP_VERSION >= 190000
#define __OM_BESIDE_LIBCXX
#endif
#define __OM_OVERLOAD __DEVICE__ __OM_PREFERRED
#define __OM_RETURNS __OM_HOST_BODY
#define __OM_FIXED
#include "../../generated/names/std_special.h"
#undef __OM_OVERLOAD
#undef __OM_RETURNS
#endif

} // namespace std
#include "../../target/end_shims.h"

#endif
