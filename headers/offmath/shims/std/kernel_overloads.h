/* The __device__ overloads of <cmath>.
 *
 * A constexpr function of the library serves both sides, unless a __device__
 * twin precedes it, and that decides some calls in host code. So these stand
 * where Clang's own do: before the library's under CUDA, after them under HIP.
 */
#ifndef __OM_SHIMS_STD_KERNEL_OVERLOADS_H
#define __OM_SHIMS_STD_KERNEL_OVERLOADS_H

#include "../irregular/hypot3.h"
#include "../irregular/pow_int.h"
#if defined(OFFMATH_FLOAT_POW_INT) || defined(OFFMATH_VENDOR)
#include "../irregular/float_pow_int.h"
#endif
#if !defined(__HIP__) && __has_include(<limits>)
#include "number_classes.h"
#endif
#include "kernel_classification.h"

/* Whether the library's long double overloads are out of a kernel's reach. */
#if defined(__OM_LIBCXX) || defined(OFFMATH_VENDOR)
#define __OM_OWN_LONG_DOUBLE
#endif

#include "../../target/begin_shims.h"

#define __OM_OVERLOAD __DEVICE__ constexpr __OM_DEVICE_SIDE
#define __OM_HIDE_ADDRESS
#include "../../generated/names/std_long_double.h"

/* CUDA has these, which take a class beside a number of the other precision. */
#if !defined(__HIP__) && !defined(copysign) && !defined(OFFMATH_NO_copysign)
__OM_OVERLOAD double copysign(double __x, float __y) {
  return __builtin_copysign(__x, __y);
}
__OM_OVERLOAD double copysign(float __x, double __y) {
  return __builtin_copysign(__x, __y);
}
#endif

#include "cmath_overloads.h"

#include "../../target/end_shims.h"

#endif
