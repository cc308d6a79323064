/* Piecewise polynomials, for the fast paths of erf, erfc and the gamma
 * functions.
 *
 * Method   Horner's rule in the exact distance h from the centre of a piece:
 *          eight steps in double, then five in pairs.
 * Error    The table has a bound for each piece, per unit of |h|: the roundings
 *          of every step, and the sampled error of the fit. It is at most
 *          about 2^-68 of the result.
 */
#if !defined(__OM_CR_PIECES_H)
#define __OM_CR_PIECES_H

#include "../coefficients/cr_pieces.h"
#include "estimate.h"

#define __OM_BODY "../cr/pieces.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 64

__OM_FN __om_pair __om_cr_column(__om_u32 __piece, __om_u32 __column) {
  return __om_cr_piece_table(__column * __OM_CR_PIECES + __piece);
}

/* The value has an absolute bound: its `error` is 1. */
__OM_FN __om_cr_estimate __om_cr_piece(__om_u32 __piece, double __h) {
  const __om_pair __last = __om_cr_column(__piece, 9);
  double __tail = __last.__hi;
  for (__om_u32 __i = 8; __i > 4; --__i) {
    const __om_pair __two = __om_cr_column(__piece, __i);
    __tail = __om_fma(__om_fma(__tail, __h, __two.__lo), __h, __two.__hi);
  }
  /* Each coefficient is a multiple of the last bit of what is added to it. */
  __om_pair __sum = __om_pair_fast_add(__om_cr_column(__piece, 4),
                                       __om_two_product(__tail, __h));
  for (__om_u32 __i = 4; __i > 0; --__i)
    __OM_LOCAL(__sum) = __om_pair_fast_add(__om_cr_column(__piece, __i - 1),
                                           __om_pair_mul_real(__sum, __h));
  return __om_cr_within(__sum,
                        __om_fma(__om_fabs(__h), __last.__lo,
                                 __om_mul(__om_fabs(__sum.__hi), 0x1p-98)),
                        1, 1);
}

/* A piece among those of one function, and the distance from its centre. */
typedef struct {
  __om_u32 __piece;
  double __offset;
} __om_cr_place;

/* Where the centres are the multiples of 1 / count. For x >= 0. */
__OM_FN __om_cr_place __om_cr_place_evenly(double __x, double __count) {
  const double __shift = 0x1.8p52 / __count, __shifted = __om_add(__x, __shift);
  const __om_cr_place __place = {(__om_u32)__om_to_bits(__shifted),
                                 __om_sub(__x, __om_sub(__shifted, __shift))};
  return __place;
}

/* Where they are the numbers of four bits from 1 on. For x >= 31/32. */
__OM_FN __om_cr_place __om_cr_place_by_binade(double __x) {
  const __om_u32 __centre = (__om_high_word(__x) + 0x10000u) & ~0x1ffffu;
  const __om_cr_place __place = {(__centre - 0x3ff00000u) >> 17,
                                 __om_sub(__x, __om_from_high_word(__centre))};
  return __place;
}

#endif
