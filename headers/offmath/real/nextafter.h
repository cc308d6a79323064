/* nextafter, nextup, nextdown: the neighbouring number.
 *
 * Method   Numbers of one sign are ordered as their bits are.
 * Special  nextafter(x, y) = y when they are equal. nextup(+inf) = +inf.
 */
#if !defined(__OM_REAL_NEXTAFTER_H)
#define __OM_REAL_NEXTAFTER_H

#include "../target/primitives.h"

#define __om_nextup __OM(nextup)
#define __om_nextdown __OM(nextdown)
#define __om_nextafter __OM(nextafter)

#define __OM_BODY "../real/nextafter.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_nextup(__om_real __x) {
  const __om_uint __bits = __om_to_bits(__x);
  if (__om_isnan(__x) || __bits == __OM_EXPONENT_MASK)
    return __x;
  return __om_from_bits(
      __bits > __OM_SIGN_MASK ? __bits - 1 : (__bits & ~__OM_SIGN_MASK) + 1);
}

__OM_FN __om_real __om_nextdown(__om_real __x) { return -__om_nextup(-__x); }

__OM_FN __om_real __om_nextafter(__om_real __x, __om_real __y) {
  if (__x == __y || __om_isnan(__y))
    return __y;
  return __x < __y ? __om_nextup(__x) : __om_nextdown(__x);
}

#endif
