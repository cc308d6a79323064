// Bessel functions, and the special functions of C++17.
#include "ball.h"

#include <algorithm>
#include <complex>
#include <numbers>

#include <acb_elliptic.h>
#include <arb_hypgeom.h>

using namespace accuracy;

namespace {

constexpr Number kPi = std::numbers::pi_v<Number>;
constexpr mpfr_rnd_t kNear = MPFR_RNDN;
constexpr int kMaxDegree = 16384;

// Raises the precision until the ball is tight.
void refine(Call &c, const std::function<void(const Ball &, slong)> &evaluate) {
  const Ball y;
  for (slong precision = 128; precision <= 1 << 14; precision *= 2) {
    evaluate(y, precision);
    if (arb_rel_accuracy_bits(y.real()) >= c.bits + 8) {
      arf_get_mpfr(c.y[0], arb_midref(y.real()), kNear);
      return;
    }
  }
  c.set(kNaN);
}

Number result(const Call &c) { return mpfr_get_ld(c.y[0], kNear); }

// Bessel functions.

enum class Kind : std::uint8_t { j, y, i, k };
using Point = std::complex<Number>;

// The integral of exp(a (cosh w - 1) + nu (sinh w - w)) along a ray from 0, by
// the trapezoid rule after the substitution |w| = exp(t - exp(-t)).
Point ray(Point a, Number nu, Number degrees) {
  constexpr Number kStep = 1.0L / 64;
  const Point unit =
      std::polar(1 / std::max(std::sqrt(std::abs(a)), std::cbrt(std::fabs(nu))),
                 degrees * kPi / 180);
  Point sum = 0, lost = 0;
  for (int step = -250;; ++step) {
    const Number decay = std::exp(-step * kStep);
    const Point w = unit * std::exp(step * kStep - decay);
    Point term = w, exponent = 0;
    for (Number k = 2; std::norm(term) > 0x1p-140L * std::norm(w * w * w);
         k += 2) {
      term *= w / k;
      exponent += a * term;
      term *= w / (k + 1);
      exponent += nu * term;
    }
    if (exponent.real() < -48)
      return sum * kStep;
    const Point added = std::exp(exponent) * w * (1 + decay) - lost;
    const Point total = sum + added;
    lost = total - sum - added;
    sum = total;
  }
}

// Sommerfeld's integrals (DLMF 10.9.17, 10.9.18, 10.32.9, 10.32.12) through a
// saddle point, good to 2^-60. For an order or an argument above 500, where
// Arb's series take too long.
void by_contour(Call &c, Kind kind, Number order, Number argument) {
  const mpfr_prec_t precision = 128 + std::max(0, std::ilogb(argument));
  const Real x(precision), nu(precision), s(precision), t(precision);
  mpfr_set_ld(x, argument, kNear);
  mpfr_set_ld(nu, order, kNear);
  const bool modified = kind == Kind::i || kind == Kind::k;
  (modified ? mpfr_fmma : mpfr_fmms)(s, nu, nu, x, x, kNear);
  mpfr_abs(s, s, kNear);
  mpfr_sqrt(s, s, kNear);
  const Number a = mpfr_get_ld(s, kNear);
  const bool oscillates = !modified && argument > order;
  if (oscillates) {
    mpfr_atan2(t, s, nu, kNear);
  } else {
    mpfr_add(t, s, nu, kNear);
    mpfr_div(t, t, x, kNear);
    mpfr_log(t, t, kNear);
  }
  mpfr_fms(t, t, nu, s, kNear);
  if (oscillates) {
    const Real sine, cosine;
    mpfr_sin_cos(sine, cosine, t, kNear);
    const Point hankel =
        Point(mpfr_get_ld(cosine, kNear), -mpfr_get_ld(sine, kNear)) *
        (ray({0, a}, order, 52) - ray({0, a}, order, 195)) / Point(0, kPi);
    return c.set(kind == Kind::j ? hankel.real() : hankel.imag());
  }
  const Number height = std::clamp(mpfr_get_ld(t, kNear), -9000.0L, 9000.0L);
  if (kind == Kind::y)
    c.set((ray(-a, order, 180) - ray(-a, order, 37.5)).real() / kPi);
  else if (kind == Kind::k)
    c.set((ray(-a, -order, 0) - ray(-a, -order, 180)).real() / 2);
  else
    c.set(ray(a, order, 67.5).imag() / kPi);
  if (std::fabs(height) == 9000)
    mpfr_set_ld(t, height, kNear);
  if (kind == Kind::j || kind == Kind::i)
    mpfr_neg(t, t, kNear);
  mpfr_exp(t, t, kNear);
  mpfr_mul(c.y[0], c.y[0], t, kNear);
}

// Where J and Y oscillate, the yardstick is sqrt(J^2 + Y^2), to first order.
void use_envelope(Call &c, Kind kind, Number nu, Number x) {
  if (std::isfinite(x) && x > nu + (kind == Kind::j ? 2 : 0.5)) {
    const Number s2 = std::max(x * x - nu * nu, 0.633L * x * std::cbrt(x));
    c.scale = std::sqrt(2 / kPi / std::sqrt(s2));
    c.any_sign[0] = std::fabs(result(c)) < 0x1p-1074;
  }
}

void bessel(Call &c, Kind kind, Number nu, Number x) {
  if (!(nu >= 0 && nu <= 0x1p32 && x >= 0))
    return c.set(kNaN);
  if (std::isinf(x))
    return c.set(kind == Kind::i ? kInf : 0);
  if (x == 0)
    return c.set(kind == Kind::y ? -kInf : kind == Kind::k ? kInf : nu == 0);
  if (std::max(nu, x) > 500) {
    by_contour(c, kind, nu, x);
  } else {
    constexpr std::array kFunctions = {
        arb_hypgeom_bessel_j, arb_hypgeom_bessel_y, arb_hypgeom_bessel_i,
        arb_hypgeom_bessel_k};
    refine(c, [&](const Ball &y, slong precision) {
      kFunctions.at(static_cast<size_t>(kind))(y.real(), Ball(nu).real(),
                                               Ball(x).real(), precision);
    });
  }
  if (kind == Kind::j || kind == Kind::y)
    use_envelope(c, kind, nu, x);
}

Reference cylindrical(Kind kind) {
  return [=](Call &c) { bessel(c, kind, c.args[0], c.args[1]); };
}

Reference spherical(Kind kind) {
  return [=](Call &c) {
    const Number x = c.args[1];
    bessel(c, kind, c.args[0] + (x == 0 ? 0 : 0.5), x);
    if (x > 0 && std::isfinite(x)) {
      const Number factor = std::sqrt(kPi / 2 / x);
      c.set(result(c) * factor);
      c.scale *= factor;
    }
  };
}

// An integer order of either sign, and for J and I an x of either sign.
void integer_order(Call &c, Kind kind, Number n, Number x) {
  const bool mirrored = kind != Kind::y && std::signbit(x);
  bessel(c, kind, std::fabs(n), mirrored ? -x : x);
  if (std::fmod(n, 2) != 0 && mirrored != (n < 0))
    mpfr_neg(c.y[0], c.y[0], kNear);
}

// An order up to `most`, and an x within a few widths of its turning point.
Generator near_turning_point(double most) {
  return [=](Random &r) -> Args {
    const double nu = r.logarithmic(1, most);
    return {nu, std::fabs(nu + std::cbrt(nu) * r.uniform(-20, 20))};
  };
}

// An x where I and K of a high order are within range.
Generator modified_in_range(double reach) {
  return [=](Random &r) -> Args {
    const double nu = r.logarithmic(100, 0x1p32);
    return {nu, std::fabs(0.6627434193491816 * nu + r.uniform(-reach, reach))};
  };
}

void define_orders_0_and_1(const Family &f) {
  const auto describe = [&](Function &function, Kind kind,
                            int order) -> Function & {
    return function
        .then([=](Call &c) {
          use_envelope(c, kind, order, std::fabs(c.args[0]));
        })
        .sample(uniform(0, 20))
        .sample(uniform(3, 7))
        .sample(logarithmic(0x1p-30, 0x1p60))
        .thresholds({5, f.pick(0x1p-10, 0x1p-24), f.epsilon(), f.min_normal()})
        .slow(4);
  };
  describe(f.define("j0", mpfr_j0), Kind::j, 0).even();
  describe(f.define("j1", mpfr_j1), Kind::j, 1)
      .then([](Call &c) { c.any_sign[0] |= std::isinf(c.args[0]); })
      .odd();
  describe(f.define("y0", mpfr_y0), Kind::y, 0);
  describe(f.define("y1", mpfr_y1), Kind::y, 1);

  const auto modified = [&](Function &function) -> Function & {
    return function.sample(uniform(-20, 20))
        .sample(uniform(5, 11))
        .sample(uniform(0, f.pick(93, 500)))
        .thresholds({8, f.pick(91.9, 713.98), f.pick(128., 1024.)})
        .slow(8);
  };
  modified(f.define("cyl_bessel_i0", [](Call &c) {
    integer_order(c, Kind::i, 0, c.args[0]);
  })).even();
  modified(f.define("cyl_bessel_i1", [](Call &c) {
    integer_order(c, Kind::i, 1, c.args[0]);
  })).odd();
}

void define_any_order(const Family &f) {
  const auto describe = [&](Function &function, double most) -> Function & {
    return function.sample(uniform(0, 20), uniform(0, 40))
        .sample(uniform(0, 140), uniform(0, 200))
        .sample(uniform(0, 50), logarithmic(0x1p-120, 4))
        .sample(uniform(0, 2), uniform(0, 4))
        .sample(logarithmic(1, most), logarithmic(1, 0x1p70))
        .generate(near_turning_point(200))
        .generate(near_turning_point(most))
        .sample(uniform(most / 2, most), logarithmic(most, 0x1p127))
        .thresholds({0.5, f.pick(18., 44.), f.pick(0x1p62, 0x1p400)}, 1)
        .thresholds({f.pick(10., 20.), f.pick(18., 44.), 128, 4096})
        .hard({{most, most}, {most, most + 1e4}, {most, most - 1e4}})
        .slow(40);
  };
  const auto posix = [](Kind kind) -> Reference {
    return [=](Call &c) { integer_order(c, kind, c.args[0], c.args[1]); };
  };
  for (Function *function :
       {&f.define("jn", posix(Kind::j)), &f.define("yn", posix(Kind::y))})
    describe(*function, 0x1p31 - 128)
        .sample(integers(-140, 140), uniform(-200, 200))
        .thresholds({0x1p-100}, 1)
        .sample(integers(2, 128), logarithmic(0x1p-8, 64)) // The range's ends.
        .hard({{127, 0x1.f4a7d8p+6}, {128, 0x1.f84452p+6}})
        .hard({{-0x1p31, 0x1p31}, {-0x1p31, 1}, {1 - 0x1p31, 0x1p40}});

  const double most = 0x1p32 - 256;
  describe(f.define("sph_bessel", spherical(Kind::j)), most);
  describe(f.define("sph_neumann", spherical(Kind::y)), most);
  const auto real_order = [&](Function &function) -> Function & {
    return describe(function, most)
        .sample(around(1, 0.6), logarithmic(f.denorm_min(), 50))
        .thresholds({0.5, 1.5, 0x1p32})
        .thresholds({f.pick(0x1p-60, 0x1p-500)}, 1)
        // Temme's series would lose 16 ulp at the first, and overflow at the
        // last.
        .hard({{0x1.056662ba2e78cp-1, 0x1.f703e9bf0d5e2p-1},
               {0.5120081306, 0x1.e7f58ep-1},
               {16.5, f.denorm_min()}});
  };
  real_order(f.define("cyl_bessel_j", cylindrical(Kind::j)));
  real_order(f.define("cyl_neumann", cylindrical(Kind::y)));
  real_order(f.define("cyl_bessel_i", cylindrical(Kind::i)))
      .generate(modified_in_range(f.pick(70, 400)));
  real_order(f.define("cyl_bessel_k", cylindrical(Kind::k)))
      .generate(modified_in_range(f.pick(70, 400)));
}

// Orthogonal polynomials.

// The factors of (next) p(k + 1) = (slope x + offset) p(k) - (back) p(k - 1).
struct Factors {
  double next, slope, offset, back;
};

// Runs from p(first) = start to p(last). Next to a zero, the yardstick is 2^-30
// of what p(last - 1) and p(last + 1) leave of the oscillation.
void recur(Call &c, long first, long last, mpfr_srcptr start, mpfr_srcptr x,
           const std::function<Factors(double)> &factors) {
  const Real p(192), before(192), t(192);
  mpfr_set(p, start, kNear);
  mpfr_set_zero(before, 1);
  for (long k = first; k < last; ++k) {
    const Factors of = factors(static_cast<double>(k));
    mpfr_mul_d(t, x, of.slope, kNear);
    mpfr_add_d(t, t, of.offset, kNear);
    mpfr_mul_d(before, before, of.back, kNear);
    mpfr_fms(before, t, p, before, kNear);
    mpfr_div_d(before, before, of.next, kNear);
    mpfr_swap(p, before);
  }
  mpfr_set(c.y[0], p, kNear);
  mpfr_mul_2si(before, before, -30, kNear);
  // Close to 0 the odd polynomials keep their relative accuracy.
  if (std::fabs(mpfr_get_d(x, kNear)) > 0x1p-20 || c.args[2] != 0)
    c.scale = std::min(std::fabs(mpfr_get_ld(before, kNear)), Number{0x1p1023});
  c.any_sign[0] = mpfr_zero_p(p);
}

// Whether x is NaN, the degree too high, or the result a limit at infinity.
bool settled(Call &c, Number x, int sign_at_infinity) {
  const long n = c.integer(0);
  if (std::isnan(x) || n > kMaxDegree)
    c.set(kNaN);
  else if (std::isinf(x))
    c.set(n == 0 ? 1 : n % 2 ? sign_at_infinity * x : kInf);
  else
    return false;
  return true;
}

void hermite(Call &c) {
  const Real one;
  mpfr_set_ui(one, 1, kNear);
  if (!settled(c, c.args[1], 1))
    recur(c, 0, c.integer(0), one, c.x[1],
          [](double k) -> Factors { return {1, 2, 0, 2 * k}; });
}

void laguerre(Call &c, Number order, int input) {
  const Real one;
  mpfr_set_ui(one, 1, kNear);
  const auto m = static_cast<double>(order);
  if (!settled(c, c.args[input] < 0 ? kNaN : c.args[input], -1))
    recur(c, 0, c.integer(0), one, c.x[input], [=](double k) -> Factors {
      return {k + 1, -1, 2 * k + m + 1, k + m};
    });
}

// With x and sqrt(1 - x^2); `norm` multiplies the result.
void ferrers(Call &c, long m, mpfr_srcptr x, mpfr_srcptr sine,
             mpfr_srcptr norm) {
  const Real start(192);
  mpfr_pow_si(start, sine, m, kNear);
  mpfr_mul(start, start, norm, kNear);
  for (long k = 1; k <= m; ++k)
    mpfr_mul_si(start, start, 2 * k - 1, kNear);
  const auto order = static_cast<double>(m);
  recur(c, m, c.integer(0), start, x, [=](double l) -> Factors {
    return {l - order + 1, 2 * l + 1, 0, l + order};
  });
}

void legendre(Call &c, long m, int input) {
  if (settled(c, std::fabs(c.args[input]) > 1 ? kNaN : c.args[input], 1))
    return;
  if (m > c.integer(0))
    return c.set(0.0);
  const Real one, sine(192);
  mpfr_set_ui(one, 1, kNear);
  mpfr_fmms(sine, one, one, c.x[input], c.x[input], kNear);
  mpfr_sqrt(sine, sine, kNear);
  ferrers(c, m, c.x[input], sine, one);
}

void sph_legendre(Call &c) {
  const long l = c.integer(0), m = c.integer(1);
  if (settled(c, std::isinf(c.args[2]) ? kNaN : c.args[2], 1))
    return;
  if (m > l)
    return c.set(0.0);
  const Real sine(192), cosine(192), norm(192);
  mpfr_sin_cos(sine, cosine, c.x[2], kNear);
  mpfr_abs(sine, sine, kNear);
  mpfr_neg(sine, sine, kNear);
  mpfr_const_pi(norm, kNear);
  for (long k = l - m + 1; k <= l + m; ++k)
    mpfr_mul_si(norm, norm, k, kNear);
  mpfr_d_div(norm, static_cast<double>(2 * l + 1) / 4, norm, kNear);
  mpfr_sqrt(norm, norm, kNear);
  ferrers(c, m, cosine, sine, norm);
  // A huge angle is reduced to 62 bits only.
  if (std::fabs(c.args[2]) >= 0x1p40) {
    c.scale *= 0x1p30;
    c.condition = 1 + static_cast<Number>(l) / 64;
  }
}

void define_polynomials(const Family &f) {
  const Distribution low = integers(0, 30), middle = integers(0, 200);
  const Distribution high = logarithmic(100, kMaxDegree);
  const Distribution unit = uniform(-1, 1), ends = either_sign(around(1, 0.01));
  const Distribution tiny = either_sign(logarithmic(f.denorm_min(), 0x1p-100));
  const auto finish = [](Function &function) {
    function.thresholds({kMaxDegree}).slow(20);
  };
  const auto up_to_degree = [](const Distribution &degree,
                               const Distribution &x) {
    return [=](Random &r) -> Args {
      const Number l = degree(r);
      return {l, r.integer(0, static_cast<std::int64_t>(l)), x(r)};
    };
  };
  finish(f.define("hermite", hermite)
             .sample(low, uniform(-8, 8))
             .sample(integers(0, 300), uniform(-30, 30))
             .sample(integers(0, 500), tiny)
             .sample(integers(0, 4), either_sign(logarithmic(1, f.max())))
             .hard({{2, 0x1.6a09e667f3bcdp-1}, {3, 0x1.3988e1409212ep0}})
             .hard({{12, 0x1.9901a4p0}, {56, 0x1.c610fep-2}})
             .thresholds({0x1p-61, 0x1p29}, 1)
             .thresholds({f.pick(0x1p64, 0x1p520)}, 1));
  finish(f.define("laguerre", [](Call &c) { laguerre(c, 0, 1); })
             .sample(low, uniform(0, 40))
             .sample(middle, uniform(0, 1000))
             .sample(high, logarithmic(0x1p-20, 2000))
             .sample(integers(0, 4), logarithmic(1, f.max()))
             .hard({{2, 0x1.2bec333018867p-1},
                    {793, 0x1.a0c82ep2},
                    {kMaxDegree, 0x1p-20}}));
  finish(
      f.define("assoc_laguerre", [](Call &c) { laguerre(c, c.args[1], 2); })
          .sample(low, low, uniform(0, 40))
          .sample(middle, middle, uniform(0, 1000))
          .sample(high, low, logarithmic(0x1p-20, 2000))
          .sample(low, logarithmic(1, 4e9), logarithmic(1, 4e9))
          .generate([](Random &r) -> Args { // Among the zeros of a high order.
            const double m = r.logarithmic(100, 4e9);
            return {r.integer(1, 8), m, m + std::sqrt(m) * r.uniform(-4, 4)};
          })
          .hard({{38, 49, 0x1.a1330cp5},
                 {6, 30, 0x1.30d1b8p5},
                 {2, 2, 6},
                 {1, 0x1p24 + 1, 0x1p24}})
          .thresholds({0x1p23}, 1));
  finish(f.define("legendre", [](Call &c) { legendre(c, 0, 1); })
             .sample(low, unit)
             .sample(high, unit)
             .sample(high, ends)
             .sample(middle, tiny)
             .hard({{2, 0x1.279a74590331cp-1}, {3, 0x1.8c97ef43f7248p-1}})
             .hard({{375, 0x1.cb37dap-1}, {743, 0x1.ffff5p-1}}));
  finish(
      f.define("assoc_legendre", [](Call &c) { legendre(c, c.integer(1), 2); })
          .generate(up_to_degree(low, unit))
          .generate(up_to_degree(middle, ends))
          .generate(up_to_degree(middle, tiny))
          .sample(high, low, unit)
          .hard({{54, 18, -0x1.f432p-6}, {54, 2, -0x1.d873a6p-6}}));
  finish(f.define("sph_legendre", sph_legendre)
             .generate(up_to_degree(low, uniform(0, 3.2)))
             .generate(up_to_degree(high, uniform(-7, 7)))
             .generate(up_to_degree(middle, logarithmic(1, f.max())))
             .sample(high, low, logarithmic(0x1p-30, 1))
             .sample(middle, integers(0, 2), tiny)
             .sample(high, low, around(std::numbers::pi / 2, 0.01))
             .sample(high, low, around(std::numbers::pi, 0.01))
             .hard({{18, 1, -0x1.669a58p0},
                    {98, 2, 0x1.0b5f98p0},
                    {13396, 95, 0x1.60052ep4},
                    {14255, 3, 0x1.2ddeap3}}));
}

// Elliptic integrals.

// One of Arb's integrals of the given kind; complete if there is no phi.
void arb_ellint(const Ball &y, int kind, Number k, Number nu, acb_srcptr phi,
                slong precision) {
  const Ball m(k), n(nu);
  acb_sqr(m, m, 128);
  if (kind == 3 && phi)
    acb_elliptic_pi_inc(y, n, phi, m, 0, precision);
  else if (kind == 3)
    acb_elliptic_pi(y, n, m, precision);
  else if (phi)
    (kind == 1 ? acb_elliptic_f : acb_elliptic_e_inc)(y, phi, m, 0, precision);
  else
    (kind == 1 ? acb_elliptic_k : acb_elliptic_e)(y, m, precision);
}

void complete_ellint(Call &c, int kind, Number k, Number nu) {
  if (!(std::fabs(k) <= 1 && nu <= 1) || std::isinf(nu))
    return c.set(kNaN);
  if (std::fabs(k) == 1 || nu == 1)
    return c.set(kind == 2 ? 1 : kind == 3 && nu != 1 ? kNaN : kInf);
  refine(c, [&](const Ball &y, slong precision) {
    arb_ellint(y, kind, k, nu, nullptr, precision);
  });
}

void ellint(Call &c, int kind, Number k, Number nu, int input) {
  const Number phi = c.args[input];
  const bool past_quarter = std::fabs(phi) > kPi / 2;
  if (!(std::fabs(k) <= 1) || !std::isfinite(nu) || std::isnan(phi) ||
      (past_quarter && (nu > 1 || (kind == 3 && std::fabs(k) == 1 && nu != 1))))
    return c.set(kNaN);
  if (phi == 0 || std::isinf(phi))
    return c.set(phi);
  if (kind != 2 && past_quarter && (std::fabs(k) == 1 || nu == 1))
    return c.set(std::copysign(kInf, phi));
  const Real pole(256);
  mpfr_sin(pole, c.x[input], kNear);
  mpfr_sqr(pole, pole, kNear);
  mpfr_mul_d(pole, pole, static_cast<double>(nu), kNear);
  if (mpfr_cmp_ui(pole, 1) > 0)
    return c.set(kNaN);
  if (std::fabs(phi) > 0x1p80) { // Whole turns are all that shows.
    complete_ellint(c, kind, k, nu);
    return c.set(result(c) * phi * 2 / kPi);
  }
  refine(c, [&](const Ball &y, slong precision) {
    arb_ellint(y, kind, k, nu, Ball(phi), precision);
  });
}

void define_elliptic(const Family &f) {
  const Distribution k = uniform(-1, 1), edge = either_sign(around(1, 0.1));
  const Distribution unit = one_of({-1, 1});
  const Distribution phi = uniform(-1.6, 1.6), turns = uniform(-20, 20);
  const Distribution quarter = around(std::numbers::pi / 2, 0.1);
  const Distribution any = logarithmic(0x1p-60, 0x1p70);
  const Distribution negative = logarithmic(-0x1p-10, -0x1p100);
  for (Function *function :
       {&f.define("comp_ellint_1",
                  [](Call &c) { complete_ellint(c, 1, c.args[0], 0); }),
        &f.define("comp_ellint_2",
                  [](Call &c) { complete_ellint(c, 2, c.args[0], 0); })})
    function->sample(k).sample(edge).thresholds({1}).even().slow(4);
  f.define("comp_ellint_3",
           [](Call &c) { complete_ellint(c, 3, c.args[0], c.args[1]); })
      .sample(k, uniform(-2, 1))
      .sample(edge, around(1, 0.5))
      .sample(edge, negative)
      .thresholds({0.5, 1}, 1)
      .slow(40);
  for (Function *function :
       {&f.define("ellint_1", [](Call &c) { ellint(c, 1, c.args[0], 0, 1); }),
        &f.define("ellint_2", [](Call &c) { ellint(c, 2, c.args[0], 0, 1); })})
    function->sample(k, phi)
        .sample(k, turns)
        .sample(edge, quarter)
        .sample(unit, turns)
        .sample(edge, any)
        .thresholds({std::numbers::pi / 2, 1.5 * std::numbers::pi}, 1)
        .symmetry("odd in phi", 0b10, 1)
        .slow(20);
  f.define("ellint_3", [](Call &c) { ellint(c, 3, c.args[0], c.args[1], 2); })
      .sample(k, uniform(-2, 1), phi)
      .sample(k, uniform(-2, 1), turns)
      .sample(edge, around(1, 0.5), quarter)
      .sample(edge, negative, any)
      .sample(unit, uniform(-2, 2), phi)
      .generate([](Random &r) -> Args { // Up to the pole.
        const double nu = r.logarithmic(1, 0x1p40);
        return {r.uniform(0, 1), nu,
                std::asin(1 / std::sqrt(nu)) * (1 - r.logarithmic(0x1p-54, 1))};
      })
      .generate([f](Random &r) -> Args { // Within phi^2 / 3 of the pole.
        const double phi =
            std::ldexp(1, -static_cast<int>(r.integer(1, f.pick(63, 511))));
        return {r.uniform(0, 1), 1 / phi / phi, phi};
      })
      .hard({{0.5, 0x1.e07356p3, 0x1.0b4bfep-2},
             {0.5, 0x1p126, 0x1p-63},
             {0.5, f.max(), f.pick(0x1.8p-65, 0x1.8p-513)}})
      .thresholds({0.5, 1}, 1)
      .thresholds({std::numbers::pi / 2}, 2)
      .symmetry("odd in phi", 0b100, 1)
      .slow(60);
}

void beta(Call &c) {
  if (!(c.args[0] > 0 && c.args[1] > 0))
    return c.set(kNaN);
  if (std::isinf(c.args[0] + c.args[1]))
    return c.set(0.0);
  refine(c, [&](const Ball &y, slong precision) {
    const Ball a(c.args[0]), b(c.args[1]);
    acb_add(y, a, b, precision);
    for (const Ball *term : {&a, &b, &y})
      arb_lgamma(term->real(), term->real(), precision);
    acb_sub(y, b, y, precision);
    acb_add(y, a, y, precision);
    acb_add_si(b, y, 9000, precision);
    if (arb_is_negative(b.real()))
      acb_set_si(y, -9000);
    acb_exp(y, y, precision);
  });
}

void riemann_zeta(Call &c) {
  const Number s = c.args[0];
  if (!std::isfinite(s) || s == 1)
    return c.set(s == 1 ? kInf : s > 0 ? 1 : kNaN);
  if (s < 0 && std::fmod(s, 2) == 0)
    return c.set(0.0);
  if (s < -1000)
    return c.set(std::fmod(s, 4) > -2 ? -0x1p9000L : 0x1p9000L);
  refine(c, [&](const Ball &y, slong precision) {
    arb_zeta(y.real(), Ball(s).real(), precision);
  });
}

void expint(Call &c) {
  const Number x = c.args[0];
  if (std::isnan(x) || x == 0)
    return c.set(x == 0 ? -kInf : x);
  if (std::fabs(x) > 9000)
    return c.set(x < 0 ? -0.0 : kInf);
  refine(c, [&](const Ball &y, slong precision) {
    arb_hypgeom_ei(y.real(), Ball(x).real(), precision);
  });
}

} // namespace

