/* Y or K of an order |mu| <= 1/2, for x > 1/2.
 *
 * Method   With z = x for K and -ix for Hankel's function, x times the ratio of
 *          orders mu + 1 and mu is mu + 1/2 + z + r, where r is Steed's
 *          continued fraction (Thompson and Barnett 1987). That ratio and J or
 *          I give the function.
 * Error    That of J or I, and of the few plain operations in the fraction.
 */
#if !defined(__OM_SPECIAL_STEED_H)
#define __OM_SPECIAL_STEED_H

#include "../numbers/complex.h"
#include "debye.h"

#define __om_steed_fraction __OM(steed_fraction)
#define __om_steed __OM(steed)

#define __OM_BODY "../special/steed.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* r, from its last term back. */
__OM_FN __om_complex __om_steed_fraction(__om_real __mu, __om_real __x,
                                         __om_complex __z) {
  __om_real __re = 0, __im = 0;
  __OM_ROLLED
  for (int __term = __OM_PICK(5, 10) + (int)__om_div(__OM_PICK(24, 100), __x);
       __term > 0; --__term) {
    const __om_real __k = (__om_real)__term;
    const __om_real __middle = __om_sub(__k, __OM_C(0.5));
    __re = __om_fma(2, __om_add(__z.__re, __k), __re);
    __im = __om_fma(2, __z.__im, __im);
    const __om_real __top =
        __om_mul(__om_sub(__mu, __middle), __om_add(__mu, __middle));
    const __om_real __c =
        __om_div(__top, __om_fma(__re, __re, __om_mul(__im, __im)));
    __re = __om_mul(__c, __re);
    __im = __om_mul(-__c, __im);
  }
  return __om_make_complex(__re, __im);
}

__OM_OUTLINE __om_bessel_state __om_steed(int __modified, __om_real __mu,
                                          __om_real __x) {
  const __om_complex __z = {__modified ? __x : 0, __modified ? 0 : -__x};
  const __om_complex __r = __om_steed_fraction(__mu, __x, __z);
  /* x times the ratio is a + ib. */
  const __om_pair __a = __om_pair_add(__om_two_sum(__mu, __OM_C(0.5)),
                                      __om_two_sum(__z.__re, __r.__re));
  const __om_pair __b = __om_two_sum(__z.__im, __r.__im);

  /* The first kind at orders mu + 1 and mu. */
  const __om_pair __nu = __om_two_sum(__mu, 1);
  const __om_bessel_state __first =
      __om_bessel_from_debye(__modified, __nu.__hi, __nu.__lo, __x);
  const __om_pair __upper = __om_pair_mul_real(__first.__f, __x);
  const __om_pair __lower = __om_pair_mul(__first.__next, __a);
  const __om_pair __f =
      __modified
          ? __om_pair_div(__om_exactly(1), __om_pair_sum(__lower, __upper))
          : __om_pair_div(__om_pair_difference(__lower, __upper), __b);
  const __om_pair __x_next = __om_pair_add(__om_pair_mul(__f, __a),
                                           __om_pair_mul(__first.__next, __b));
  const __om_bessel_state __state = {
      __f, __om_pair_div(__x_next, __om_exactly(__x)),
      __modified ? -__first.__exponent : __first.__exponent};
  return __state;
}

#endif
