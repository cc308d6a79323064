/* What stands behind the overloads of <cmath> that have no C function. */
#ifndef __OM_SHIMS_BEYOND_THE_TABLE_H
#define __OM_SHIMS_BEYOND_THE_TABLE_H

#include "dispatch.h"
#include "nexttoward.h"

#define __OM_CALLS_norm3d
#include "definitions.h"

#include "begin.h"

__OM_DECLARE_TARGET

#define __OM_HYPOT3_SHIM(__shim, __real, __w)                                  \
  __OM_PORTABLE_SHIM(                                                          \
      __shim, __real, (__real __a, __real __b, __real __c), __w,               \
      __om_norm3d_f,                                                           \
      (__OM_PIN(__a, __w), __OM_PIN(__b, __w), __OM_PIN(__c, __w)), )
__OM_HYPOT3_SHIM(__om_hypot3, double, 64)
__OM_HYPOT3_SHIM(__om_hypot3f, float, 32)

/* For cmath_overloads.h. A friend cannot have a default argument, so the
 * declaration that has it comes first, and __OM_FURTHER repeats its type. */
#define __OM_HYPOT3(__shim, __real)                                            \
  __DEVICE__ __OM_OVERLOAD __real hypot __OM_ENCLOSE(__real, __real, __real);  \
  __OM_LAZY_OVERLOAD(hypot, __shim, __real,                                    \
                     (__real __a, __real __b, __real __c __OM_FURTHER),        \
                     (__a, __b, __c))

/* Clang's own pow(x, int) is the vendor's powi, whose error grows with the
 * exponent. By default it keeps only the squares and cubes of formulas. */
#ifdef __OM_POWI_SYMBOL
__OM_VENDOR_FUNCTION double __om_vendor_powi(double,
                                             int) __asm__(__OM_POWI_SYMBOL);
__OM_LAZY_64
__DEVICE__ __OM_DEVICE_SIDE double __om_pow_int(double __x, int __n) {
#ifndef OFFMATH_VENDOR
  if (__n < -4 || __n > 4)
    return __om_shim_pow(__x, __n);
#endif
  return __om_vendor_powi(__x, __n);
}
#endif

__OM_END_DECLARE_TARGET
#include "end.h"

#endif
