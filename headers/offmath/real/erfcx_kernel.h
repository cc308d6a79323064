/* erfcx(a) = exp(a^2) erfc(a) as a pair, and the tail of erfc from it.
 *
 * Method   erfcx(a) = (41/32 + 9/16 a + a c) / (41/32 + 2 a + a^2), where the
 *          correction c is at most 0.02: a polynomial in a / (a + K), the map
 *          of Shepherd and Laframboise (1981). Rounding a to a coarse grid
 *          makes the bulk of both parts exact. One reciprocal serves the map
 *          and the quotient, and no path depends on the argument.
 * Domain   0 <= a <= erfc_end, not checked.
 * Error    About 0.15 ulp, from the fit and the rounding errors of c.
 */
#if !defined(__OM_REAL_ERFCX_KERNEL_H)
#define __OM_REAL_ERFCX_KERNEL_H

#include "../coefficients/erf.h"
#include "exp_times.h"
#include "recip.h"

#define __om_erfcx_kernel __OM(erfcx_kernel)
#define __om_erfc_tail __OM(erfc_tail)

#define __OM_BODY "../real/erfcx_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* Beyond this erfc rounds to zero. */
#define __om_erfc_end __OM_PICK(10.25f, 27.5)

__OM_FN __om_pair __om_erfcx_kernel(__om_real __a) {
  const __om_real __grid = __OM_PICK(0x1p16f, 0x1p32);
  const __om_real __coarse = __om_sub(__om_add(__a, __grid), __grid);
  const __om_real __fine = __om_sub(__a, __coarse);

  const __om_real __linear = __om_add(__coarse, 2);
  const __om_pair __below = {__om_fma(__coarse, __linear, __OM_C(1.28125)),
                             __om_mul(__fine, __om_add(__linear, __a))};
  const __om_real __divisor = __om_pair_round(__below);
  const __om_real __shifted = __om_add(__a, __OM_PICK(2.5f, 4));
  const __om_real __both = __om_recip_moderate(__om_mul(__divisor, __shifted));
  const __om_real __inverse = __om_mul(__both, __shifted);

  const __om_real __c = __om_erfcx_correction(
      __om_fma(__om_mul(__a, __divisor), __both, __OM_C(-0.375)));
  const __om_pair __above = {
      __om_fma(__coarse, __OM_C(0.5625), __OM_C(1.28125)),
      __om_fma(__a, __c, __om_mul(__fine, __OM_C(0.5625)))};

  const __om_real __quotient = __om_mul(__om_pair_round(__above), __inverse);
  const __om_real __rest =
      __om_add(__om_fma(-__quotient, __below.__hi, __above.__hi),
               __om_fma(-__quotient, __below.__lo, __above.__lo));
  return __om_make_pair(__quotient, __om_mul(__rest, __inverse));
}

/* erfcx * exp(-square), rounded: the tail of erfc, down to zero. */
__OM_FN __om_real __om_erfc_tail(__om_pair __square, __om_pair __erfcx) {
  /* The first scaling stays among normal numbers; the second may round. */
  const __om_scaled __tail =
      __om_exp_times(__om_pair_negate(__square), __erfcx);
  const __om_real __power =
      __om_scale_normal(__OM_PICK(0x1p64f, 0x1p128), __tail.__exponent);
  return __om_mul(__om_mul(__om_pair_round(__tail.__value), __power),
                  __OM_PICK(0x1p-64f, 0x1p-128));
}

#endif
