/* ldexp, scalbn, scalbln, scalb: x * 2^n, rounded once.
 *
 * Special  scalb gives NaN for a fractional n, for 0 * 2^inf and for
 *          inf * 2^-inf.
 */
#if !defined(__OM_REAL_LDEXP_H)
#define __OM_REAL_LDEXP_H

#include "../numbers/scale.h"
#include "frexp.h"

/* A shift by more than this takes every number out of range. */
#define __OM_ANY_SHIFT 4096

#define __om_ldexp __OM(ldexp)
#define __om_scalbn __OM(scalbn)
#define __om_scalbln __OM(scalbln)
#define __om_scalb __OM(scalb)

#define __OM_BODY "../real/ldexp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_ldexp(__om_real __x, int __n) {
  if (__OM_LIKELY(__n > -__OM_BIAS && __n <= __OM_BIAS))
    return __om_mul(__x, __om_pow2(__n));
  const __om_decomposed __parts = __om_decompose(__x);
  const int __total =
      __parts.__exponent + __om_clamp(__n, -__OM_ANY_SHIFT, __OM_ANY_SHIFT);
  return __om_is_finite_nonzero(__x)
             ? __om_scale(__parts.__significand, __total)
             : __x;
}

__OM_FN __om_real __om_scalbn(__om_real __x, int __n) {
  return __om_ldexp(__x, __n);
}

__OM_FN __om_real __om_scalbln(__om_real __x, long __n) {
  return __om_ldexp(__x, __n < -__OM_ANY_SHIFT  ? -__OM_ANY_SHIFT
                         : __n > __OM_ANY_SHIFT ? __OM_ANY_SHIFT
                                                : (int)__n);
}

__OM_FN __om_real __om_scalb(__om_real __x, __om_real __n) {
  if (!__om_isfinite(__n))
    return __om_mul(__x, __n < 0 ? 0 : __n);
  if (__om_rint(__n) != __n)
    return __om_quiet_nan();
  return __om_ldexp(
      __x, (int)__om_max(__om_min(__n, __OM_ANY_SHIFT), -__OM_ANY_SHIFT));
}

#endif
