/* dawson: Dawson's integral D, exp(-x^2) times that of exp(t^2) from 0 to x.
 *
 * Method   The Taylor series about the nearest multiple of 1/4, whose terms
 *          follow from a table and D' = 1 - 2x D. Beyond the table, the
 *          asymptotic series.
 * Special  Odd, and zero at infinity.
 * Error    That of the table, and the last rounding. Worst just above 1/8,
 *          where the result is half the table's value.
 */
#if !defined(__OM_SPECIAL_DAWSON_H)
#define __OM_SPECIAL_DAWSON_H

#include "../coefficients/faddeeva.h"
#include "../numbers/whole.h"

#define __om_dawson_near __OM(dawson_near)
#define __om_dawson __OM(dawson)

#define __OM_BODY "../special/dawson.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_dawson_near(__om_real __a) {
  const __om_whole __k = __om_nearest_whole(__a, 4);
  const __om_real __centre = __om_mul(__k.__value, __OM_C(0.25));
  const __om_real __step = __om_sub(__a, __centre);
  const __om_real __value =
      __OM_READ(__om_dawson_table)[__OM_ROW(__k.__integer)][0];
  const __om_real __slope =
      __OM_READ(__om_dawson_table)[__OM_ROW(__k.__integer)][1];
  const __om_real __p = __om_mul(__centre, __step);
  const __om_real __q = __om_mul(__step, __step);
  __om_real __before = __value, __term = __om_mul(__slope, __step), __rest = 0;
  for (int __n = 2; __n <= __OM_PICK(7, 15); ++__n) {
    const __om_real __next =
        __om_mul(__om_fma(__p, __term, __om_mul(__q, __before)),
                 __OM_READ(__om_dawson_ratios)[__n - 2]);
    __before = __term;
    __term = __next;
    __rest = __om_add(__rest, __term);
  }
  return __om_add(__value, __om_fma(__slope, __step, __rest));
}

__OM_FN __om_real __om_dawson(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  /* On the bits, so that no floating-point flag lets a NaN index the table. */
  if (__om_high_word(__a) < __om_high_word(__om_dawson_table_end))
    return __om_flip_sign(__om_dawson_near(__a), __x);
  const __om_real __lead = __om_div(__OM_C(0.5), __x);
  const __om_real __s = __om_mul(__om_add(__lead, __lead), __lead);
  __om_real __series = 1;
  for (int __odd = __OM_PICK(13, 25); __odd > 1; __odd -= 2)
    __series = __om_fma(__om_mul((__om_real)__odd, __s), __series, 1);
  return __om_fma(__om_mul(__s, __series), __lead, __lead);
}

#endif
