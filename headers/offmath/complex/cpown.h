/* cpown: a complex number to an int power, for std::pow(complex, int).
 *
 * Method   Binary powering, of the reciprocal for a negative power, so that
 *          small powers of Gaussian integers are exact.
 * Error    About |n| ulp of the modulus, which is the condition number.
 */
#if !defined(__OM_COMPLEX_CPOWN_H)
#define __OM_COMPLEX_CPOWN_H

#include "cdiv.h"
#include "cmul.h"

#define __om_cpown __OM(cpown)

#define __OM_BODY "../complex/cpown.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_complex __om_cpown(__om_complex __z, int __n) {
  const __om_complex __one = __om_make_complex(1, 0);
  unsigned __left = __n < 0 ? 0u - (unsigned)__n : (unsigned)__n;
  if (__n < 0)
    __z = __om_cdiv(__one, __z);
  __om_complex __power = __left & 1 ? __z : __one;
  while (__left >>= 1) {
    __z = __om_cmul(__z, __z);
    if (__left & 1)
      __power = __om_cmul(__power, __z);
  }
  return __power;
}

#endif
