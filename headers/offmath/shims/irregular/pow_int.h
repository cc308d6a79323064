/* The shim of C++'s pow(x, int). Clang's own is the vendor's powi. libdevice's
 * errs more as the exponent grows, so by default it keeps only the squares and
 * cubes of formulas. ocml's is accurate, but always costs a whole pow, so it
 * keeps only the exponents that the optimiser does not know.
 */
#ifndef __OM_SHIMS_IRREGULAR_POW_INT_H
#define __OM_SHIMS_IRREGULAR_POW_INT_H

#include "../../vendor/library.h"

#define __OM_HAS_POW_INT __OM_BY_VENDOR(1, 1, 0)
#define __OM_POW_BEATS_POWI(__n)                                               \
  __OM_BY_VENDOR(__n < -4 || __n > 4, __OM_KNOWN(__n), 0)

#if __OM_HAS_POW_INT
#include "../../generated/shims/c99.h"

#include "../../target/begin_shims.h"

#include "../../real/pown.h"

__OM_VENDOR_FUNCTION double
__om_vendor_powi(double,
                 int) __asm__(__OM_BY_VENDOR("__nv_powi", "__ocml_pown_f64", ));

__DEVICE__ __OM_DEVICE_SIDE double __om_pow_int(double __x, int __n) {
#if !__OM_ON_REQUEST && !defined(OFFMATH_VENDOR_pow)
  if (__OM_POW_BEATS_POWI(__n))
    return __OM_KNOWN(__n) ? __om_shim_pow(__x, __n)
                           : __om_powi_f64(__om_pin_f64(__x), __n);
#endif
  return __om_vendor_powi(__x, __n);
}

#include "../../target/end_shims.h"
#endif

#endif
