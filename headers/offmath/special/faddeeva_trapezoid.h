/* The Faddeeva function between its two series.
 *
 * Method   The trapezoid rule for (i / pi) times the integral of
 *          exp(-t^2) / (z - t), plus the residue of the pole at t = z (Matta
 *          and Reichel 1971; Hunter and Regan 1972; Al Azah and Chandler-Wilde
 *          2021). Of two interleaved sets of nodes, the one farther from x is
 *          taken; the residue is dropped beyond y = pi / h.
 * Error    The rule errs by about exp(-pi^2 / h^2). Each sum is a real multiple
 *          of x or of y, so a small part keeps its own relative accuracy.
 */
#if !defined(__OM_SPECIAL_FADDEEVA_TRAPEZOID_H)
#define __OM_SPECIAL_FADDEEVA_TRAPEZOID_H

#include "../real/exp.h"
#include "../real/sincospi.h"
#include "gaussian.h"

#define __om_trapezoid_residue __OM(trapezoid_residue)
#define __om_faddeeva_trapezoid __OM(faddeeva_trapezoid)

#define __OM_BODY "../special/faddeeva_trapezoid.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* 2 exp(-z^2) / (1 + exp(2 pi (y - i offset) / h)), for the offset of x from
 * the given number of half steps. */
__OM_FN __om_complex __om_trapezoid_residue(__om_real __x, __om_real __y,
                                            __om_real __halves) {
  const __om_real __offset =
      __om_fma(__halves, __om_mul(__om_trapezoid_step, __OM_C(-0.5)), __x);
  const __om_sine_cosine __turn =
      __om_sin_cos_pi(__om_mul(__offset, __om_mul(2, __om_trapezoid_density)));
  const __om_real __growth =
      __om_exp(__om_mul(__y, __om_mul(2, __om_trapezoid_reach)));
  const __om_real __a = __om_fma(__growth, __turn.__cos, 1);
  const __om_real __b = __om_mul(__growth, __turn.__sin);
  const __om_scaled_complex __gaussian = __om_gaussian(__x, __y);
  const __om_real __share = __om_div(__om_pow2(__gaussian.__exponent + 1),
                                     __om_fma(__a, __a, __om_mul(__b, __b)));
  return __om_cmul_plain(__gaussian.__value,
                         __om_cscale(__om_make_complex(__a, __b), __share));
}

__OM_FN __om_complex __om_faddeeva_trapezoid(__om_real __x, __om_real __y) {
  const __om_real __h = __om_trapezoid_step, __y2 = __om_mul(__y, __y);
  /* x is within h / 4 of a multiple of h / 2 that is not a node. */
  const __om_whole __halves =
      __om_nearest_whole(__x, __om_mul(2, __om_trapezoid_density));
  const int __shifted = ~__halves.__integer & 1;

  /* Nodes t and -t together: |z^2 - t^2|^2 = (|z|^2 - t^2)^2 + 4 t^2 y^2. */
  const __om_real __norm = __om_fma(__x, __x, __y2), __y4 = __om_mul(__y2, 4);
  __om_real __t =
      __om_mul(__h, __shifted ? (__om_real)__om_trapezoid_nodes - __OM_C(0.5)
                              : (__om_real)__om_trapezoid_nodes - 1);
  __om_real __re = 0, __im = 0;
  for (int __k = 2 * __om_trapezoid_nodes - 2; __k >= 0; __k -= 2) {
    const __om_real __t2 = __om_mul(__t, __t);
    const __om_real __gap =
        __om_fma(__om_sub(__x, __t), __om_add(__x, __t), __y2);
    const __om_real __weight = __shifted
                                   ? __OM_READ(__om_trapezoid_weights)[__k + 1]
                                   : __OM_READ(__om_trapezoid_weights)[__k];
    const __om_real __distance2 = __om_fma(__gap, __gap, __om_mul(__t2, __y4));
    const __om_real __term = __om_mul(__weight, __om_recip(__distance2));
    __re = __om_fma(__term, __om_add(__norm, __t2), __re);
    __im = __om_fma(__term, __gap, __im);
    __t = __om_sub(__t, __h);
  }

  const __om_complex __residue =
      __y < __om_trapezoid_reach
          ? __om_trapezoid_residue(__x, __y, __halves.__value)
          : __om_make_complex(0, 0);
  return __om_make_complex(__om_fma(__y, __re, __residue.__re),
                           __om_fma(__x, __im, __residue.__im));
}

#endif
