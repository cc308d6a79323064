/* fadd, fsub, fmul, fdiv, ffma, fsqrt: an operation on doubles, rounded once to
 * a float.
 *
 * Method   An inexact double result is made odd, towards the exact one. It is
 *          then no tie between floats, and on the right side of every tie.
 * Error    Correctly rounded.
 */
#if !defined(__OM_REAL_NARROW_H)
#define __OM_REAL_NARROW_H

#include "../numbers/side.h"

#define __om_narrow __OM(narrow)
#define __om_fadd __OM(fadd)
#define __om_fsub __OM(fsub)
#define __om_fmul __OM(fmul)
#define __om_fdiv __OM(fdiv)
#define __om_ffma __OM(ffma)
#define __om_fsqrt __OM(fsqrt)

#define __OM_BODY "../real/narrow.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)
#if __OM_BITS == 64

/* A zero steps only outwards and an infinity inwards, which no float shows. */
__OM_FN float __om_narrow(double __y, int __side) {
  const __om_u64 __bits = __om_to_bits(__y);
  const __om_u64 __inwards = __side == (__om_signbit(__y) ? 1 : -1);
  return (float)__om_from_bits((__bits - __inwards) | (__side != 0));
}

__OM_FN float __om_fadd(double __a, double __b) {
  const double __y = __om_add(__a, __b);
  return __om_narrow(__y, __om_side_of_add(__y, __a, __b));
}

__OM_FN float __om_fsub(double __a, double __b) { return __om_fadd(__a, -__b); }

__OM_FN float __om_fmul(double __a, double __b) {
  const double __y = __om_mul(__a, __b);
  return __om_narrow(__y, __om_side_of_mul(__y, __a, __b));
}

__OM_FN float __om_fdiv(double __a, double __b) {
  const double __y = __om_div(__a, __b);
  return __om_narrow(__y, __om_side_of_div(__y, __a, __b));
}

__OM_FN float __om_ffma(double __a, double __b, double __c) {
  const double __y = __om_fma(__a, __b, __c);
  return __om_narrow(__y, __om_side_of_fma(__y, __a, __b, __c));
}

__OM_FN float __om_fsqrt(double __a) {
  const double __y = __om_sqrt(__a);
  return __om_narrow(__y, __om_side_of_sqrt(__y, __a));
}

#endif
#endif
