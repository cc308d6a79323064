/* The functions of std::complex, as templates that are preferred to the
 * library's own. The type and its operators stay the library's; its / calls
 * the compiler's, and so reaches irregular/complex_operators.h.
 */
#ifndef __OM_SHIMS_STD_COMPLEX_H
#define __OM_SHIMS_STD_COMPLEX_H

#include "../../generated/shims/complex.h"
#include "../../numbers/promotion.h"

#include "../../target/begin_shims.h"

#include "../../complex/cexp.h"
#if defined(OFFMATH_PORTABLE) && !defined(__OM_LIBCXX)
#include "../../complex/cpown.h"
#endif

/* libstdc++'s <complex> is yet to come, so that its own calls find ours. */
#ifdef __GLIBCXX__
#undef complex
namespace std {
_GLIBCXX_BEGIN_NAMESPACE_VERSION
template <class> class complex;
_GLIBCXX_END_NAMESPACE_VERSION
} // namespace std
#endif

template <class __T>
using __om_if_real = __om_if<__is_same(__T, float) || __is_same(__T, double)>;
template <class __Named, class __T>
using __om_if_named =
    __om_if<__is_same(__Named, void) || __is_same(__Named, __T),
            __om_if_real<__T>>;
template <class __T, class __U>
using __om_if_mixed =
    __om_if<__om_promoted<__T, __U>::__value == 64 && !__is_same(__T, __U)>;

/* Of two functions, the one for the type __T. */
#define __OM_FOR(__T, __in_double, __in_float)                                 \
  __builtin_choose_expr(__is_same(__T, double), __in_double, __in_float)

#define __OM_FROM_STD(__T, __z)                                                \
  __OM_FOR(__T, __om_from_parts_f64, __om_from_parts_f32)                      \
  ((__z).real(), (__z).imag())
template <class __T, class __Complex>
__OM_SHIM std::complex<__T> __om_to_std(__Complex __z) {
  return std::complex<__T>(__z.__re, __z.__im);
}

#define __OM_SUM_OF_PARTS(__z) ((__z).real() + (__z).imag())

#define __OM_STD_FUNCTION __OM_SHIM __OM_PREFERRED
/* `sqrt<double>` with no call must name one function, to be given to an
 * algorithm. There __T cannot be deduced, so the library's stands alone; once
 * the pointer has its type, ours is chosen. */
#define __OM_OF_ONE                                                            \
  template <class __Named = void, class __T, __om_if_named<__Named, __T> = 0>
#define __OM_STD_TO_COMPLEX(__name, ...)                                       \
  __OM_OF_ONE                                                                  \
  __OM_STD_FUNCTION complex<__T> __name(const complex<__T> &__z) {             \
    __OM_WEIGHS_ONE_CALL(__T, __OM_SUM_OF_PARTS(__z),                          \
                         return complex<__T>(__guess, __guess))                \
    return __om_to_std<__T>(                                                   \
        __OM_FOR(__T, __VA_ARGS__)(__OM_FROM_STD(__T, __z)));                  \
  }
#define __OM_STD_TO_REAL(__name, ...)                                          \
  __OM_OF_ONE                                                                  \
  __OM_STD_FUNCTION __T __name(const complex<__T> &__z) {                      \
    __OM_WEIGHS_ONE_CALL(__T, __OM_SUM_OF_PARTS(__z), return __guess)          \
    return __OM_FOR(__T, __VA_ARGS__)(__OM_FROM_STD(__T, __z));                \
  }

/* Either argument may be real, and they may differ in precision. __R is the
 * type that the result is computed in. */
#define __OM_STD_FORM(__name, __R, __First, __Second, ...)                     \
  __OM_STD_FUNCTION complex<__R> __name(const __First &__z,                    \
                                        const __Second &__w) {                 \
    __OM_WEIGHS_ONE_CALL(__R,                                                  \
                         __OM_SUM_OF_PARTS(complex<__R>(__z)) +                \
                             __OM_SUM_OF_PARTS(complex<__R>(__w)),             \
                         return complex<__R>(__guess, __guess))                \
    return __om_to_std<__R>(                                                   \
        __OM_FOR(__R, __VA_ARGS__)(__OM_FROM_STD(__R, complex<__R>(__z)),      \
                                   __OM_FROM_STD(__R, complex<__R>(__w))));    \
  }
#define __OM_SAME template <class __T, __om_if_real<__T> = 0>
#define __OM_MIXED                                                             \
  template <class __T, class __U, __om_if_mixed<__T, __U> = 0,                 \
            class __R = __om_floating<__T, __U>>
/* clang-format off */
#define __OM_STD_OF_TWO(__name, ...)                                             \
  __OM_SAME  __OM_STD_FORM(__name, __T, complex<__T>, complex<__T>, __VA_ARGS__) \
  __OM_SAME  __OM_STD_FORM(__name, __T, complex<__T>, __T, __VA_ARGS__)          \
  __OM_SAME  __OM_STD_FORM(__name, __T, __T, complex<__T>, __VA_ARGS__)          \
  __OM_MIXED __OM_STD_FORM(__name, __R, complex<__T>, complex<__U>, __VA_ARGS__) \
  __OM_MIXED __OM_STD_FORM(__name, __R, complex<__T>, __U, __VA_ARGS__)          \
  __OM_MIXED __OM_STD_FORM(__name, __R, __T, complex<__U>, __VA_ARGS__)
/* clang-format on */

namespace std {

#include "../../generated/names/std_complex.h"

__OM_OF_ONE
__OM_STD_FUNCTION complex<__T> polar(const __T &__r, const __T &__t = __T()) {
  __OM_WEIGHS_ONE_CALL(__T, __r + __t, return complex<__T>(__guess, __guess))
  return __om_to_std<__T>(__OM_FOR(__T, __om_polar_f64, __om_polar_f32)(
      __OM_FOR(__T, __om_pin_f64, __om_pin_f32)(__r),
      __OM_FOR(__T, __om_pin_f64, __om_pin_f32)(__t)));
}

/* libstdc++ takes an int power by multiplying, which each target fuses in its
 * own way. */
#if defined(OFFMATH_PORTABLE) && !defined(__OM_LIBCXX)
template <class __T, __om_if_real<__T> = 0>
__OM_STD_FUNCTION complex<__T> pow(const complex<__T> &__z, int __n) {
  return __om_to_std<__T>(__OM_FOR(__T, __om_cpown_f64, __om_cpown_f32)(
      __OM_FROM_STD(__T, __z), __n));
}
#endif

} // namespace std

#include "../../target/end_shims.h"

#endif
