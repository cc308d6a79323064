/* Pairs: a number held as the unevaluated sum hi + lo, with about twice the
 * precision of its parts.
 *
 * Method   Error-free sums and products (Dekker 1971; Knuth), and the
 *          double-word operations built on them. With u = 2^-53 or 2^-24, each
 *          has a relative error of a few u^2 unless its comment says otherwise,
 *          as long as nothing overflows and lo is not subnormal.
 * Results are not renormalised: |lo| may reach a few ulp of hi.
 */
#if !defined(__OM_NUMBERS_PAIR_H)
#define __OM_NUMBERS_PAIR_H

#include "../target/primitives.h"

#define __om_pair __OM(pair)
#define __om_make_pair __OM(make_pair)
#define __om_exactly __OM(exactly)
#define __om_pair_round __OM(pair_round)
#define __om_pair_negate __OM(pair_negate)
#define __om_pair_scale __OM(pair_scale)
#define __om_fast_two_sum __OM(fast_two_sum)
#define __om_two_sum __OM(two_sum)
#define __om_two_product __OM(two_product)
#define __om_fast_two_fma __OM(fast_two_fma)
#define __om_pair_normalize __OM(pair_normalize)
#define __om_pair_add_real __OM(pair_add_real)
#define __om_pair_add __OM(pair_add)
#define __om_pair_sum __OM(pair_sum)
#define __om_pair_difference __OM(pair_difference)
#define __om_pair_fast_add __OM(pair_fast_add)
#define __om_pair_mul_real __OM(pair_mul_real)
#define __om_pair_mul __OM(pair_mul)
#define __om_minus_square __OM(minus_square)
#define __om_pair_div __OM(pair_div)
#define __om_pair_sqrt __OM(pair_sqrt)

#define __OM_BODY "../numbers/pair.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

typedef struct {
  __om_real __hi, __lo;
  __OM_RETURN_PADDING
} __om_pair;

__OM_FN __om_pair __om_make_pair(__om_real __hi, __om_real __lo) {
  const __om_pair __pair = {__hi, __lo};
  return __pair;
}

__OM_FN __om_pair __om_exactly(__om_real __x) { return __om_make_pair(__x, 0); }

__OM_FN __om_real __om_pair_round(__om_pair __a) {
  return __om_add(__a.__hi, __a.__lo);
}

__OM_FN __om_pair __om_pair_negate(__om_pair __a) {
  return __om_make_pair(-__a.__hi, -__a.__lo);
}

/* Exact when the factor is plus or minus a power of two. */
__OM_FN __om_pair __om_pair_scale(__om_pair __a, __om_real __factor) {
  return __om_make_pair(__om_mul(__a.__hi, __factor),
                        __om_mul(__a.__lo, __factor));
}

/* a + b exactly, if a is zero or its exponent is at least b's. */
__OM_FN __om_pair __om_fast_two_sum(__om_real __a, __om_real __b) {
  const __om_real __sum = __om_add(__a, __b);
  return __om_make_pair(__sum, __om_add(__om_sub(__a, __sum), __b));
}

/* a + b exactly. */
__OM_FN __om_pair __om_two_sum(__om_real __a, __om_real __b) {
  const __om_real __sum = __om_add(__a, __b);
  const __om_real __b_part = __om_sub(__sum, __a);
  const __om_real __a_part = __om_sub(__sum, __b_part);
  return __om_make_pair(
      __sum, __om_add(__om_sub(__a, __a_part), __om_sub(__b, __b_part)));
}

/* a * b exactly. */
__OM_FN __om_pair __om_two_product(__om_real __a, __om_real __b) {
  const __om_real __product = __om_mul(__a, __b);
  return __om_make_pair(__product, __om_fma(__a, __b, -__product));
}

/* a * b + c, if c minus that is exact: for instance if |a * b| <= |c| / 2. */
__OM_FN __om_pair __om_fast_two_fma(__om_real __a, __om_real __b,
                                    __om_real __c) {
  const __om_real __sum = __om_fma(__a, __b, __c);
  return __om_make_pair(__sum, __om_fma(__a, __b, __om_sub(__c, __sum)));
}

/* The same value, with |lo| at most half an ulp of hi. */
__OM_FN __om_pair __om_pair_normalize(__om_pair __a) {
  return __om_fast_two_sum(__a.__hi, __a.__lo);
}

/* The error of the three sums is relative to the larger operand. */
__OM_FN __om_pair __om_pair_add_real(__om_pair __a, __om_real __b) {
  const __om_pair __sum = __om_two_sum(__a.__hi, __b);
  return __om_make_pair(__sum.__hi, __om_add(__sum.__lo, __a.__lo));
}

__OM_FN __om_pair __om_pair_add(__om_pair __a, __om_pair __b) {
  const __om_pair __sum = __om_two_sum(__a.__hi, __b.__hi);
  return __om_make_pair(__sum.__hi,
                        __om_add(__sum.__lo, __om_add(__a.__lo, __b.__lo)));
}

/* a + b, normalised even after cancellation. */
__OM_FN __om_pair __om_pair_sum(__om_pair __a, __om_pair __b) {
  const __om_pair __sum = __om_pair_add(__a, __b);
  return __om_two_sum(__sum.__hi, __sum.__lo);
}

__OM_FN __om_pair __om_pair_difference(__om_pair __a, __om_pair __b) {
  return __om_pair_sum(__a, __om_pair_negate(__b));
}

/* a + b, if a is zero or its exponent is at least b's. */
__OM_FN __om_pair __om_pair_fast_add(__om_pair __a, __om_pair __b) {
  const __om_pair __sum = __om_fast_two_sum(__a.__hi, __b.__hi);
  return __om_make_pair(__sum.__hi,
                        __om_add(__sum.__lo, __om_add(__a.__lo, __b.__lo)));
}

__OM_FN __om_pair __om_pair_mul_real(__om_pair __a, __om_real __b) {
  const __om_pair __product = __om_two_product(__a.__hi, __b);
  return __om_make_pair(__product.__hi,
                        __om_fma(__a.__lo, __b, __product.__lo));
}

__OM_FN __om_pair __om_pair_mul(__om_pair __a, __om_pair __b) {
  const __om_pair __product = __om_pair_mul_real(__a, __b.__hi);
  return __om_make_pair(__product.__hi,
                        __om_fma(__a.__hi, __b.__lo, __product.__lo));
}

__OM_FN __om_pair __om_minus_square(__om_pair __t) {
  return __om_pair_mul(__t, __om_pair_negate(__t));
}

/* a / b, if 1 / b is a normal number. */
__OM_FN __om_pair __om_pair_div(__om_pair __a, __om_pair __b) {
  const __om_real __inverse = __om_recip(__b.__hi);
  const __om_real __quotient = __om_mul(__a.__hi, __inverse);
  const __om_real __rest = __om_add(__om_fma(-__quotient, __b.__hi, __a.__hi),
                                    __om_fma(-__quotient, __b.__lo, __a.__lo));
  return __om_make_pair(__quotient, __om_mul(__rest, __inverse));
}

/* The root of a positive a. */
__OM_FN __om_pair __om_pair_sqrt(__om_pair __a) {
  const __om_real __root = __om_sqrt(__a.__hi);
  const __om_real __rest =
      __om_add(__om_fma(-__root, __root, __a.__hi), __a.__lo);
  return __om_make_pair(__root,
                        __om_mul(__rest, __om_recip(__om_add(__root, __root))));
}

#endif
