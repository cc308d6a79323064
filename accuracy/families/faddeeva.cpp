// The Faddeeva function and its kin.
#include "ball.h"

#include <algorithm>
#include <complex>
#include <numbers>

#include <acb_hypgeom.h>

using namespace accuracy;

namespace {

constexpr mpfr_rnd_t kNear = MPFR_RNDN;
constexpr Number kPi = std::numbers::pi_v<Number>;
constexpr slong kMostBits = 1 << 14;

// exp(-z^2). Far out of range, its size is cut off and its phase kept.
void gaussian(const Ball &result, const Ball &z, slong precision) {
  acb_sqr(result, z, kMostBits);
  acb_neg(result, result);
  if (arf_cmpabs_ui(arb_midref(result.real()), 4000) > 0)
    arb_set_si(result.real(), 4000L * arf_sgn(arb_midref(result.real())));
  acb_exp(result, result, precision);
}

// w(z) for Im z >= 0, as U(1/2, 1/2, -z^2) / sqrt(pi) where |z| is large.
void upper_faddeeva(const Ball &result, const Ball &z, slong precision) {
  const Ball t, factor;
  if (std::max(arf_cmpabs_ui(arb_midref(z.real()), 64),
               arf_cmpabs_ui(arb_midref(z.imag()), 64)) <= 0) {
    acb_div_onei(t, z);
    acb_hypgeom_erfc(result, t, precision);
    acb_sqr(t, t, precision);
    acb_exp(factor, t, precision);
    acb_mul(result, result, factor, precision);
    return;
  }
  // The asymptotic series, with a bound on what it leaves out.
  acb_sqr(t, z, precision);
  acb_neg(t, t);
  acb_hypgeom_u_asymp(result, Ball(0.5), Ball(0.5), t, -1, precision);
  arb_const_sqrt_pi(factor.real(), precision);
  acb_mul(factor, factor, z, precision);
  acb_div(result, result, factor, precision);
  acb_mul_onei(result, result);
}

// Raises the precision until the ball is as tight as the yardstick needs.
void refine(Call &c, const std::function<void(const Ball &, slong)> &evaluate) {
  const Ball y;
  for (slong precision = 128; precision <= kMostBits; precision *= 2) {
    evaluate(y, precision);
    const slong accuracy = c.by_modulus
                               ? acb_rel_accuracy_bits(y)
                               : std::min(arb_rel_accuracy_bits(y.real()),
                                          arb_rel_accuracy_bits(y.imag()));
    if (accuracy >= c.bits + 8) {
      arf_get_mpfr(c.y[0], arb_midref(y.real()), kNear);
      arf_get_mpfr(c.y[1], arb_midref(y.imag()), kNear);
      return;
    }
  }
  c.set(kNaN, kNaN);
}

// The part that is constant along an axis, with its sign.
void on_axis(Call &c, int part, Number value) {
  mpfr_set_ld(c.y[part], value, kNear);
}

void faddeeva(Call &c) {
  const Number x = c.args[0], y = c.args[1];
  c.by_modulus = y < 0;
  if (std::isnan(x) || std::isnan(y))
    return c.set(kNaN, kNaN);
  if (y == -kInf)
    c.set(std::isinf(x) ? kNaN : kInf, kNaN);
  else if (std::isinf(x) || std::isinf(y))
    c.set(y < 0 ? -0.0 : 0.0, std::copysign(0, x));
  else
    refine(c, [&](const Ball &w, slong precision) {
      const Ball twice;
      if (y >= 0) {
        upper_faddeeva(w, Ball(x, y), precision);
        // On an axis, the series would need a great precision for one part.
        if (x == 0)
          arb_zero(w.imag());
        if (y == 0) {
          gaussian(twice, Ball(x), precision);
          arb_set(w.real(), twice.real());
        }
        return;
      }
      gaussian(twice, Ball(x, y), precision);
      acb_mul_2exp_si(twice, twice, 1);
      upper_faddeeva(w, Ball(-x, -y), precision);
      acb_sub(w, twice, w, precision);
    });
  if (x == 0)
    on_axis(c, 1, x);
}

// erf(z), or erfc(z) = 1 - erf(z).
void error_function(Call &c, bool complement) {
  const Number x = c.args[0], y = c.args[1];
  const Number sign = complement ? -1 : 1, start = complement ? 1 : 0;
  const Number limit = start + sign * std::copysign(1, x);
  c.by_modulus = true;
  if (std::isnan(x) || std::isnan(y) || (std::isinf(x) && std::isinf(y)))
    return c.set(kNaN, kNaN);
  if (std::isinf(x))
    c.set(limit, sign * std::copysign(0, y));
  else if (std::isinf(y))
    c.set(kNaN, sign * y);
  else
    refine(c, [&](const Ball &result, slong precision) {
      const Ball z(x, y), factor;
      if (std::hypot(x, y) < 40)
        return (complement ? acb_hypgeom_erfc : acb_hypgeom_erf)(result, z,
                                                                 precision);
      const Number side = std::copysign(1, x);
      upper_faddeeva(result, Ball(-side * y, side * x), precision);
      gaussian(factor, z, precision);
      acb_mul(result, result, factor, precision);
      acb_mul(result, result, Ball(-sign * side), precision);
      acb_add(result, result, Ball(limit), precision);
    });
  if (x == 0)
    on_axis(c, 0, complement ? 1 : x);
  if (y == 0)
    on_axis(c, 1, sign * y);
}

void dawson(Call &c) {
  const Number x = c.args[0];
  if (x == 0 || !std::isfinite(x))
    return c.set(x == 0 ? x : 1 / x);
  refine(c, [&](const Ball &result, slong precision) {
    const Ball w;
    upper_faddeeva(w, Ball(x), precision);
    acb_zero(result);
    arb_const_sqrt_pi(result.real(), precision);
    arb_mul(result.real(), result.real(), w.imag(), precision);
    acb_mul_2exp_si(result, result, -1);
  });
}

void voigt(Call &c) {
  const Number x = c.args[0], sigma = c.args[1], gamma = std::fabs(c.args[2]);
  if (std::isnan(x) || !(sigma >= 0 && c.args[2] >= 0))
    return c.set(kNaN);
  if (std::isinf(std::fabs(x) + sigma + gamma))
    return c.set(0.0);
  if (sigma == 0 || (gamma == 0 && std::fabs(x) > 80 * sigma))
    return c.set(x == 0 && gamma == 0 ? kInf
                                      : gamma / kPi / (x * x + gamma * gamma));
  refine(c, [&](const Ball &result, slong precision) {
    const Ball z(x, gamma), unit;
    arb_sqrt_ui(unit.real(), 2, precision);
    acb_mul(unit, unit, Ball(sigma), precision);
    acb_div(z, z, unit, precision);
    (gamma == 0 ? gaussian : upper_faddeeva)(result, z, precision);
    arb_zero(result.imag());
    acb_div(result, result, unit, precision);
    arb_const_sqrt_pi(unit.real(), precision);
    acb_div(result, result, unit, precision);
  });
}

// The nth root of erfc(z) = value in the first quadrant, by Newton's method on
// the logarithm, from the first term of the asymptotic series.
std::complex<double> erfc_root(Number value, Number n) {
  std::complex<Number> start(1, 1);
  for (int step = 0; step < 8; ++step)
    start = std::sqrt(std::complex<Number>(0, 2 * kPi * n) -
                      std::log(value * std::sqrt(kPi) * start));
  const Ball z(start.real(), start.imag()), w, t, root_pi;
  constexpr slong kBits = 192;
  arb_const_sqrt_pi(root_pi.real(), kBits);
  for (int step = 0; step < 4; ++step) {
    acb_mul_onei(t, z);
    upper_faddeeva(w, t, kBits);
    gaussian(t, z, kBits);
    acb_mul(t, t, w, kBits);
    acb_div(t, t, Ball(value), kBits);
    acb_log(t, t, kBits);
    acb_mul(t, t, w, kBits);
    acb_mul_2exp_si(t, t, -1);
    acb_addmul(z, t, root_pi, kBits);
    acb_get_mid(z, z);
  }
  return {arf_get_d(arb_midref(z.real()), ARF_RND_NEAR),
          arf_get_d(arb_midref(z.imag()), ARF_RND_NEAR)};
}

// The number nearest to a zero, or one up to a third of the way to the next.
// `place` moves a root of erfc(z) = value to a zero of the function.
Generator beside_zeros(const Family &f, Number value,
                       std::complex<double> place) {
  const double last = f.pick(0x1p22, 0x1p51);
  return [=](Random &r) -> Args {
    const double n = std::floor(r.logarithmic(1, r.coin() ? 16 : last));
    std::complex<double> z = erfc_root(value, n);
    if (r.integer(0, 3) != 0)
      z += std::polar(r.logarithmic(r.coin() ? 0x1p-6 : 0x1p-50, 1) / abs(z),
                      r.uniform(0, 6.3));
    z *= place;
    return {z.real(), z.imag()};
  };
}

Function &over_the_plane(const Family &f, Function &function) {
  const double end = f.pick(11, 28), far = f.pick(8, 16), max = f.max();
  const Distribution small = either_sign(logarithmic(f.denorm_min(), 1));
  const Distribution wide = uniform(-end, end);
  const auto circle = [](double radius) {
    return [=](Random &r) -> Args {
      const auto z = std::polar(r.near(radius, 4), r.uniform(0, 6.3));
      return {z.real(), z.imag()};
    };
  };
  const auto diagonal = [](double most) {
    return [=](Random &r) -> Args {
      const double x = r.logarithmic(1, most);
      return {r.sign() * x, r.sign() * (x + r.uniform(-20, 20) / x)};
    };
  };
  const std::vector<double> edges = {f.pick(0x1p-40, 0x1p-200),
                                     f.pick(11. / 64, 0.125),
                                     1,
                                     f.pick(4.5695893, 2 * std::numbers::pi),
                                     far,
                                     f.pick(0x1p50, 0x1p450)};
  return function.sample(uniform(-6, 6))
      .sample(uniform(-2, 2))
      .sample(wide)
      .sample(wide, small)
      .sample(small, wide)
      .generate(circle(0.5))
      .generate(circle(1))
      .generate(circle(far))
      .generate(diagonal(f.pick(0x1p14, 0x1p28)))
      .generate(diagonal(max))
      .thresholds(edges, 0)
      .thresholds(edges, 1)
      .hard({{max, max}, {max, -max}, {-max, max}})
      .slow(10);
}

void define_voigt(const Family &f) {
  const double tiny = f.denorm_min(), max = f.max();
  const double end = f.pick(26, 66);
  f.define("voigt", voigt)
      .sample(uniform(-10, 10), uniform(0, 2))
      .sample(uniform(-30, 30), uniform(0.5, 2), logarithmic(0x1p-60, 30))
      .sample(uniform(-end, end), uniform(1, 2), logarithmic(tiny, 1))
      .generate([=](Random &r) -> Args { // Any scale.
        const double sigma = r.logarithmic(tiny, max / 128);
        return {sigma * r.uniform(0, end), sigma,
                r.coin() ? 0 : sigma * r.logarithmic(tiny, 64)};
      })
      .sample(logarithmic(tiny, max))
      .symmetry("even in x", 1, 0)
      .slow(20);
}

} // namespace

ACCURACY_FAMILY(f) {
  over_the_plane(f, f.define("faddeeva", faddeeva))
      .generate(beside_zeros(f, 2, {0, -1}))
      .sample(uniform(0, 1), logarithmic(0x1p-20, 1))
      .sample(logarithmic(0x1p-20, 1), uniform(0, 2))
      .hard({{f.min_normal(), 3}})
      .symmetry("mirror", 0b01, 0b10);
  over_the_plane(f, f.define("cerf", [](Call &c) { error_function(c, false); }))
      .generate(beside_zeros(f, 1, 1))
      .odd()
      .conjugate();
  over_the_plane(f, f.define("cerfc", [](Call &c) { error_function(c, true); }))
      .generate(beside_zeros(f, 2, -1))
      .conjugate();
  define_voigt(f);
  f.define("dawson", dawson)
      .sample(uniform(-6, 6))
      .sample(uniform(0, 2))
      .sample(uniform(0, 30))
      .thresholds({0.125, 0.375, f.pick(6., 10.)})
      .odd()
      .slow(10);
}
