/* On which side of a rounded result the exact one lies: 1 above, -1 below, and
 * 0 if they are equal or an operand is not finite. That is all that rounding
 * in another direction, or again to a narrower format, needs to know.
 *
 * Domain   Every operand, and results that underflow or overflow.
 */
#if !defined(__OM_NUMBERS_SIDE_H)
#define __OM_NUMBERS_SIDE_H

#include "unpacked.h"

#define __om_sign __OM(sign)
#define __om_sign_of_fma __OM(sign_of_fma)
#define __om_side_of_add __OM(side_of_add)
#define __om_side_of_mul __OM(side_of_mul)
#define __om_side_of_div __OM(side_of_div)
#define __om_side_of_sqrt __OM(side_of_sqrt)
#define __om_in_units __OM(in_units)
#define __om_side_of_fma __OM(side_of_fma)

#define __OM_BODY "../numbers/side.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN int __om_sign(__om_real __x) { return (__x > 0) - (__x < 0); }

/* The sign of the exact a * b + c, unless both terms are zeros of one sign. A
 * result that underflows keeps its sign, and an exact zero is +0 both ways. */
__OM_FN int __om_sign_of_fma(__om_real __a, __om_real __b, __om_real __c) {
  const __om_real __r = __om_fma(__a, __b, __c);
  return __om_isnan(__r)
             ? 0
             : __om_signbit(__om_fma(-__a, __b, -__c)) - __om_signbit(__r);
}

/* Taking the larger operand from the sum is exact. */
__OM_FN int __om_side_of_add(__om_real __s, __om_real __a, __om_real __b) {
  const int __first = __om_fabs(__a) > __om_fabs(__b);
  return __om_sign(
      __om_sub(__first ? __b : __a, __om_sub(__s, __first ? __a : __b)));
}

__OM_FN int __om_side_of_mul(__om_real __p, __om_real __a, __om_real __b) {
  return __om_sign_of_fma(__a, __b, -__p);
}

__OM_FN int __om_side_of_div(__om_real __q, __om_real __a, __om_real __b) {
  return __om_sign_of_fma(-__q, __b, __a) * __om_sign(__b);
}

__OM_FN int __om_side_of_sqrt(__om_real __root, __om_real __a) {
  return __om_sign_of_fma(-__root, __root, __om_fabs(__a));
}

/* x / 2^e, or a number as good where that is far below any product's bits. */
__OM_FN __om_real __om_in_units(__om_real __x, int __e) {
  const __om_unpacked __wide = __om_unpack(__x);
  const int __reach = __OM_PICK(60, 120);
  return __om_mul(
      __wide.__fraction,
      __om_pow2(__om_clamp(__wide.__exponent - __e, -__reach, __reach)));
}

/* Unless s is c, c is under 8 / epsilon times the product. So in units of the
 * product nothing overflows or underflows, and the error of the multiply-add is
 * that of Boldo and Muller (2011). */
__OM_FN int __om_side_of_fma(__om_real __s, __om_real __a, __om_real __b,
                             __om_real __c) {
  if (!(__om_isfinite(__a) & __om_isfinite(__b) & __om_isfinite(__c)))
    return 0;
  if (__s == __c)
    return __om_sign(__a) * __om_sign(__b);
  if (__om_isinf(__s))
    return -__om_sign(__s);
  const __om_unpacked __x = __om_unpack(__a), __y = __om_unpack(__b);
  const int __e = __x.__exponent + __y.__exponent;
  const __om_pair __product = __om_two_product(__x.__fraction, __y.__fraction);
  const __om_real __term = __om_in_units(__c, __e);
  const __om_real __r = __om_fma(__x.__fraction, __y.__fraction, __term);
  /* They differ only where s was rounded as a subnormal number. */
  const int __coarse = __om_sign(__om_sub(__r, __om_in_units(__s, __e)));
  const __om_pair __low = __om_two_sum(__term, __product.__lo);
  const __om_pair __high = __om_two_sum(__product.__hi, __low.__hi);
  const __om_real __miss = __om_add(__om_sub(__high.__hi, __r), __high.__lo);
  return __coarse ? __coarse : __om_sign(__om_add(__miss, __low.__lo));
}

#endif
