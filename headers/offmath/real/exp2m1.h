/* exp2m1 and exp10m1: 2^x - 1 and 10^x - 1.
 *
 * Method   The reductions of exp2 and exp10, with r as a pair; then as expm1.
 * Special  +-0 gives +-0, -inf gives -1, +inf gives +inf.
 * Error    That of expm1.
 */
#if !defined(__OM_REAL_EXP2M1_H)
#define __OM_REAL_EXP2M1_H

#include "exp10.h"
#include "expm1.h"
#include "tiny_product.h"

#define __om_exp2m1 __OM(exp2m1)
#define __om_exp10m1 __OM(exp10m1)

#define __OM_BODY "../real/exp2m1.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_exp2m1(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  if (__OM_UNLIKELY(__om_is_tiny(__x)))
    return __om_tiny_product(__x, __om_ln2_pair);
  const __om_whole __k = __om_nearest_whole(__x, 1);
  const __om_scaled __r = {
      __om_pair_mul_real(__om_ln2_pair, __om_sub(__x, __k.__value)),
      __k.__integer};
  return __om_expm1_assemble(__r, __x, __OM_BIAS - 2);
}

__OM_FN __om_real __om_exp10m1(__om_real __x) {
  __OM_FOLDS_WITH(__x);
  if (__OM_UNLIKELY(__om_is_tiny(__x)))
    return __om_tiny_product(__x, __om_ln10_pair);
  return __om_expm1_assemble(__om_exp10_reduce(__x), __x,
                             __OM_PICK(37.5f, 307));
}

#endif
