/* The continued fractions of the incomplete gamma and beta functions.
 *
 * Method   b(0) + a(1) / (b(1) + a(2) / ...) is summed as the series of the
 *          differences of its convergents (Steed), which ends when it may. The
 *          gamma function's is Legendre's (DLMF 8.9.2, even part), and the beta
 *          function's is that of DiDonato and Morris (1992), which takes the
 *          distance from the mean as an argument, and so cancels nothing.
 * Error    A few roundings of the first differences; the sum is a pair.
 */
#if !defined(__OM_SPECIAL_TAIL_FRACTION_H)
#define __OM_SPECIAL_TAIL_FRACTION_H

#include "../real/recip.h"

#define __om_convergent __OM(convergent)
#define __om_first_convergent __OM(first_convergent)
#define __om_next_convergent __OM(next_convergent)
#define __om_has_converged __OM(has_converged)
#define __om_gamma_fraction __OM(gamma_fraction)
#define __om_beta_fraction __OM(beta_fraction)

#define __OM_BODY "../special/tail_fraction.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The slowest case, x = 1 for a small a, takes about 100 (float: 26) steps. */
#define __om_fraction_steps 160

typedef struct {
  __om_pair __sum;
  __om_real __inverse, __weight, __difference;
} __om_convergent;

__OM_FN __om_convergent __om_first_convergent(__om_real __b) {
  const __om_convergent __c = {{__b, 0}, 0, 1, __b};
  return __c;
}

__OM_FN __om_convergent __om_next_convergent(__om_convergent __c, __om_real __a,
                                             __om_real __b) {
  __c.__inverse = __om_recip_quick(__om_fma(__a, __c.__inverse, __b));
  __c.__difference = __om_mul(__om_mul(__a, __c.__inverse), __c.__weight);
  __c.__weight = __om_mul(-__c.__inverse, __c.__difference);
  __OM_LOCAL(__c.__sum) = __om_pair_add_real(__c.__sum, __c.__difference);
  return __c;
}

/* The differences that follow add up to at most five times the last. */
__OM_FN int __om_has_converged(__om_convergent __c) {
  return __om_fabs(__c.__difference) <
         __om_mul(__c.__sum.__hi, __OM_PICK(0x1p-26f, 0x1p-55));
}

/* x^a exp(-x) / (gamma(a) Q(a, x)), for x > a and x > 1. */
__OM_FN __om_real __om_gamma_fraction(__om_real __a, __om_real __x) {
  const __om_real __start = __om_add(__om_sub(__x, __a), 1);
  __om_convergent __c = __om_first_convergent(__start);
  __om_real __n = 1;
  __OM_ROLLED
  for (int __left = __om_fraction_steps; __left > 0 && !__om_has_converged(__c);
       --__left, __n = __om_add(__n, 1))
    __OM_LOCAL(__c) = __om_next_convergent(
        __c, __om_mul(__n, __om_sub(__a, __n)), __om_fma(__n, 2, __start));
  return __om_pair_round(__c.__sum);
}

/* x^a y^b / (beta(a, b) I(a, b, x)), for a >= 1, y = 1 - x, and
 * distance = a - (a + b) x >= 0. */
__OM_OUTLINE __om_real __om_beta_fraction(__om_real __a, __om_real __b,
                                          __om_real __x, __om_real __y,
                                          __om_real __distance) {
  const __om_real __start = __om_add(__distance, 1),
                  __stride = __om_add(__y, 1), __total = __om_add(__a, __b);
  __om_real __inverse = __om_recip_quick(__om_add(__a, 1));
  __om_convergent __c =
      __om_first_convergent(__om_fma(-__start, __inverse, __start));
  __om_real __n = 1;
  __OM_ROLLED
  for (int __left = __om_fraction_steps; __left > 0 && !__om_has_converged(__c);
       --__left, __n = __om_add(__n, 1)) {
    /* `inverse` is 1 / (a + 2n - 1), and then 1 / (a + 2n + 1). */
    const __om_real __share = __om_mul(__x, __inverse),
                    __last = __om_sub(__n, 1);
    const __om_real __shared =
        __om_mul(__om_mul(__n, __om_sub(__b, __n)), __share);
    const __om_real __top = __om_mul(
        __shared, __om_mul(__om_add(__a, __last),
                           __om_mul(__om_add(__total, __last), __share)));
    __inverse = __om_recip_quick(__om_add(__a, __om_fma(__n, 2, 1)));
    const __om_real __bottom =
        __om_fma(__om_mul(__om_add(__a, __n), __inverse),
                 __om_fma(__n, __stride, __start), __om_add(__n, __shared));
    __OM_LOCAL(__c) = __om_next_convergent(__c, __top, __bottom);
  }
  return __om_pair_round(__c.__sum);
}

#endif
