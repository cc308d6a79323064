/* The prefixed names as overloads: offmath::tgamma, offmath::cyl_bessel_j,
 * offmath::cexp. Real arguments are promoted as in <cmath>. A complex argument
 * is an offmath_complex, or any class template shaped like std::complex.
 */
#ifndef __OM_OFFMATH_HPP
#define __OM_OFFMATH_HPP

#include "offmath.h"
#include "promotion.h"

#define __OM_CLASS_FORM(__w)                                                   \
  template <template <class> class __C>                                        \
  __OM_FN __om_struct_f##__w __om_from_class(                                  \
      const __C<__OM_REAL_##__w> &__z) {                                       \
    return {__z.real(), __z.imag()};                                           \
  }                                                                            \
  template <template <class> class __C>                                        \
  __OM_FN __C<__OM_REAL_##__w> __om_to_class(__om_struct_f##__w __z) {         \
    return __C<__OM_REAL_##__w>(__z.re, __z.im);                               \
  }                                                                            \
  template <template <class> class __C>                                        \
  __OM_FN __OM_REAL_##__w __om_to_class(__OM_REAL_##__w __x) {                 \
    return __x;                                                                \
  }
__OM_IF_DOUBLE(__OM_CLASS_FORM(64))
__OM_CLASS_FORM(32)

#define __OM_CLASS_TYPE(__kind, __w)                                           \
  __OM_BY_KIND(__kind, __OM_REAL_##__w, __C<__OM_REAL_##__w>, ~, ~, ~)
#define __OM_CLASS_PARAMETER(__kind, __w, __name)                              \
  const __C<__OM_REAL_##__w> &__name
#define __OM_CLASS_ARGUMENT(__kind, __w, __name) __om_from_class(__name)

/* Each real parameter has a type of its own: __T__a, __T__b and so on. */
#define __OM_DEDUCED_PARAMETER(__kind, __w, __name)                            \
  __OM_BY_KIND(__kind, __T##__name, ~, __OM_TYPE(__kind, __w),                 \
               __OM_TYPE(__kind, __w), ~)                                      \
  __name
#define __OM_CAST_ARGUMENT(__kind, __w, __name)                                \
  static_cast<__OM_TYPE(__kind, __w)>(__name)

/* The overloads of one precision, for each shape of signature. */
#define __OM_CXX_FIXED(__name, __callee, __sig, __w)                           \
  __OM_FN __OM_PROTOTYPE(__name, __sig, __OM_PARAMETER, __w) {                 \
    return __OM_APPLY(__callee, __sig, __OM_ARGUMENT, __w);                    \
  }
#define __OM_CXX_COMPLEX(__name, __callee, __sig, __w)                         \
  __OM_CXX_FIXED(__name, __callee, __sig, __w)                                 \
  template <template <class> class __C>                                        \
  __OM_FN __sig(__OM_CLASS_TYPE, __name, __OM_CLASS_PARAMETER, __w) {          \
    return __om_to_class<__C>(                                                 \
        __OM_APPLY(__callee, __sig, __OM_CLASS_ARGUMENT, __w));                \
  }
#define __OM_CXX_REAL(__name, __callee, __sig, __w)                            \
  __OM_CXX_FIXED(__name, __callee, __sig, __w)                                 \
  __OM_CXX_PROMOTING_##__w(__name, __callee, __sig)
#define __OM_CXX_PROMOTING_32(__name, __callee, __sig)
#define __OM_CXX_PROMOTING_64(__name, __callee, __sig)                         \
  template <                                                                   \
      class __T__a = float, class __T__b = float, class __T__c = float,        \
      class __T__d = float,                                                    \
      typename __om_promotes<64, __T__a, __T__b, __T__c, __T__d>::__type = 0>  \
  __OM_FN __OM_PROTOTYPE(__name, __sig, __OM_DEDUCED_PARAMETER, 64) {          \
    return __OM_APPLY(__callee, __sig, __OM_CAST_ARGUMENT, 64);                \
  }
/* nan has no argument to overload on. */
#define __OM_CXX_NONE(__name, __callee, __sig, __w)

#define __OM_CXX_SHAPE_r_s ~, __OM_CXX_NONE
#define __OM_CXX_SHAPE_r_z ~, __OM_CXX_COMPLEX
#define __OM_CXX_SHAPE_z_z ~, __OM_CXX_COMPLEX
#define __OM_CXX_SHAPE_z_zz ~, __OM_CXX_COMPLEX
#define __OM_CXX_SECOND(__1, __2, ...) __2
#define __OM_CXX_SHAPE(__entry) __OM_CXX_SECOND(__entry, __OM_CXX_REAL, ~)

#define __OM_CXX_ROW(__name, __namef, __sig, ...)                              \
  __OM_IF_DOUBLE(__OM_CXX_SHAPE(__OM_CXX_SHAPE_##__sig)(                       \
      __name, offmath_##__name, __OM_SIG_##__sig, 64))                         \
  __OM_CXX_SHAPE(__OM_CXX_SHAPE_##__sig)(__name, offmath_##__namef,            \
                                         __OM_SIG_##__sig, 32)

namespace offmath {
#define __OM_COMPLEX_FORM __om_struct
#define __OM_C99 __OM_CXX_ROW
#define __OM_POSIX __OM_CXX_ROW
#define __OM_C23 __OM_CXX_ROW
#define __OM_GPU __OM_CXX_ROW
#define __OM_COMPLEX __OM_CXX_ROW
#define __OM_SPECIAL __OM_CXX_ROW
#define __OM_EXTRA __OM_CXX_ROW
#include "functions.def"
#undef __OM_COMPLEX_FORM
} // namespace offmath

#endif
