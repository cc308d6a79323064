/* The __device__ overloads of isnan, signbit, isless and their kind. */
#ifndef __OM_SHIMS_STD_KERNEL_CLASSIFICATION_H
#define __OM_SHIMS_STD_KERNEL_CLASSIFICATION_H

#include "../../numbers/promotion.h"
#include "../../target/offload.h"
#include "../publish/worst_match.h"

#include "../../target/begin_shims.h"

/* Has a __type for the numbers that are tested as doubles, which a kernel's
 * long double is too. */
template <class... __T>
struct __om_tested_in_double
    : __om_promotes<__om_promoted<__T...>::__value == 128 ? 128 : 64, __T...> {
};
template <class... __T>
using __om_if_number = typename __om_tested_in_double<__T...>::__type;

/* The templates yield to any of the library's that serve the device. A class
 * with several conversions matches the library's long double overload as well
 * as its others; the plain overloads here then win by being the device's.
 * __Named leaves `std::isnan<int>` to the library, as in promotion.h. */
/* clang-format off */
#define __OM_TEST __DEVICE__ __OM_DEVICE_SIDE constexpr
#define __OM_CLASSIFIER(__type, __name, __builtin)                             \
  __OM_TEST __type __name(float __x) { return __builtin(__x); }                \
  __OM_TEST __type __name(double __x) { return __builtin(__x); }               \
  template <class... __Named, class __T, __om_if_number<__T> = 0>              \
  __OM_TEST __type __name(__T __x, __om_no_address = {}) {                     \
    return __builtin((double)__x);                                             \
  }                                                                            \
  namespace std { using ::__name; }
#define __OM_COMPARISON(__name)                                                \
  __OM_TEST bool __name(float __x, float __y) { return __builtin_##__name(__x, __y); }   \
  __OM_TEST bool __name(double __x, double __y) { return __builtin_##__name(__x, __y); } \
  template <class __T, class __U, __om_if_number<__T, __U> = 0>                \
  __OM_TEST bool __name(__T __x, __U __y) {                                    \
    return __builtin_##__name((double)__x, (double)__y);                       \
  }                                                                            \
  namespace std { using ::__name; }
/* clang-format on */

/* classification.h defines these, once the library has numbered the classes. */
__OM_TEST int __om_fpclassify(float);
__OM_TEST int __om_fpclassify(double);

__OM_CLASSIFIER(int, fpclassify, __om_fpclassify)
__OM_CLASSIFIER(bool, isfinite, __builtin_isfinite)
__OM_CLASSIFIER(bool, isinf, __builtin_isinf)
__OM_CLASSIFIER(bool, isnan, __builtin_isnan)
__OM_CLASSIFIER(bool, isnormal, __builtin_isnormal)
__OM_CLASSIFIER(bool, signbit, __builtin_signbit)
__OM_COMPARISON(isgreater)
__OM_COMPARISON(isgreaterequal)
__OM_COMPARISON(isless)
__OM_COMPARISON(islessequal)
__OM_COMPARISON(islessgreater)
__OM_COMPARISON(isunordered)

#include "../../target/end_shims.h"

#endif
