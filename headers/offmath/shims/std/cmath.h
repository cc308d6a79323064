/* The overloads that C++ adds to each C function: one for float, and a template
 * that converts integers and mixed arguments to double. This file decides where
 * they stand, and cmath_overloads.h declares them.
 */
#ifndef __OM_SHIMS_STD_CMATH_H
#define __OM_SHIMS_STD_CMATH_H

#include "../../numbers/promotion.h"
#include "../irregular/hypot3.h"
#include "../irregular/nexttoward.h"
#include "../irregular/pow_int.h"
#include "../publish/worst_match.h"
#if defined(__OM_KERNELS) && !defined(__HIP__)
#include "kernel_overloads.h"
#endif

#include "../../target/begin_shims.h"

/* The library's own overloads would reach the shims too, through the builtins.
 * But translation units share them unless they are inlined; ours are private,
 * so each unit keeps its backend.
 *
 * With a further parameter, ours serve only calls. An address stays the
 * library's, since it may be part of a target region's name in both passes. */
#ifdef __OM_RENAMING_PASS
#define __OM_OVERLOAD __DEVICE__ constexpr __OM_HOST_SIDE __OM_PREFERRED
#define __OM_HIDE_ADDRESS , __om_no_address = {}
/* libc++ takes these from the global scope. */
#ifdef __OM_LIBCXX
#include "cmath_overloads.h"
#else
namespace std {
#include "cmath_overloads.h"
}
#endif
#endif

#include "../../target/end_shims.h"

#endif
