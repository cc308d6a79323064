/* sinh and cosh together, each as m * 2^k with the same k.
 *
 * Method   With k and r of exp_kernel.h and t = 2^-2k, the addition theorems:
 *            cosh(x) / 2^k = (1 + t) / 2 cosh(r) + (1 - t) / 2 sinh(r),
 *          and the same with the two weights exchanged for sinh. No division,
 *          and no branch for small x, where k = 0 and the weights are 1 and 0.
 * Domain   0 <= x <= 2^11 (double) or 2^9 (float), not checked.
 * Error    The leading terms are summed without error. That leaves the last
 *          rounding and those of the terms in r^2, at most an eighth of m.
 */
#if !defined(__OM_REAL_SINHCOSH_KERNEL_H)
#define __OM_REAL_SINHCOSH_KERNEL_H

#include "exp_kernel.h"

#define __om_sinhcosh_scaled __OM(sinhcosh_scaled)
#define __om_sinhcosh_combine __OM(sinhcosh_combine)
#define __om_sinhcosh_kernel __OM(sinhcosh_kernel)

#define __OM_BODY "../real/sinhcosh_kernel.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* sinh(x) = sinh * 2^exponent, and cosh likewise. The exponent is zero for
 * x < 0.34; otherwise both parts lie in [0.17, 1.07]. */
typedef struct {
  __om_real __sinh, __cosh;
  int __exponent;
} __om_sinhcosh_scaled;

/* a cosh(r) + b sinh(r) + extra. */
__OM_FN __om_real __om_sinhcosh_combine(__om_real __a, __om_real __b,
                                        __om_pair __r, __om_real __extra) {
  const __om_real __square = __om_mul(__r.__hi, __r.__hi);
  const __om_pair __head = __om_fast_two_fma(__b, __r.__hi, __a);
  const __om_real __curve =
      __om_fma(__a, __om_cosh_tail(__square),
               __om_mul(__om_mul(__b, __r.__hi), __om_sinh_tail(__square)));
  const __om_real __slope = __om_fma(__a, __r.__hi, __b);
  const __om_real __small =
      __om_fma(__slope, __r.__lo, __om_add(__head.__lo, __extra));
  return __om_add(__head.__hi, __om_fma(__square, __curve, __small));
}

__OM_FN __om_sinhcosh_scaled __om_sinhcosh_kernel(__om_real __x) {
  const __om_scaled __r = __om_exp_reduce_rounded(__x);
  const __om_u32 __k = (__om_u32)__r.__exponent;
  const __om_real __half_t = __om_pow2(-1 - 2 * (int)(__k < 40 ? __k : 40));
  /* Once 1 + t rounds to 1, t exp(-r) is added on its own. */
  const __om_real __more = __om_add(__OM_C(0.5), __half_t);
  const __om_real __kept = __om_sub(__more, __OM_C(0.5));
  const __om_real __less = __om_sub(1, __more),
                  __lost = __om_sub(__half_t, __kept);
  const __om_real __extra = __om_fma(-__lost, __r.__value.__hi, __lost);
  __om_sinhcosh_scaled __result;
  __result.__sinh =
      __om_sinhcosh_combine(__less, __more, __r.__value, -__extra);
  __result.__cosh = __om_sinhcosh_combine(__more, __less, __r.__value, __extra);
  __result.__exponent = __r.__exponent;
  return __result;
}

#endif
