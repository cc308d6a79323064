/* Parameter types that make an overload a worse match than any plain one. */
#ifndef __OM_SHIMS_PUBLISH_WORST_MATCH_H
#define __OM_SHIMS_PUBLISH_WORST_MATCH_H

/* The worst conversion of a number is to a class in C++, to a complex in C. */
#ifndef __cplusplus
#define __OM_FROM_WORST(__name) __real__ __name
#define __OM_WORST(__type) __type _Complex
#else
#define __OM_FROM_WORST(__name) __name.__value
#define __OM_WORST(__type) __om_any<__type>

#include "../../numbers/promotion.h"
#include "../../target/offload.h"

extern "C++" {

template <class __T> __OM_BOTH_SIDES __T &&__om_value_of();

/* Has a __type if they are; cheaper to declare with than __om_if. */
template <class __T, class __U> struct __om_same {};
template <class __T> struct __om_same<__T, __T> {
  typedef int __type;
};

/* As a further parameter with a default, it leaves an overload to calls. A
 * struct would be passed in memory, and then equal calls could not merge. */
enum class __om_no_address {};

/* A number that the types below refuse, so that it passes their overloads by.
 * Lookup by argument finds the global functions, and the friends of __Finder.
 */
template <class __T, class __Finder> struct __om_late {
  __T __value;
  __attribute__((__always_inline__)) constexpr operator __T() const {
    return __value;
  }
};

/* Has a __type if __U, which may be a reference, is any other class. */
template <class __U>
struct __om_if_class : __om_enable<__is_class(__U) || __is_union(__U), int> {};
template <class __U> struct __om_if_class<__U &> : __om_if_class<__U> {};
template <class __T, class __Finder>
struct __om_if_class<__om_late<__T, __Finder>> {};

/* Takes whatever converts to __T. */
template <class __T> struct __om_any {
  __T __value;
  __attribute__((__always_inline__)) constexpr __om_any(__T __x = __T())
      : __value(__x) {}
  template <class __U, typename __om_if_class<__U>::__type = 0,
            __om_if<__is_convertible_to(__U, __T)> = 0>
  /* NOLINTNEXTLINE(bugprone-forwarding-reference-overload) */
  __attribute__((__always_inline__)) constexpr __om_any(__U &&__x)
      : __value(static_cast<__U &&>(__x)) {}
};

__OM_BOTH_SIDES float __om_float_or_double(float);
__OM_BOTH_SIDES double __om_float_or_double(double);

/* Takes only what would choose an overload for float over one for double. */
struct __om_rather_float {
  float __value;
  template <class __U, typename __om_same<__U, float>::__type = 0>
  __attribute__((__always_inline__)) constexpr __om_rather_float(__U __x)
      : __value(__x) {}
  template <
      class __U, typename __om_if_class<__U>::__type = 0,
      typename __om_same<decltype(__om_float_or_double(__om_value_of<__U>())),
                         float>::__type = 0>
  /* NOLINTNEXTLINE(bugprone-forwarding-reference-overload) */
  __attribute__((__always_inline__)) constexpr __om_rather_float(__U &&__x)
      : __value(static_cast<__U &&>(__x)) {}
};

/* Takes only what is a __T after the integer promotions. */
template <class __T> struct __om_only {
  __T __value;
  template <class __U,
            __om_if<__is_same(decltype(+__om_value_of<__U>()), __T)> = 0>
  __attribute__((__always_inline__)) constexpr __om_only(__U __x)
      : __value(__x) {}
};

/* Takes only the other numbers that arithmetic with a __T converts to __T. */
template <class __T> struct __om_below {
  __T __value;
  template <
      class __U, class __Number = decltype(+__om_value_of<__U>()),
      __om_if<__om_width<__Number>::__value && !__is_same(__Number, __T) &&
              __is_same(decltype(__Number() + __T()), __T)> = 0>
  __attribute__((__always_inline__)) constexpr __om_below(__U __x)
      : __value(__x) {}
};
}
#endif

#endif
