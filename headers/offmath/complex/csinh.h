/* csinh, ccosh, csin and ccos.
 *
 * Method   sinh x cos y + i cosh x sin y, and its twin for ccosh. With k and r
 *          of exp_kernel.h, sinh x and cosh x come from the addition theorems
 *          for k ln(2) + r. For large |x| both are exp|x| / 2: see cexp.h.
 * Special  Annex G. A zero factor gives a zero part whatever the other is.
 * Error    sinh and cosh are within 1.2 ulp, and sin and cos within 1. With the
 *          rounding of the product that makes 3.7 ulp.
 */
#if !defined(__OM_COMPLEX_CSINH_H)
#define __OM_COMPLEX_CSINH_H

#include "cexp.h"
#include "parts.h"

/* The values of `even`. */
#define __OM_ODD_SINH 0
#define __OM_EVEN_COSH 1

#define __om_csinh_tame __OM(csinh_tame)
#define __om_csinh_extreme __OM(csinh_extreme)
#define __om_csinh_or_ccosh __OM(csinh_or_ccosh)
#define __om_csinh __OM(csinh)
#define __om_ccosh __OM(ccosh)
#define __om_csin __OM(csin)
#define __om_ccos __OM(ccos)

#define __OM_BODY "../complex/csinh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#define __om_csinh_bound __OM_PICK(86, 707)

/* ccosh(x + iy) if `even`, else csinh, for |x| under the bound. */
__OM_FN __om_complex __om_csinh_tame(__om_real __x, __om_real __y, int __even) {
  const __om_scaled __reduced = __om_exp_reduce(__om_fabs(__x));
  const __om_real __r = __om_pair_round(__reduced.__value);
  const __om_real __r2 = __om_mul(__r, __r);
  /* cosh(r) = 1 + curve, and sinh(r) = head + rest with an exact head: for
   * k = 1 the sum below cancels, and would double a rounding error here. */
  const __om_real __curve = __om_mul(__r2, __om_cosh_tail(__r2));
  const __om_real __head = __reduced.__value.__hi;
  const __om_real __rest = __om_fma(__om_mul(__r2, __r), __om_sinh_tail(__r2),
                                    __reduced.__value.__lo);
  const __om_real __up = __om_pow2(__reduced.__exponent - 1);
  const __om_real __down = __om_from_high_word(
      2 * (__OM_BIAS - 1) * __OM_BINADE - __om_high_word(__up));
  const __om_real __cosh_k = __om_add(__up, __down);
  const __om_real __sinh_k = __om_sub(__up, __down);
  const __om_real __cosh_small =
      __om_fma(__sinh_k, __rest, __om_fma(__cosh_k, __curve, __down));
  const __om_real __cosh =
      __om_add(__up, __om_fma(__sinh_k, __head, __cosh_small));
  const __om_real __sinh_k_lo = __om_sub(__om_sub(__up, __sinh_k), __down);
  const __om_real __sinh_small =
      __om_fma(__cosh_k, __rest, __om_fma(__sinh_k, __curve, __sinh_k_lo));
  const __om_real __sinh = __om_copysign(
      __om_add(__sinh_k, __om_fma(__cosh_k, __head, __sinh_small)), __x);
  const __om_sine_cosine __turn = __om_sin_cos(__y);
  return __om_make_complex(__om_mul(__even ? __cosh : __sinh, __turn.__cos),
                           __om_mul(__even ? __sinh : __cosh, __turn.__sin));
}

__OM_COLD __om_complex __om_csinh_extreme(__om_real __x, __om_real __y,
                                          int __even) {
  if (__x == 0 && !__om_isfinite(__y))
    return __even ? __om_make_complex(__om_quiet_nan(), __x)
                  : __om_make_complex(__x, __om_quiet_nan());
  if (__om_is_within(__x, __om_csinh_bound))
    return __om_csinh_tame(__x, __y, __even);
  const __om_complex __half_exp = __om_cexp_extreme(__om_fabs(__x), __y, -1);
  const __om_real __sign = __om_isnan(__x) ? 1 : __x;
  return __even ? __om_make_complex(__half_exp.__re,
                                    __om_flip_sign(__half_exp.__im, __sign))
                : __om_make_complex(__om_flip_sign(__half_exp.__re, __sign),
                                    __half_exp.__im);
}

__OM_FN __om_complex __om_csinh_or_ccosh(__om_real __x, __om_real __y,
                                         int __even) {
  if (__OM_UNLIKELY(!__om_is_tame(__x, __om_csinh_bound, __y)))
    return __om_csinh_extreme(__x, __y, __even);
  return __om_csinh_tame(__x, __y, __even);
}

__OM_FN __om_complex __om_csinh(__om_complex __z) {
  return __om_csinh_or_ccosh(__z.__re, __z.__im, __OM_ODD_SINH);
}

__OM_FN __om_complex __om_ccosh(__om_complex __z) {
  return __om_csinh_or_ccosh(__z.__re, __z.__im, __OM_EVEN_COSH);
}

__OM_FN __om_complex __om_csin(__om_complex __z) {
  return __om_swap_parts(__om_csinh(__om_swap_parts(__z)));
}

__OM_FN __om_complex __om_ccos(__om_complex __z) {
  return __om_csinh_or_ccosh(-__z.__im, __z.__re, __OM_EVEN_COSH);
}

#endif
