/* How a half-precision function is correctly rounded (Ziv's strategy).
 *
 * __om_half_exp(format, x) takes a float, and returns one that rounds to the
 * right number of that format. This is expf(x), unless that lies within its own
 * error of a point half-way between two such numbers; then exp(x) decides.
 * A function that is exact in float needs none of this. Nor do sqrt and fdim,
 * since a float has two digits more than twice a half's (Figueroa).
 */
#ifndef __OM_SHIMS_HALF_ROUNDING_H
#define __OM_SHIMS_HALF_ROUNDING_H

#include "../../target/odd.h"
#include "../../target/half.h"

#include "../../target/begin_shims.h"

/* In C++ such a function is a template, and __om_float is its parameter, so
 * that the compiler checks the body only if it is called. */
#ifdef __cplusplus
#define __OM_TEMPLATE_FN                                                       \
  static __OM_BOTH_SIDES __attribute__((__always_inline__))
#define __OM_LAZY template <class __om_float = float> __OM_TEMPLATE_FN
#else
typedef float __om_float;
#define __OM_LAZY __OM_SHIM
#endif

__OM_LAZY int __om_is_near_half_way(int __format, __om_float __y) {
  /* The scaling puts a subnormal _Float16 among the subnormal floats, where it
   * ends at the same bit as a normal one. */
  const __om_u32 __bits =
      __om_to_bits_f32(__format == __OM_F16 ? __y * 0x1p-112f : __y);
  const __om_u32 __ulp = 1u << (32 - __format);
  return __bits * __ulp + (0x80000000u + __OM_FLOAT_ERROR * __ulp) <=
         2 * __OM_FLOAT_ERROR * __ulp;
}

/* y is a double function's result, which may miss an exact tie such as
 * pow(47, 2) by a few ulp. So it loses four bits first. `lean` is -1 to break a
 * tie toward zero, or 0. */
__OM_SHIM float __om_settle(double __y, int __lean) {
  const __om_u64 __snapped = (__om_to_bits_f64(__y) + 8) & ~15ull;
  return __om_round_to_odd(
      __y != __y ? __y : __om_from_bits_f64(__snapped + (__om_u64)__lean));
}

__OM_SHIM float _Complex __om_settle_parts(double _Complex __w) {
  return __builtin_complex(__om_settle(__real__ __w, 0),
                           __om_settle(__imag__ __w, 0));
}

/* Keeps the retry out of the caller, although shims ask to be inlined. */
#define __OM_OUT_OF_LINE [[_Clang::noinline]]
#define __OM_ALLOW_OUT_OF_LINE                                                 \
  __OM_PRAGMA(clang diagnostic ignored "-Wignored-attributes")                 \
  __OM_PRAGMA(clang diagnostic ignored "-Wgnu-auto-type")                      \
  __OM_PRAGMA(clang diagnostic ignored "-Wc23-extensions")

/* A function's statements, given the call in float and the call in double. */
#define __OM_ROUND_REAL(__in_float, __in_double, __lean)                       \
  const __auto_type __y = __in_float;                                          \
  if (__OM_UNLIKELY(__om_is_near_half_way(__format, __y)))                     \
    __OM_OUT_OF_LINE return __om_settle(__in_double, __lean);                  \
  return __y
#define __OM_ROUND_COMPLEX(__in_float, __in_double)                            \
  const __auto_type __w = __in_float;                                          \
  if (__OM_UNLIKELY(__om_is_near_half_way(__format, __real__ __w) ||           \
                    __om_is_near_half_way(__format, __imag__ __w)))            \
    __OM_OUT_OF_LINE return __om_settle_parts(__in_double);                    \
  return __w

/* Declares a function of the host's C library, for a pass without the shims. */
#define __OM_FROM_LIBM __OM_BOTH_SIDES __attribute__((__nothrow__))

#include "../../target/end_shims.h"

#endif
