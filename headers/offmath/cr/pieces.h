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

/* Two steps of Horner's rule in double, on the two numbers of a column. */
__OM_FN double __om_cr_two_steps(double __sum, double __h, __om_pair __two) {
  return __om_fma(__om_fma(__sum, __h, __two.__lo), __h, __two.__hi);
}

/* Each coefficient is a multiple of the last bit of what is added to it. */
__OM_FN __om_pair __om_cr_pair_step(__om_pair __sum, double __h,
                                    __om_pair __c) {
  return __om_pair_fast_add(__c, __om_pair_mul_real(__sum, __h));
}

/* The value has an absolute bound: its `error` is 1. Loops would be unrolled
 * too late for a constant call to fold. */
__OM_FN __om_cr_estimate __om_cr_piece(__om_u32 __i, double __h) {
  const __om_pair __last = __om_cr_column(__i, 9);
  double __tail = __om_cr_two_steps(__last.__hi, __h, __om_cr_column(__i, 8));
  __tail = __om_cr_two_steps(__tail, __h, __om_cr_column(__i, 7));
  __tail = __om_cr_two_steps(__tail, __h, __om_cr_column(__i, 6));
  __tail = __om_cr_two_steps(__tail, __h, __om_cr_column(__i, 5));
  const __om_pair __s4 =
      __om_pair_fast_add(__om_cr_column(__i, 4), __om_two_product(__tail, __h));
  const __om_pair __s3 = __om_cr_pair_step(__s4, __h, __om_cr_column(__i, 3));
  const __om_pair __s2 = __om_cr_pair_step(__s3, __h, __om_cr_column(__i, 2));
  const __om_pair __s1 = __om_cr_pair_step(__s2, __h, __om_cr_column(__i, 1));
  const __om_pair __sum = __om_cr_pair_step(__s1, __h, __om_cr_column(__i, 0));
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
