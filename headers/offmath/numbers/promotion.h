/* <cmath>'s rule for integer and mixed arguments. The shims come before the
 * standard library, so they cannot use its type traits.
 */
#ifndef __OM_NUMBERS_PROMOTION_H
#define __OM_NUMBERS_PROMOTION_H

#include "../target/compiler.h"

#ifdef __OM_CLANG
#define __OM_IS_INTEGRAL __is_integral
#else
#include <type_traits>
#define __OM_IS_INTEGRAL(__T) std::is_integral<__T>::value
#endif

extern "C++" {

template <bool __condition, class __T> struct __om_enable {};
template <class __T> struct __om_enable<true, __T> {
  typedef __T __type;
};
template <bool __condition, class __T = int>
using __om_if = typename __om_enable<__condition, __T>::__type;

/* What <cmath> computes an argument of type __T in: its width, or 0 for a type
 * that is no standard number. */
template <class __T> struct __om_width {
  static const int __value = __OM_IS_INTEGRAL(__T) ? 64 : 0;
};
template <> struct __om_width<float> {
  static const int __value = 32;
};
template <> struct __om_width<double> {
  static const int __value = 64;
};
template <> struct __om_width<long double> {
  static const int __value = 128;
};

/* The same for several arguments together. */
template <class __A, class __B = float, class __C = float, class __D = float>
struct __om_promoted {
  static const int __a = __om_width<__A>::__value;
  static const int __b = __om_width<__B>::__value;
  static const int __c = __om_width<__C>::__value;
  static const int __d = __om_width<__D>::__value;
  static const int __any = __a | __b | __c | __d;
  static const int __value = !(__a && __b && __c && __d) ? 0
                             : __any >= 128              ? 128
                             : __any >= 64               ? 64
                                                         : 32;
};

/* The type of that width. */
template <int __width> struct __om_of_width {
  typedef long double __type;
};
template <> struct __om_of_width<32> {
  typedef float __type;
};
template <> struct __om_of_width<64> {
  typedef double __type;
};
template <class __A, class __B = float>
using __om_floating =
    typename __om_of_width<__om_promoted<__A, __B>::__value>::__type;

/* Has a __type if these arguments are computed in that width. */
template <int __width, class... __T>
struct __om_promotes
    : __om_enable<__om_promoted<__T...>::__value == __width, int> {};

/* The same in double, if the caller has named either none of the types or all.
 *
 * A template that takes the named types in a leading pack cannot be resolved
 * without a call. So `std::sqrt<int>` still names the library's alone, and can
 * be given to an algorithm. */
template <class __Named, class... __T> struct __om_promotes_named {};
template <class... __T>
struct __om_promotes_named<void(), __T...> : __om_promotes<64, __T...> {};
template <class... __T>
struct __om_promotes_named<void(__T...), __T...> : __om_promotes<64, __T...> {};
}

#endif
