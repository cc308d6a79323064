/* csqrt: the principal square root.
 *
 * Method   The larger part is t = sqrt((|x| + |z|) / 2) and the smaller is
 *          |y| / 2t, so that nothing cancels.
 *          csqrt_quick, for the default backend, takes 1 / t from the chip's
 *          own estimate in double, so its last bit may differ between chips.
 * Special  Annex G. The imaginary part has the sign of y, also on the cut.
 * Error    t^2 is within 3u, so t within 2 ulp. Rounding t and 1 / t costs at
 *          most 1.5u together, which leaves the smaller part within 3.5 ulp.
 */
#if !defined(__OM_COMPLEX_CSQRT_H)
#define __OM_COMPLEX_CSQRT_H

#include "../numbers/scale.h"
#include "../target/estimate.h"
#include "cabs.h"

#define __om_root __OM(root)
#define __om_take_root __OM(take_root)
#define __om_halve __OM(halve)
#define __om_take_close_root __OM(take_close_root)
#define __om_larger_root_part __OM(larger_root_part)
#define __om_csqrt_assemble __OM(csqrt_assemble)
#define __om_csqrt_extreme __OM(csqrt_extreme)
#define __om_csqrt_either __OM(csqrt_either)
#define __om_csqrt __OM(csqrt)
#define __om_csqrt_quick __OM(csqrt_quick)

#define __OM_BODY "../complex/csqrt.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* A square root and its reciprocal. */
typedef struct {
  __om_real __value, __inverse;
} __om_root;

/* The root of a moderate x. If `quick`, both are only within a few ulp. */
__OM_FN __om_root __om_take_root(__om_real __x, int __quick) {
  __om_root __root;
  if (__quick) {
    __root.__inverse = __om_rsqrt_estimate(__x);
    __root.__value = __om_mul(__x, __root.__inverse);
  } else {
    __root.__value = __om_sqrt_normal(__x);
    __root.__inverse = __om_recip_normal(__root.__value);
  }
  return __root;
}

/* x / 2 for a moderate x. */
__OM_FN __om_real __om_halve(__om_real __x) {
  return __OM_PICK(__om_mul(__x, __OM_C(0.5)), __om_scale_normal(__x, -1));
}

/* As take_root, with a value that is good to half an ulp either way. */
__OM_FN __om_root __om_take_close_root(__om_real __x, int __quick) {
  __om_root __root = __om_take_root(__x, __quick);
  if (__quick)
    __root.__value = __om_fma(__om_fma(-__root.__value, __root.__value, __x),
                              __om_halve(__root.__inverse), __root.__value);
  return __root;
}

/* The larger part of the root of x + iy, given x^2 + y^2. */
__OM_FN __om_root __om_larger_root_part(__om_real __x, __om_real __square,
                                        int __quick) {
  const __om_real __modulus = __om_take_close_root(__square, __quick).__value;
  const __om_real __t2 = __om_halve(__om_add(__modulus, __om_fabs(__x)));
  return __om_take_close_root(__t2, __quick);
}

/* The root of x + iy, given its larger part t. */
__OM_FN __om_complex __om_csqrt_assemble(__om_real __x, __om_real __y,
                                         __om_root __t) {
  const __om_real __other = __om_mul(__om_fabs(__y), __om_halve(__t.__inverse));
  const int __left = __om_signbit(__x);
  return __om_make_complex(__left ? __other : __t.__value,
                           __om_copysign(__left ? __t.__value : __other, __y));
}

__OM_COLD __om_complex __om_csqrt_extreme(__om_real __x, __om_real __y) {
  if (__om_isinf(__y))
    return __om_make_complex(__om_infinity(), __y);
  if (__om_isinf(__x))
    return __x > 0 ? __om_make_complex(__x, __om_mul(__y, 0))
                   : __om_make_complex(__om_fabs(__om_mul(__y, 0)),
                                       __om_copysign(__x, __y));
  if (__om_isnan(__x) || __om_isnan(__y))
    return __om_make_complex(__om_quiet_nan(), __om_quiet_nan());
  const int __n = __om_moderating_exponent(__x, __y);
  const __om_real __u = __om_mul(__x, __om_pow2(__n));
  const __om_real __v = __om_mul(__y, __om_pow2(__n));
  __om_root __t = __om_larger_root_part(__u, __om_sum_of_squares(__u, __v),
                                        __OM_NO_ESTIMATES);
  __t.__value = __om_mul(__t.__value, __om_pow2(-__n / 2));
  __t.__inverse = __om_mul(__t.__inverse, __om_pow2(__n / 2));
  return __om_csqrt_assemble(__x, __y, __t);
}

__OM_FN __om_complex __om_csqrt_either(__om_complex __z, int __quick) {
  const __om_real __square = __om_sum_of_squares(__z.__re, __z.__im);
  const __om_complex __usual = __om_csqrt_assemble(
      __z.__re, __z.__im, __om_larger_root_part(__z.__re, __square, __quick));
  if (__OM_LIKELY(__om_is_moderate(__square)))
    return __usual;
  if (__z.__re == 0 && __z.__im == 0)
    return __om_make_complex(0, __z.__im);
  return __om_csqrt_extreme(__z.__re, __z.__im);
}

__OM_FN __om_complex __om_csqrt(__om_complex __z) {
  return __om_csqrt_either(__z, __OM_NO_ESTIMATES);
}

/* The float estimate is too coarse for the smaller part. */
__OM_FN __om_complex __om_csqrt_quick(__om_complex __z) {
  return __om_csqrt_either(__z, __OM_PICK(__OM_NO_ESTIMATES, __OM_TRUST_SEEDS));
}

#endif