ACCURACY_FAMILY(f) {
  define_orders_0_and_1(f);
  define_any_order(f);
  define_polynomials(f);
  define_elliptic(f);

  f.define("beta", beta)
      .sample(uniform(0, 20))
      .sample(uniform(0, 700))
      .sample(uniform(0, 3))
      .sample(logarithmic(0x1p-20, 40), logarithmic(1, 0x1p70))
      .sample(uniform(0, 16), uniform(4e3, 4e4))
      .thresholds({2.5, 600, f.pick(0x1p14, 0x1p40)})
      .slow(8);

  f.define("riemann_zeta", riemann_zeta)
      .sample(uniform(-10, 10))
      .sample(uniform(-2, 2))
      .sample(uniform(-300, 70))
      .sample(around(1, 0.1))
      .generate([](Random &r) -> Args {
        return {r.near(-2 * static_cast<double>(r.integer(1, 150)), 100)};
      })
      .thresholds({f.pick(0x1p-28, 0x1p-60), 0.5, 1, 1.5, f.pick(30., 64.),
                   f.pick(31., 65.), 400})
      .slow(20);

  f.define("expint", expint)
      .sample(uniform(-20, 20))
      .sample(uniform(-60, 60))
      .sample(uniform(-760, 730))
      .sample(around(0.3725074107813666, 0.1))
      .thresholds({0.3725074107813666, 4, 16, f.pick(24., 48.)})
      .thresholds({0.3725074107813666 - 0x1p-15, 0.3725074107813666 + 0x1p-15})
      .slow(8);
}
