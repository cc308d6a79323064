/* Defines what before_specfun.h has left declared; see __OM_DEFINE_LAZILY. */
#ifndef __OM_SHIMS_AFTER_SPECFUN_H
#define __OM_SHIMS_AFTER_SPECFUN_H

#ifdef __OM_WERE_SET_ASIDE

#define __OM_RESTORE(__name, __result, __parameters, __arguments)              \
  friend __result __name __parameters {                                        \
    return __om_library_##__name<__T> __arguments;                             \
  }

namespace std {
_GLIBCXX_BEGIN_NAMESPACE_VERSION
template <class __T> struct __om_library {
#include "../generated/special/restore_std.h"
};
template struct __om_library<void>;
_GLIBCXX_END_NAMESPACE_VERSION
} // namespace std

/* Under __STRICT_ANSI__ the library has none of these. */
#ifdef __STRICT_ANSI__
#undef __OM_RESTORE
#define __OM_RESTORE(...)
#endif
namespace __gnu_cxx {
_GLIBCXX_BEGIN_NAMESPACE_VERSION
template <class __T> struct __om_library {
#include "../generated/special/restore_gnu.h"
};
template struct __om_library<void>;
_GLIBCXX_END_NAMESPACE_VERSION
} // namespace __gnu_cxx

#endif

#endif
