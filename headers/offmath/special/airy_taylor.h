/* Airy's functions near the origin.
 *
 * Method   Taylor's series about the nearest multiple of 1/4. A table gives the
 *          value and the slope there, and y'' = x y the further derivatives.
 * Error    The table's rounding and the sum's: the terms after the first add up
 *          to under half of the envelope.
 */
#if !defined(__OM_SPECIAL_AIRY_TAYLOR_H)
#define __OM_SPECIAL_AIRY_TAYLOR_H

#include "../coefficients/airy.h"
#include "../coefficients/further.h"
#include "../numbers/whole.h"

#define __om_airy_taylor __OM(airy_taylor)

#define __OM_BODY "../special/airy_taylor.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

#define __om_airy_table_end __OM_PICK(6, 10)

/* Ai, or Bi if `second` is set, or the derivative of either. */
__OM_FN __om_real __om_airy_taylor(int __second, int __derivative,
                                   __om_real __x) {
  const __om_whole __cell = __om_nearest_whole(__x, 4);
  const __om_real __node = __om_mul(__cell.__value, __OM_C(0.25)),
                  __h = __om_sub(__x, __node);
  /* Under -ffast-math a NaN may get here. */
  const int __last = 4 * __om_airy_table_end;
  const int __entry =
      4 * (__om_clamp(__cell.__integer, -__last, __last) + __last) +
      2 * __second;
  const __om_real __value = __om_airy_node(__entry),
                  __slope = __om_airy_node(__entry + 1);
  /* Three successive derivatives: y(k + 2) = node y(k) + k y(k - 1). */
  __om_real __before = __value, __current = __slope,
            __after = __om_mul(__node, __value);
  __om_real __power = 1, __sum = 0;
  for (int __k = 1; __k <= __OM_PICK(7, 14); ++__k) {
    __power = __om_mul(__power, __h);
    __sum = __om_fma(
        __derivative ? __after : __current,
        __om_mul(__power, __OM_READ(__om_inverse_factorials)[__k - 1]), __sum);
    const __om_real __next =
        __om_fma(__node, __current, __om_mul((__om_real)__k, __before));
    __before = __current;
    __current = __after;
    __after = __next;
  }
  return __om_add(__derivative ? __slope : __value, __sum);
}

#endif
