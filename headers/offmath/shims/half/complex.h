/* The functions of std::complex<_Float16> and std::complex<__bf16>. The type
 * and its operators stay the library's.
 */
#ifndef __OM_SHIMS_HALF_COMPLEX_H
#define __OM_SHIMS_HALF_COMPLEX_H

#include "../../generated/half/complex.h"
#include "cmath.h"

#include "../../target/begin_shims.h"
#pragma push_macro("complex")
#undef complex

template <class __T>
__OM_TEMPLATE_FN float _Complex __om_from_half(const std::complex<__T> &__z) {
  return __builtin_complex(__om_from_half(__z.real()),
                           __om_from_half(__z.imag()));
}

template <class __T>
__OM_TEMPLATE_FN std::complex<__T> __om_to_halves(float _Complex __w) {
  return {__om_to_half{__real__ __w}, __om_to_half{__imag__ __w}};
}

/* For the functions that round the double result. */
template <class __T>
__OM_TEMPLATE_FN std::complex<__om_if<sizeof(__T) == 2, double>>
__om_in_double(const std::complex<__T> &__z) {
  return {double(__z.real()), double(__z.imag())};
}
template <class __T, class __Complex>
__OM_TEMPLATE_FN std::complex<__T> __om_from_doubles(const __Complex &__w) {
  return __om_to_halves<__T>(
      __om_settle_parts(__builtin_complex(__w.real(), __w.imag())));
}

#define __OM_OF_HALF_COMPLEX __OM_OF_HALF __OM_PREFERRED

/* clang-format off */
namespace std {

#include "../../generated/half/std_complex.h"

__OM_OF_HALF_COMPLEX complex<__T> log10(const complex<__T> &__z) {
  return __om_from_doubles<__T>(std::log10(__om_in_double(__z)));
}
__OM_OF_HALF_COMPLEX complex<__T> polar(const __T &__r, const __T &__t = __T()) {
  return __om_from_doubles<__T>(std::polar(double(__r), double(__t)));
}
__OM_OF_HALF_COMPLEX complex<__T> pow(const complex<__T> &__z, const complex<__T> &__w) {
  return __om_from_doubles<__T>(std::pow(__om_in_double(__z), __om_in_double(__w)));
}
__OM_OF_HALF_COMPLEX complex<__T> pow(const complex<__T> &__z, const __T &__y) {
  return __om_from_doubles<__T>(std::pow(__om_in_double(__z), double(__y)));
}
__OM_OF_HALF_COMPLEX complex<__T> pow(const __T &__x, const complex<__T> &__w) {
  return __om_from_doubles<__T>(std::pow(double(__x), __om_in_double(__w)));
}
__OM_OF_HALF_COMPLEX complex<__T> pow(const complex<__T> &__z, int __n) {
  return __om_from_doubles<__T>(std::pow(__om_in_double(__z), __n));
}

} // namespace std
/* clang-format on */

#pragma pop_macro("complex")
#include "../../target/end_shims.h"

#endif
