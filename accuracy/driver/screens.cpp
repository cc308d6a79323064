#include "screens.h"

#include <map>
#include <numbers>

#include <boost/math/special_functions/detail/bessel_i0.hpp>
#include <boost/math/special_functions/detail/bessel_i1.hpp>
#include <boost/math/special_functions/cos_pi.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/expint.hpp>
#include <boost/math/special_functions/sin_pi.hpp>
#include <boost/math/special_functions/zeta.hpp>

namespace accuracy {
namespace {

namespace math = boost::math;
using namespace math::policies;
constexpr policy<domain_error<ignore_error>, pole_error<ignore_error>,
                 overflow_error<ignore_error>, evaluation_error<ignore_error>,
                 rounding_error<ignore_error>>
    kQuiet;

constexpr Number kPi = std::numbers::pi_v<Number>;
constexpr Number kLn2 = std::numbers::ln2_v<Number>;
constexpr Number kLn10 = std::numbers::ln10_v<Number>;
constexpr Number kSqrt2 = std::numbers::sqrt2_v<Number>;

Number sinpi(Number x) { return math::sin_pi(std::fmod(x, 2), kQuiet); }
Number cospi(Number x) { return math::cos_pi(std::fmod(x, 2), kQuiet); }

// exp(k x^2), without the error of rounding the square.
Number exp_square(Number k, Number x) {
  const Number head = static_cast<float>(x);
  return std::exp(k * head * head) * std::exp(k * (x - head) * (x + head));
}

// 1 + t + 3 t^2 + 15 t^3..., the asymptotic series of erfcx and of dawson.
Number odd_factorial_series(Number t) {
  Number sum = 1;
  for (int odd = 79; odd > 0; odd -= 2)
    sum = 1 + odd * t * sum;
  return sum;
}

Number erfcx(Number x) {
  if (x > 8)
    return odd_factorial_series(-0.5L / (x * x)) / (x * std::sqrt(kPi));
  return x < -30 ? kInf : exp_square(1, x) * std::erfc(x);
}

// Through erfcx in the tail, where erfc would magnify its argument's rounding.
Number normcdf(Number x) {
  if (x < -1 && x > -40)
    return erfcx(-x / kSqrt2) * exp_square(-0.5L, x) / 2;
  return std::erfc(-x / kSqrt2) / 2;
}

Number dawson(Number x) {
  if (!(std::fabs(x) < 7))
    return odd_factorial_series(0.5L / (x * x)) / (2 * x);
  Number sum = 0, term = x;
  for (int k = 0; std::fabs(term) > 0x1p-64L * std::fabs(sum); ++k) {
    sum += term / (2 * k + 1);
    term = term * x * x / (k + 1);
  }
  return sum * exp_square(-1, x);
}

// K and E by the arithmetic-geometric mean (DLMF 19.8.5, 19.8.6).
Estimate complete_ellints(Number k) {
  Number a = 1, b = std::sqrt((1 - k) * (1 + k)), sum = 1 - k * k / 2;
  for (int step = 0; step < 9; ++step) {
    sum -= (1 << step) * (a - b) * (a - b) / 4;
    b = std::sqrt(std::exchange(a, (a + b) / 2) * b);
  }
  return {kPi / 2 / a, kPi / 2 / a * sum};
}

Number expint(Number x) {
  if (std::fabs(x) > 800)
    return x < 0 ? -0.0 : kInf;
  return math::expint(x, kQuiet);
}

Number zeta(Number s) {
  if (s < -400)
    return std::fmod(s, 2) == 0 ? 0 : sinpi(s / 2) * kInf;
  return math::zeta(s, kQuiet);
}

template <class F> Screen unary(F f) {
  return [f](Number x, Number) -> Estimate { return f(x); };
}

Screen oscillating(Number (*f)(Number)) {
  return unary([f](Number x) -> Estimate {
    const Number size = std::fabs(x);
    return {f(x), 0, size > 3 ? std::sqrt(2 / kPi / size) : 0};
  });
}

Screen modified_bessel(Number (*f)(const Number &), bool odd) {
  return unary([=](Number x) {
    const Number y = std::fabs(x) > 800 ? kInf : f(std::fabs(x));
    return odd ? std::copysign(y, x) : y;
  });
}

Estimate lgamma_with_sign(Number x) {
  int sign = 0;
  const Number y = lgammal_r(x, &sign);
  return {y, std::isfinite(y) ? sign : 1.0L};
}

} // namespace

#define IN_LIBM(name) {#name, unary(name##l)}
#define FORMULA(name, ...)                                                     \
  {#name, unary([](Number x) -> Estimate { return __VA_ARGS__; })}

Screen find_screen(const std::string &name) {
  // clang-format off
  static const std::map<std::string, Screen> screens = {
      IN_LIBM(acos), IN_LIBM(asin), IN_LIBM(atan), IN_LIBM(cos), IN_LIBM(sin), IN_LIBM(tan),
      IN_LIBM(acosh), IN_LIBM(asinh), IN_LIBM(atanh), IN_LIBM(cosh), IN_LIBM(sinh), IN_LIBM(tanh),
      IN_LIBM(exp), IN_LIBM(exp2), IN_LIBM(exp10), IN_LIBM(expm1),
      IN_LIBM(log), IN_LIBM(log2), IN_LIBM(log10), IN_LIBM(log1p),
      IN_LIBM(cbrt), IN_LIBM(erf), IN_LIBM(erfc), IN_LIBM(tgamma),
      {"atan2", atan2l}, {"hypot", hypotl}, {"pow", powl},
      {"j0", oscillating(j0l)}, {"j1", oscillating(j1l)},
      {"y0", oscillating(y0l)}, {"y1", oscillating(y1l)},
      {"cyl_bessel_i0", modified_bessel(math::detail::bessel_i0<Number>, false)},
      {"cyl_bessel_i1", modified_bessel(math::detail::bessel_i1<Number>, true)},
      FORMULA(lgamma, lgamma_with_sign(x)),
      FORMULA(gamma, lgamma_with_sign(x)),
      FORMULA(lgamma_r, lgamma_with_sign(x)),
      FORMULA(sincos, {sinl(x), cosl(x)}),
      FORMULA(sinc, sinl(x) / x),
      FORMULA(sinpi, sinpi(x)),
      FORMULA(cospi, cospi(x)),
      FORMULA(tanpi, sinpi(x) / cospi(x)),
      FORMULA(sincospi, {sinpi(x), cospi(x)}),
      FORMULA(asinpi, asinl(x) / kPi),
      FORMULA(acospi, acosl(x) / kPi),
      FORMULA(atanpi, atanl(x) / kPi),
      FORMULA(exp2m1, x < 1 ? expm1l(x * kLn2) : exp2l(x) - 1),
      FORMULA(exp10m1, x < 0.5 ? expm1l(x * kLn10) : exp10l(x) - 1),
      FORMULA(logp1, log1pl(x)),
      FORMULA(log2p1, log1pl(x) / kLn2),
      FORMULA(log10p1, log1pl(x) / kLn10),
      FORMULA(erfinv, math::erf_inv(x, kQuiet)),
      FORMULA(erfcinv, math::erfc_inv(x, kQuiet)),
      FORMULA(erfcx, erfcx(x)),
      FORMULA(normcdf, normcdf(x)),
      FORMULA(normcdfinv, -kSqrt2 * math::erfc_inv(2 * x, kQuiet)),
      FORMULA(dawson, dawson(x)),
      FORMULA(comp_ellint_1, complete_ellints(x).first),
      FORMULA(comp_ellint_2, complete_ellints(x).second),
      FORMULA(expint, expint(x)),
      FORMULA(riemann_zeta, zeta(x)),
  };
  // clang-format on
  const auto found = screens.find(name);
  return found == screens.end() ? Screen() : found->second;
}

} // namespace accuracy
