/* The functions of std::complex, as templates that are preferred to the
 * library's own. The type and its operators stay the library's; its / calls
 * the compiler's, and so reaches complex_builtins.h.
 */
#ifndef __OM_SHIMS_STD_COMPLEX_H
#define __OM_SHIMS_STD_COMPLEX_H

#include "complex_shims.h"
#include "names.h"

#define __OM_CALLS_polar
#define __OM_CALLS_cpown
#include "definitions.h"

#include "begin.h"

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
template <class __T, class __U>
using __om_if_mixed =
    __om_if<__om_promoted<__T, __U>::__value == 64 && !__is_same(__T, __U)>;

template <class __T>
__DEVICE__ __OM_BOTH_SIDES __om_complex_f<__T>
__om_from_std(const std::complex<__T> &__z) {
  return __om_make_complex_f<__T>(__om_pin_f<__T>(__z.real()),
                                  __om_pin_f<__T>(__z.imag()));
}
template <class __T>
__DEVICE__ __OM_BOTH_SIDES std::complex<__T>
__om_to_std(__om_complex_f<__T> __z) {
  return std::complex<__T>(__z.__re, __z.__im);
}

#define __OM_STD_FUNCTION __DEVICE__ __OM_BOTH_SIDES __OM_PREFERRED
#define __OM_TO_COMPLEX(__name)                                                \
  template <class __T, __om_if_real<__T> = 0>                                  \
  __OM_STD_FUNCTION complex<__T> __name(const complex<__T> &__z) {             \
    return __om_to_std(__OM_CORE_OF_c##__name<__T>(__om_from_std(__z)));       \
  }
#define __OM_TO_REAL(__name)                                                   \
  template <class __T, __om_if_real<__T> = 0>                                  \
  __OM_STD_FUNCTION __T __name(const complex<__T> &__z) {                      \
    return __OM_CORE_OF_c##__name<__T>(__om_from_std(__z));                    \
  }

/* __R is the type that the power is computed in. */
#define __OM_POWER(__R, __Base, __Exponent)                                    \
  __OM_STD_FUNCTION complex<__R> pow(const __Base &__z,                        \
                                     const __Exponent &__w) {                  \
    return __om_to_std(__OM_CORE_OF_cpow<__R>(                                 \
        __om_from_std(complex<__R>(__z)), __om_from_std(complex<__R>(__w))));  \
  }
#define __OM_MIXED __om_floating<__T, __U>
#define __OM_SAME_TYPES template <class __T, __om_if_real<__T> = 0>
#define __OM_MIXED_TYPES                                                       \
  template <class __T, class __U, __om_if_mixed<__T, __U> = 0>

namespace std {

/* C++ drops C's leading c, which the preprocessor cannot do to a row. */
/* clang-format off */
__OM_TO_COMPLEX(acos)  __OM_TO_COMPLEX(asin)  __OM_TO_COMPLEX(atan)
__OM_TO_COMPLEX(cos)   __OM_TO_COMPLEX(sin)   __OM_TO_COMPLEX(tan)
__OM_TO_COMPLEX(acosh) __OM_TO_COMPLEX(asinh) __OM_TO_COMPLEX(atanh)
__OM_TO_COMPLEX(cosh)  __OM_TO_COMPLEX(sinh)  __OM_TO_COMPLEX(tanh)
__OM_TO_COMPLEX(exp)   __OM_TO_COMPLEX(log)   __OM_TO_COMPLEX(log10)
__OM_TO_COMPLEX(sqrt)  __OM_TO_COMPLEX(proj)
__OM_TO_REAL(abs)      __OM_TO_REAL(arg)

__OM_SAME_TYPES  __OM_POWER(__T, complex<__T>, complex<__T>)
__OM_SAME_TYPES  __OM_POWER(__T, complex<__T>, __T)
__OM_SAME_TYPES  __OM_POWER(__T, __T, complex<__T>)
__OM_MIXED_TYPES __OM_POWER(__OM_MIXED, complex<__T>, complex<__U>)
__OM_MIXED_TYPES __OM_POWER(__OM_MIXED, complex<__T>, __U)
__OM_MIXED_TYPES __OM_POWER(__OM_MIXED, __T, complex<__U>)

template <class __T, __om_if_real<__T> = 0>
__OM_STD_FUNCTION complex<__T> polar(const __T &__r, const __T &__t = __T()) {
  return __om_to_std(__om_polar_f<__T>(__om_pin_f<__T>(__r), __om_pin_f<__T>(__t)));
}
/* clang-format on */

/* libstdc++ takes an int power by multiplying, which each target fuses in its
 * own way. */
#if defined(OFFMATH_PORTABLE) && !defined(__OM_LIBCXX)
template <class __T, __om_if_real<__T> = 0>
__OM_STD_FUNCTION complex<__T> pow(const complex<__T> &__z, int __n) {
  return __om_to_std(__om_cpown_f<__T>(__om_from_std(__z), __n));
}
#endif

} // namespace std

#include "end.h"

#endif
