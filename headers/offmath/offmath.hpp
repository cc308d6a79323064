/* The prefixed names as overloads: offmath::tgamma, offmath::cyl_bessel_j,
 * offmath::cexp. Real arguments are promoted as in <cmath>. A complex argument
 * is an offmath_complex, or any class template shaped like std::complex.
 */
#ifndef __OM_OFFMATH_HPP
#define __OM_OFFMATH_HPP

#include "numbers/promotion.h"
#include "offmath.h"

#define __OM_CLASS_CONVERSIONS(__struct, __real)                               \
  template <template <class> class __C>                                        \
  __OM_FN __struct __om_from_class(const __C<__real> &__z) {                   \
    return {__z.real(), __z.imag()};                                           \
  }                                                                            \
  template <template <class> class __C>                                        \
  __OM_FN __C<__real> __om_to_class(__struct __z) {                            \
    return __C<__real>(__z.re, __z.im);                                        \
  }
#ifndef OFFMATH_NO_DOUBLE
__OM_CLASS_CONVERSIONS(offmath_complex, double)
#endif
__OM_CLASS_CONVERSIONS(offmath_complexf, float)

namespace offmath {
#include "generated/prefixed.hpp"
} // namespace offmath

#endif
