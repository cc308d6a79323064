/* fromfp and its kind as glibc declares them before 2.43, with an integer
 * result. Like glibc's, it is the nearer end of the range where the number does
 * not fit. Where the library lacks fromfp, this file numbers the directions
 * instead.
 */
#ifndef __OM_SHIMS_IRREGULAR_FROMFP_H
#define __OM_SHIMS_IRREGULAR_FROMFP_H

#include "../publish/inline_body.h"

#if __OM_ON_GPU && __OM_STATUS_BFP == __OM_DECLARED && !__OM_STATUS_FROMFP
#include "../../target/begin_shims.h"

#ifdef __OM_DEVICE_PASS
#include "../../real/fromfp.h"

/* The result's bits. A float is as good as a double here. */
__OM_SHIM __om_u64 __om_integer_fromfp(int __has_sign, double __x,
                                       int __direction, unsigned __width) {
  if (__width == 0)
    return 0;
  const unsigned __kept = __width < 64 ? __width : 64;
  const __om_u64 __most = ~(__om_u64)0 >> (64 - __kept) >> __has_sign;
  const double __n = __has_sign ? __om_fromfp_f64(__x, __direction, __kept)
                                : __om_ufromfp_f64(__x, __direction, __kept);
  if (__om_isnan_f64(__n))
    return !__om_signbit_f64(__x) ? __most : __has_sign ? ~__most : 0;
  return __has_sign ? (__om_u64)(__om_i64)__n : (__om_u64)__n;
}
#endif

#define __OM_FROMFP(__name, __result, __has_sign, __real)                      \
  __OM_ON_GPUS(__name, __result,                                               \
               (__OM_OPERAND(__real) __x, int __direction, unsigned __width),  \
               (__result)__om_integer_fromfp(__has_sign, __OM_VALUE(__x),      \
                                             __direction, __width))

#if !defined(fromfp) && !defined(OFFMATH_NO_fromfp)
__OM_FROMFP(fromfp, __intmax_t, 1, double)
#endif
#if !defined(fromfpf) && !defined(OFFMATH_NO_fromfpf)
__OM_FROMFP(fromfpf, __intmax_t, 1, float)
#endif
#if !defined(fromfpx) && !defined(OFFMATH_NO_fromfpx)
__OM_FROMFP(fromfpx, __intmax_t, 1, double)
#endif
#if !defined(fromfpxf) && !defined(OFFMATH_NO_fromfpxf)
__OM_FROMFP(fromfpxf, __intmax_t, 1, float)
#endif
#if !defined(ufromfp) && !defined(OFFMATH_NO_ufromfp)
__OM_FROMFP(ufromfp, __uintmax_t, 0, double)
#endif
#if !defined(ufromfpf) && !defined(OFFMATH_NO_ufromfpf)
__OM_FROMFP(ufromfpf, __uintmax_t, 0, float)
#endif
#if !defined(ufromfpx) && !defined(OFFMATH_NO_ufromfpx)
__OM_FROMFP(ufromfpx, __uintmax_t, 0, double)
#endif
#if !defined(ufromfpxf) && !defined(OFFMATH_NO_ufromfpxf)
__OM_FROMFP(ufromfpxf, __uintmax_t, 0, float)
#endif

#include "../../target/end_shims.h"
#elif __OM_STATUS_FROMFP == __OM_SUPPLIED && !defined(FP_INT_UPWARD)
#define FP_INT_UPWARD 0
#define FP_INT_DOWNWARD 1
#define FP_INT_TOWARDZERO 2
#define FP_INT_TONEARESTFROMZERO 3
#define FP_INT_TONEAREST 4
#endif

#endif
