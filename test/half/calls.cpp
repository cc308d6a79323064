// The overloads of <cmath> and <complex> for halves: their types, and a value
// of each kind. values.test has every function's values.
// RUN: %probe %s %if full %{ --full %}
// PROBE: all -O2 -std=c++17
// PROBE: omp-host -O0 -std=c++11
// PROBE: cuda clang-22 -O0 -std=c++20 -stdlib=libc++ -D_ALLOW_UNSUPPORTED_LIBCPP
// FULL-PROBE: all -O0 -std=c++14
// FULL-PROBE: kernels omp-nvptx omp-amdgpu -O2 -std=c++23 clang-22
// FULL-PROBE: all -O2 -DOFFMATH_PORTABLE -DOFFMATH_HOST
// FULL-PROBE: all -O2 -DOFFMATH_VENDOR
// FULL-PROBE: all -O2 -ffast-math -Wno-nan-infinity-disabled
#include <cmath>
#include <complex>
#include <math.h>

#define HOST_CHECKS
#include "probe.h"

// The result has that type and that value.
#define IS(type, value, ...)                                                   \
  static_assert(__is_same(decltype(__VA_ARGS__), type), "");                   \
  CHECK((__VA_ARGS__) == type(value))

template <class T> BOTH_SIDES int of_reals(double one) {
  const T two = T(2 * one), tiny = T(one / 65536);
  IS(T, 7.38905609893065, std::exp(two));
  IS(T, 0.6931471805599453, ::log(two));
  IS(T, 2, std::abs(T(-two)));
  IS(T, 6, std::fma(two, two, two));
  IS(T, 16, std::ldexp(two, 3));
  IS(long, 2, std::lround(two));
  IS(double, 16, std::pow(4, two));
  IS(double, 7, std::fma(two, 2, 3.f));
  IS(float, 4, std::pow(two, 2.f));
  IS(double, 4, std::pow(two, 2.0));
  IS(bool, true, std::isfinite(two) && !isnan(two) && !std::isinf(two));
  IS(bool, true,
     std::signbit(T(-two)) && std::isless(tiny, two) && std::isgreater(two, 1));
#if !__FINITE_MATH_ONLY__
  const T negative_nan = __builtin_bit_cast(T, short(-one));
  CHECK(std::signbit(negative_nan) && std::copysign(two, negative_nan) == -2);
#endif
  IS(bool, __is_same(T, __bf16), std::isnormal(tiny));
  IS(int, __is_same(T, __bf16) ? FP_NORMAL : FP_SUBNORMAL,
     std::fpclassify(tiny));
#if __cplusplus >= 201703L
  IS(T, 3, std::hypot(two, two, T(1)));
  IS(T, 1.6449340668482264, std::riemann_zeta(two));
  IS(T, -0.125, std::legendre(2, T(one / 2)));
#endif
#if __cplusplus >= 202002L
  IS(T, 3, std::lerp(T(1), two, two));
#endif
  return 0;
}

template <class T> BOTH_SIDES int of_complex(double one) {
  typedef std::complex<T> Z;
  // The sum of these squares would overflow a _Float16.
  const Z z(T(384 * one), T(512)), i(T(0), T(one));
  IS(T, 640, std::abs(z));
  IS(Z, Z(T(0.5403023058681398), T(0.8414709848078965)), exp(i));
  IS(Z, Z(T(0.5403023058681398), T(0.8414709848078965)),
     std::polar(T(one), T(one)));
  IS(Z, Z(T(0), T(0.6821881769209206)), std::log10(i));
  IS(Z, Z(T(0.7071067811865476), T(0.7071067811865476)), std::pow(i, T(0.5)));
  IS(Z, Z(T(0.7692389013639721), T(0.6389612763136348)), std::pow(T(2), i));
  IS(T, -1, std::pow(i, 2).real());
  IS(Z, Z(T(-512), T(384)), z * i);
  return 0;
}

static BOTH_SIDES int checks(double one) {
  const _Float16 two = _Float16(2 * one);
  IS(_Float16, 7.38905609893065, expf16(2));
  IS(_Float16, 0.7071067811865476, rsqrtf16(two));
  CHECK(__builtin_sinf16(two) == _Float16(0.9092974268256817));
  for (const int line : {of_reals<_Float16>(one), of_reals<__bf16>(one),
                         of_complex<_Float16>(one), of_complex<__bf16>(one)})
    if (line)
      return line;
  return 0;
}

DEVICE int probe(double one) { return checks(one); }

int host_checks(double one) {
  typedef _Float16 Function(_Float16);
  Function *const named = exp2f16, *const overload = std::exp2;
  CHECK(named(3) == 8 && overload(4) == 16);
  return checks(one);
}
