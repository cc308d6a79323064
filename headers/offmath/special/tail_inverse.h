/* A step towards the x at which a tail has a given size.
 *
 * Method   In the variable t of tail.h, the tail's logarithm is concave, and at
 *          its ends linear or exponential. The step solves the function
 *          c0 + c1 exp(c t) that matches it in two derivatives, so it has order
 *          three and is exact at both ends.
 * Error    The residual is a difference of logarithms in pairs, so it has the
 *          tail's own relative error.
 */
#if !defined(__OM_SPECIAL_TAIL_INVERSE_H)
#define __OM_SPECIAL_TAIL_INVERSE_H

#include "../real/log1p.h"
#include "tail.h"

#define __om_inverse_step __OM(inverse_step)
#define __om_step_to_size __OM(step_to_size)
#define __om_is_last_step __OM(is_last_step)
#define __om_tiny_parameter_lift __OM(tiny_parameter_lift)

#define __OM_BODY "../special/tail_inverse.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* After a step and a residual under this, the next step would not show. */
#define __om_inverse_tolerance __OM_PICK(0x1p-9f, 0x1p-19)

/* The largest step, whose exponential is still in range. */
#define __om_inverse_reach __OM_PICK(64, 512)

/* From this variance on, the normal distribution gives x to a rounding. */
#define __om_normal_variance __OM_PICK(0x1p32f, 0x1p66)

typedef struct {
  __om_real __step, __miss;
} __om_inverse_step;

/* `drift` is the derivative of the logarithm of the density of t. */
__OM_FN __om_inverse_step __om_step_to_size(__om_tail __tail,
                                            __om_pair __log_size, int __upper,
                                            __om_real __drift) {
  const __om_real __miss =
      __om_pair_difference(
          __om_pair_add(__tail.__exponent, __om_log_of_finite(__tail.__factor)),
          __log_size)
          .__hi;
  const __om_real __size = __om_max(__tail.__slope, __OM_C(0x1p-60)),
                  __slope = __upper ? -__size : __size;
  const __om_real __newton = __om_div(-__miss, __slope);
  const __om_real __bend = __om_min(
      __om_max(__om_mul(__om_sub(__drift, __slope), __newton), -__OM_C(0.9375)),
      __OM_C(0x1p100));
  const __om_real __step =
      __om_fabs(__bend) < __OM_EPSILON
          ? __newton
          : __om_mul(__newton, __om_div(__om_log1p(__bend), __bend));
  const __om_inverse_step __result = {
      __om_min(__om_max(__step, -__om_inverse_reach), __om_inverse_reach),
      __om_fabs(__miss)};
  return __result;
}

__OM_FN int __om_is_last_step(__om_inverse_step __s) {
  return __om_fabs(__s.__step) < __OM_EPSILON ||
         __om_max(__om_fabs(__s.__step), __s.__miss) < __om_inverse_tolerance;
}

/* A tail that is proportional to a tiny parameter may be subnormal. Both are
 * then multiplied by this. */
__OM_FN __om_real __om_tiny_parameter_lift(__om_real __a) {
  return __a < __OM_PICK(0x1p-100f, 0x1p-960) ? __OM_PICK(0x1p26f, 0x1p60) : 1;
}

#endif
