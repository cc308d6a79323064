/* std::generate_canonical, behind <random>'s real distributions. libstdc++'s
 * counts the generator's bits in long double, which no GPU has. This one draws
 * the same numbers and sums them as the standard says, [rand.util.canonical].
 */
#ifndef __OM_SHIMS_STD_RANDOM_H
#define __OM_SHIMS_STD_RANDOM_H

#include "../../numbers/promotion.h"
#include "../../target/offload.h"
#include "../../target/types.h"

#include "../../target/begin_shims.h"
namespace std {

template <class __T, __SIZE_TYPE__ __bits, class __Generator,
          __om_if<__is_same(__T, float) || __is_same(__T, double)> = 0>
__DEVICE__ __OM_PREFERRED __T generate_canonical(__Generator &__generator) {
  const int __digits =
      __is_same(__T, float) ? __FLT_MANT_DIG__ : __DBL_MANT_DIG__;
  const int __wanted = __bits < __digits ? __bits : __digits;
  const __om_u64 __span = __generator.max() - __generator.min();
  const int __per_draw =
      __span == ~0ull ? 64 : 63 - __builtin_clzll(__span + 1);
  const double __range = __span == ~0ull ? 2.0 * (1ull << 63) : __span + 1;

  __T __sum = 0, __scale = 1;
  int __drawn = 0;
  do {
    __sum += __T(__generator() - __generator.min()) * __scale;
    __scale *= __range;
    __drawn += __per_draw;
  } while (__drawn < __wanted);
  const __T __below_one = 1 - __T(1) / (1ull << __digits);
  return __sum / __scale < 1 ? __sum / __scale : __below_one;
}

} // namespace std
#include "../../target/end_shims.h"

#endif
