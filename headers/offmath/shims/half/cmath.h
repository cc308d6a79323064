/* The overloads of <cmath> for _Float16 and __bf16. They are templates, most of
 * them variadic, so that any overload of the library's or the user's wins.
 */
#ifndef __OM_SHIMS_HALF_CMATH_H
#define __OM_SHIMS_HALF_CMATH_H

#include "../../numbers/promotion.h"
#include "../irregular/classification.h"
#include "irregular.h"

#include "../../target/begin_shims.h"
#pragma clang diagnostic ignored "-Wc++14-extensions"

template <class __T> struct __om_half {
  enum {
    __value = __is_same(__T, _Float16) || __is_same(__T, __bf16),
    __width = __value                                        ? 16
              : __is_same(__T, float)                        ? 32
              : __is_same(__T, double) || __is_integral(__T) ? 64
                                                             : 0
  };
};

/* Has the __type of a call, given the widths of its arguments, or'ed together.
 * A call with no half, or with a long double, is left to the library. */
template <int __widths, class... __A> struct __om_half_type {};
template <class __T, class... __A>
struct __om_half_type<16, __T, __A...>
    : __om_enable<(__is_same(__T, __A) && ...), __T> {};
template <class... __A>
struct __om_half_type<16 | 32, __A...> : __om_of_width<32> {};
template <class... __A>
struct __om_half_type<16 | 64, __A...> : __om_of_width<64> {};
template <class... __A>
struct __om_half_type<16 | 32 | 64, __A...> : __om_of_width<64> {};

/* The same for a function of so many reals. */
template <int __count, class... __A>
struct __om_halves : __om_half_type<((sizeof...(__A) == __count) && ... &&
                                     (__om_half<__A>::__width != 0))
                                        ? (0 | ... | __om_half<__A>::__width)
                                        : 0,
                                    __A...> {};

template <class __T, class... __A>
__OM_TEMPLATE_FN int __om_format(__T, __A...) {
  return __is_same(__T, __bf16) ? __OM_BF16 : __OM_F16;
}

#define __OM_CONVERSION __OM_BOTH_SIDES __attribute__((__always_inline__))

/* A float that becomes the type that its function returns. */
struct __om_to_half {
  float __value;
  template <class __T> __OM_CONVERSION operator __T() const {
    if constexpr (__is_same(__T, __bf16))
      return __om_to_bf16(__value);
    else
      return __T(__value);
  }
};

/* For the functions that round the double result. */
struct __om_from_double {
  double __value;
  template <class __T> __OM_CONVERSION operator __T() const {
    if constexpr (!__om_half<__T>::__value)
      return __T(__value);
    else
      return __om_to_half{__om_settle(__value, 0)};
  }
};

/* The head of a function of so many reals, up to its name. */
#define __OM_OF_HALVES(__count)                                                \
  template <class... __A>                                                      \
  __OM_TEMPLATE_FN constexpr typename __om_halves<__count, __A...>::__type
/* The head of a function of one real and other parameters, up to its result. */
#define __OM_OF_HALF                                                           \
  template <class __T, typename __om_halves<1, __T>::__type * = nullptr>       \
  __OM_TEMPLATE_FN

/* Opens the body of a function that may be given a half and another number. */
#define __OM_UNLESS_ALL_HALVES(__name, __count)                                \
  if constexpr (!(__om_half<__A>::__value && ...))                             \
    return std::__name(typename __om_halves<__count, __A...>::__type(__a)...); \
  else

/* Whether the library has put its overloads in the global scope already. */
#if defined(__OM_LIBCXX) || defined(_GLIBCXX_MATH_H)
#define __OM_ALSO_GLOBAL(__name)                                               \
  }                                                                            \
  using std::__name;                                                           \
  namespace std {
#else
#define __OM_ALSO_GLOBAL(__name)
#endif

#define __OM_HALF_TEST(__name, __count, __tested)                              \
  template <class... __A>                                                      \
  __OM_TEMPLATE_FN decltype(bool(                                              \
      typename __om_halves<__count, __A...>::__type()))                        \
  __name(__A... __a) {                                                         \
    return __builtin_##__name(__tested(__a)...);                               \
  }                                                                            \
  __OM_ALSO_GLOBAL(__name)

/* clang-format off */
namespace std {

#include "../../generated/half/std_cmath.h"

__OM_HALF_TEST(isfinite, 1, float)
__OM_HALF_TEST(isinf, 1, float)
__OM_HALF_TEST(isnan, 1, float)
__OM_HALF_TEST(isnormal, 1, __A)
__OM_HALF_TEST(signbit, 1, __A)
__OM_HALF_TEST(isgreater, 2, double)
__OM_HALF_TEST(isgreaterequal, 2, double)
__OM_HALF_TEST(isless, 2, double)
__OM_HALF_TEST(islessequal, 2, double)
__OM_HALF_TEST(islessgreater, 2, double)
__OM_HALF_TEST(isunordered, 2, double)
__OM_OF_HALF int fpclassify(__T __x) { return __OM_FPCLASSIFY(__x); }
__OM_ALSO_GLOBAL(fpclassify)

#if !defined(abs) && !defined(OFFMATH_NO_abs)
__OM_OF_HALVES(1) abs(__A... __a) { return __om_to_half{__om_fabs_f32(__om_from_half(__a)...)}; }
__OM_ALSO_GLOBAL(abs)
#endif

#if __cplusplus >= 201703L && !defined(hypot) && !defined(OFFMATH_NO_hypot)
__OM_OF_HALVES(3) hypot(__A... __a) { return __om_from_double{std::hypot(double(__a)...)}; }
#endif
#if __cplusplus >= 202002L && !defined(lerp)
__OM_OF_HALVES(3) lerp(__A... __a) { return __om_from_double{std::lerp(double(__a)...)}; }
#endif

} // namespace std
/* clang-format on */

#include "../../target/end_shims.h"

#endif
