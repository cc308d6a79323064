/* pow(float, int) as the vendors declare it for kernels: a float, where the
 * standard's is a double. It divides the exponents as pow_int.h does.
 */
#ifndef __OM_SHIMS_IRREGULAR_FLOAT_POW_INT_H
#define __OM_SHIMS_IRREGULAR_FLOAT_POW_INT_H

#include "../../vendor/library.h"
#include "pow_int.h"

#include "../../target/begin_shims.h"

#include "../../real/pown.h"

#if __OM_BY_VENDOR(1, 1, 0)
__OM_VENDOR_FUNCTION float __om_vendor_powif(float, int) __asm__(
    __OM_BY_VENDOR("__nv_powif", "__ocml_pown_f32", ));
#endif

#if !defined(pow) && !defined(OFFMATH_NO_pow)
__DEVICE__ __OM_DEVICE_SIDE float pow(float __x, int __n) {
#if !__OM_BY_VENDOR(1, 1, 0)
  return __om_powi_f32(__om_pin_f32(__x), __n);
#else
#if !__OM_ON_REQUEST && !defined(OFFMATH_VENDOR_powf)
  /* powf has the shortcuts, but a float cannot hold every int. */
  if (__OM_POW_BEATS_POWI(__n))
    return __OM_KNOWN(__n) && __n > -0x1000000 && __n < 0x1000000
               ? __om_shim_powf(__x, (float)__n)
               : __om_powi_f32(__om_pin_f32(__x), __n);
#endif
  return __om_vendor_powif(__x, __n);
#endif
}

/* Without it, a double and an enumeration would match no overload best. */
__DEVICE__ __OM_DEVICE_SIDE double pow(double __x, int __n) {
#if __OM_HAS_POW_INT
  return __om_pow_int(__x, __n);
#else
  return __builtin_pow(__x, __n);
#endif
}
#endif

#include "../../target/end_shims.h"

#endif
