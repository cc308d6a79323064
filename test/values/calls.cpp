// <cmath>'s overloads: their types, and the values behind them.
// RUN: %probe %s
// PROBE: all -O2 -std=c++17
// PROBE: cuda clang-22 -std=c++23 -stdlib=libc++ -D_ALLOW_UNSUPPORTED_LIBCPP
#include <cmath>
#include <cstdlib>
#include <type_traits>

#include "probe.h"

#define IS(type, call, want)                                                   \
  static_assert(std::is_same<decltype(call), type>::value, #call);             \
  NEAR((call), want)

static DEVICE int promotions(double one) {
  const float f = one;
  const int n = one;
  IS(float, std::exp(f), 2.718281828459045);
  IS(float, std::erfc(f), 0.15729920705028513);
  IS(float, std::expf(f), 2.718281828459045);
  IS(float, std::ldexp(f, 3), 8);
  IS(float, std::abs(-f), 1);
  IS(long, std::abs(-5000000000L * n), 5e9);
  IS(long, std::lround(2.5f * f), 3);
  IS(double, std::sin(n), 0.8414709848078965);
  IS(double, std::erf(n == 1), 0.8427007929497149);
  IS(double, std::log(2ULL * n), 0.6931471805599453);
  IS(double, std::atan2(f, n), 0.7853981633974483);
  IS(double, std::fma(f, 2, 0.5), 2.5);
  IS(double, std::scalbn(n, 4), 16);
  IS(double, std::pow(10 * f, 50 * n), 1e50);
  IS(double, std::pow(3 * f, 2), 9);
  IS(double, std::pow(3 * one, -2 * n), 1.0 / 9);
  IS(double, std::pow(2 * n, 10), 1024);
#if !defined(OFFMATH_VENDOR) && !defined(__FAST_MATH__)
  IS(double, std::pow(1 + one / (1 << 20), n << 20), 2.718280532282396);
  // An exponent that the compiler does not know keeps pow's special values.
  CHECK(std::pow(-3 * one, 7 * n) == -2187);
  CHECK(std::pow(-0.0 * one, -7 * n) == -HUGE_VAL);
  CHECK(std::pow(one / 2, 1074 * n) == 4.9406564584124654e-324);
#endif
  CHECK(std::nexttoward(one, 2.0) > 1 && std::nexttoward(n, 0) < 1);
  CHECK(std::nexttoward(f, one + 1e-12) == std::nextafter(f, 2.0f));
  float (*volatile pointer)(float) = std::cbrt;
  NEAR(pointer(8 * f), 2);
  return 0;
}

static DEVICE int later_standards(double one) {
#if __cplusplus >= 201703L
  const float f = one;
  IS(double, std::hypot(2e200 * one, 3e200, 6e200), 7e200);
  IS(float, std::hypot(2e30f * f, 3e30f, 6e30f), 7e30);
  IS(double, std::hypot(2 * f, 3, 6), 7);
  IS(double, std::cyl_bessel_j(0, one), 0.7651976865579666);
  IS(double, std::beta(2 * f, 3), 1.0 / 12);
  IS(float, std::legendre(2, f / 2), -0.125);
  IS(float, std::riemann_zetaf(2 * f), 1.6449340668482264);
  IS(double, std::hermite(3, 2 * one), 40);
#endif
#if __cplusplus >= 202002L
  IS(double, std::lerp(one, 3.0, 0.25), 1.5);
#endif
  CHECK(std::isless(one, 2) && std::signbit(-one) && std::isnormal(one));
  CHECK(std::fpclassify(static_cast<int>(one)) == FP_NORMAL);
  return 0;
}

DEVICE int probe(double one) {
#if (defined(__GLIBCXX__) || __cplusplus > 202002L) && !__FINITE_MATH_ONLY__
  static_assert(std::isfinite(2.5) && !std::isnan(2.5f) && !std::isinf(2), "");
#endif
#ifdef __GLIBCXX__
  static_assert(std::fabs(-2.0f) == 2 && std::abs(-2.5) == 2.5, "");
#endif
  const int line = promotions(one);
  return line ? line : later_standards(one);
}
