/* The sine of a big number, and the reduction of an angle of any size.
 *
 * Method   Taylor's series on [-pi / 4, pi / 4]. The reduction multiplies by
 *          just those bits of 1 / (2 pi) that reach the fraction of a turn
 *          (Payne and Hanek 1983).
 * Error    A relative 2^-248 for the series. The reduced angle errs by 2^-252,
 *          which is a relative 2^-191 for the double nearest to a multiple of
 *          pi / 2.
 */
#if !defined(__OM_CR_BIG_SIN_H)
#define __OM_CR_BIG_SIN_H

#include "big.h"

#define __OM_BODY "../cr/big_sin.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

/* sin(x + quadrant pi / 2), for |x| < 0.786. r and x must differ. */
__OM_LAST_RESORT void __om_big_sin(__om_big *__r, const __om_big *__x,
                                   __om_u32 __quadrant) {
  __OM_SCRATCH(__om_big, __square, 1);
  const int __cosine = (int)(__quadrant & 1);
  /* Multiples of M_PI / 2 come here often, and need few terms. */
  const int __terms = __x->__exponent < -32 ? 3 : 26 + __cosine;
  __om_big_mul(__square, __x, __x);
  __om_big_negate(__square);
  __om_big_series(__r, __square, __OM_BIG_INVERSE_FACTORIAL(3 - __cosine), 2,
                  __terms);
  __om_big_mul(__r, __r, __square);
  __om_big_add_real(__r, __r, 1);
  if (!__cosine)
    __om_big_mul(__r, __r, __x);
  __r->__negative ^= (int)(__quadrant >> 1 & 1);
}

__OM_FN __om_u64 __om_turn_window(int __bit) {
  return __om_funnel(__OM_READ(__om_big_turn_words)[__bit >> 6],
                     __OM_READ(__om_big_turn_words)[(__bit >> 6) + 1],
                     __bit & 63);
}

/* The fraction of |x| / (2 pi), for |x| >= 2^-12. */
__OM_FN __om_u256 __om_fraction_of_turn(double __x) {
  const __om_u64 __m =
      (__om_to_bits(__x) & __OM_FRACTION_MASK) + __OM_FRACTION_MASK + 1;
  const int __bit = __om_exponent(__x) + 12;
  const __om_u64 __carry = __om_mul_high64(__m, __om_turn_window(__bit + 256));
  return __om_u256_mul_add(__om_make_u256(__om_turn_window(__bit),
                                          __om_turn_window(__bit + 64),
                                          __om_turn_window(__bit + 128),
                                          __om_turn_window(__bit + 192)),
                           __m, __om_make_u256(0, 0, 0, __carry), 0);
}

/* Returns the quadrant, such that a finite |x| is quadrant pi / 2 + r. */
__OM_LAST_RESORT __om_u32 __om_big_reduce(__om_big *__r, double __x) {
  if (__om_fabs(__x) < 0.78125) {
    __om_big_set(__r, __om_fabs(__x));
    return 0;
  }
  const __om_u256 __turn = __om_fraction_of_turn(__x);
  /* From half a quadrant on, measure back from the next one. */
  const __om_u64 __back = __turn.__w3 >> 61 & 1;
  __om_big_store(__r,
                 __om_u256_xor(__om_u256_shift_left(__turn, 2), 0 - __back), -1,
                 (int)__back);
  __om_big_mul_constant(__r, __r, __OM_BIG_PI);
  return (__om_u32)((__turn.__w3 >> 62) + __back);
}

/* sin(pi |x| + quadrant pi / 2), for |x| < 2^52. */
__OM_LAST_RESORT void __om_big_sinpi(__om_big *__r, double __x,
                                     __om_u32 __quadrant) {
  __OM_SCRATCH(__om_big, __rest, 1);
  const double __halves = __om_rint(__om_mul(__om_fabs(__x), 2));
  __om_big_set(__rest, __om_fma(__halves, -0.5, __om_fabs(__x)));
  __om_big_mul_constant(__rest, __rest, __OM_BIG_PI);
  __om_big_sin(__r, __rest, __quadrant + (__om_u32)(__om_i64)__halves);
}

#endif
