/* The exponential and the logarithm of a big number, in place.
 *
 * Method   x = k ln(2) + r, and 45 terms of Taylor's series in r. A logarithm
 *          starts from the portable y = log1p(z), and adds the logarithm of
 *          (1 + z) exp(-y), which is within 2^-50 of 1.
 * Error    A relative (1 + |x|) 2^-249 for the exponentials, and 2^-246 for the
 *          logarithms.
 */
#if !defined(__OM_CR_BIG_EXP_H)
#define __OM_CR_BIG_EXP_H

#include "../real/log1p.h"
#include "big.h"

#define __OM_BODY "../cr/big_exp.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* Replaces x by exp(r) - 1, and returns k. For |x| < 2^20. */
__OM_LAST_RESORT int __om_big_exp_parts(__om_big *__x) {
  __OM_SCRATCH(__om_big, __t, 1);
  const double __k = __om_rint(__om_mul(__om_big_round(__x, 53), 1.442695));
  __om_big_set(__t, -__k);
  __om_big_mul_constant(__t, __t, __OM_BIG_LN2);
  __om_big_add(__x, __x, __t);
  __om_big_series(__t, __x, __OM_BIG_INVERSE_FACTORIAL(2), 1, 44);
  __om_big_mul(__t, __t, __x);
  __om_big_mul(__t, __t, __x);
  __om_big_add(__x, __x, __t);
  return (int)__k;
}

__OM_FN void __om_big_exp(__om_big *__x) {
  const int __k = __om_big_exp_parts(__x);
  __om_big_add_real(__x, __x, 1);
  __x->__exponent += __k;
}

__OM_FN void __om_big_expm1(__om_big *__x) {
  const int __k = __om_big_exp_parts(__x);
  if (__k != 0) {
    __om_big_add_real(__x, __x, 1);
    __x->__exponent += __k;
    __om_big_add_real(__x, __x, -1);
  }
}

/* log(1 + z) + k ln(2), for z from -0.3 to 0.42. */
__OM_LAST_RESORT void __om_big_log_parts(__om_big *__z, int __k) {
  __OM_SCRATCH(__om_big, __t, 2);
  __om_big *const __product = __t + 1;
  const double __y = __om_log1p_f64(__om_big_round(__z, 53));
  __om_big_set(__t, -__y);
  __om_big_expm1(__t);
  /* d = 1 - (1 + z) (1 + t), and log(1 - d) = -d - d^2 / 2 - ... */
  __om_big_mul(__product, __z, __t);
  __om_big_add(__z, __z, __t);
  __om_big_add(__z, __z, __product);
  __om_big_negate(__z);
  __om_big_series(__t, __z, __OM_BIG_INVERSE(2), 1, 4);
  __om_big_mul(__t, __t, __z);
  __om_big_mul(__t, __t, __z);
  __om_big_add(__z, __z, __t);
  __om_big_negate(__z);
  __om_big_set(__t, __k);
  __om_big_mul_constant(__t, __t, __OM_BIG_LN2);
  __om_big_add_real(__z, __z, __y);
  __om_big_add(__z, __z, __t);
}

/* log|x|, for a non-zero x. */
__OM_FN void __om_big_log(__om_big *__x) {
  /* 181 / 256 is about sqrt(1 / 2). */
  const int __doubled = __x->__digits.__w3 >> 56 < 181;
  const int __k = __x->__exponent - __doubled;
  __x->__exponent = __doubled;
  __x->__negative = 0;
  __om_big_add_real(__x, __x, -1);
  __om_big_log_parts(__x, __k);
}

/* For z > -1. */
__OM_FN void __om_big_log1p(__om_big *__z) {
  if (__z->__exponent < -1) {
    __om_big_log_parts(__z, 0);
  } else {
    __om_big_add_real(__z, __z, 1);
    __om_big_log(__z);
  }
}

#endif
