// The functions of <offmath/special.h>, but for those of incomplete.cpp.
#include "ball_tools.h"

#include <algorithm>
#include <numbers>

#include <arb_hypgeom.h>

using namespace accuracy;

namespace {

constexpr mpfr_rnd_t kNear = MPFR_RNDN;
constexpr Number kPi = std::numbers::pi_v<Number>;
constexpr Number kE = std::numbers::e_v<Number>;

using Evaluation = std::function<void(const Ball &, slong precision)>;

// Raises the precision until the ball is tight. What stays loose is a NaN, and
// so a failure.
void refine(Call &c, const Evaluation &evaluate) {
  const Ball y;
  for (slong precision = 128; precision <= 1 << 13; precision *= 2) {
    evaluate(y, precision);
    if (arb_rel_accuracy_bits(y.real()) >= c.bits + 8)
      return to_mpfr(c.y[0], y.real());
  }
  c.set(kNaN);
}

bool is_pole(Number x) { return x <= 0 && x == std::floor(x); }

void digamma(Call &c) {
  const Number x = c.args[0];
  if (!std::isfinite(x) || is_pole(x))
    return c.set(x == 0 ? -1 / x : x > 0 ? x : kNaN);
  refine(c, [&](const Ball &y, slong precision) {
    arb_digamma(y.real(), Ball(x).real(), precision);
  });
  if (x < 0) {
    const Ball mirror;
    arb_digamma(mirror.real(), Ball(1 - x).real(), 40);
    c.scale = to_number(mirror.real());
  }
}

void log_normcdf(Call &c) {
  const Number x = c.args[0];
  if (!std::isfinite(x) || x > 200)
    return c.set(x > 0 ? -0x1p-9000L : x);
  refine(c, [&](const Ball &ball, slong precision) {
    arb_ptr y = ball.real();
    arb_rsqrt_ui(y, 2, precision);
    arb_mul(y, y, Ball(std::fabs(x)).real(), precision);
    if (x < -0x1p20) {
      // erfc(y) exp(y^2) is U(1/2, 1/2, y^2) / sqrt(pi) (DLMF 7.11.5).
      const Ball square, half(0.5);
      arb_sqr(square.real(), y, precision);
      arb_hypgeom_u(y, half.real(), half.real(), square.real(), 96);
      arb_const_sqrt_pi(square.imag(), 96);
      arb_div(y, y, square.imag(), 96);
      arb_mul_2exp_si(y, y, -1);
      arb_log(y, y, 96);
      return arb_sub(y, y, square.real(), precision);
    }
    arb_hypgeom_erfc(y, y, precision);
    arb_div_si(y, y, x < 0 ? 2 : -2, precision);
    (x < 0 ? arb_log : arb_log1p)(y, y, precision);
  });
}

Reference lambert_w(bool lower, double branch_point) {
  return [=](Call &c) {
    const Number x = c.args[0];
    if (x == branch_point)
      return c.set(-1);
    if (!(x > branch_point) || (lower && x > 0))
      return c.set(kNaN);
    if (x == 0 || std::isinf(x))
      return c.set(lower ? -kInf : x);
    refine(c, [&](const Ball &y, slong precision) {
      arb_lambertw(y.real(), Ball(x).real(), lower, precision);
    });
  };
}

// zeta(s, a) for a > 0. Arb's takes time in proportion to a large s, where the
// first terms suffice or, beyond `a = 2 s`, its Euler-Maclaurin sum can start.
void positive_zeta(arb_ptr y, const Ball &s, const Ball &a, slong precision) {
  const Number power = to_number(s.real()), start = to_number(a.real());
  if (start > 2 * power + 200) {
    // The remainder of that sum is under its first omitted term.
    const Ball term, part;
    arb_sub_ui(y, s.real(), 1, precision);
    arb_div(y, a.real(), y, precision);
    arb_add(y, y, Ball(0.5).real(), precision);
    arb_div(term.real(), s.real(), a.real(), precision);
    arb_mul_2exp_si(term.real(), term.real(), -1);
    for (ulong k = 2; k <= 60; k += 2) {
      arb_bernoulli_ui(part.real(), k, precision);
      arb_mul(part.real(), part.real(), term.real(), precision);
      arb_add(y, y, part.real(), precision);
      for (const ulong j : {k - 1, k}) {
        arb_add_ui(part.imag(), s.real(), j, precision);
        arb_mul(term.real(), term.real(), part.imag(), precision);
        arb_div(term.real(), term.real(), a.real(), precision);
        arb_div_ui(term.real(), term.real(), j + 2, precision);
      }
    }
    arb_add_error(y, part.real());
    arb_pow(term.real(), a.real(), s.real(), precision);
    return arb_div(y, y, term.real(), precision);
  }
  if (power < 300)
    return arb_hurwitz_zeta(y, s.real(), a.real(), precision);
  // The terms fall by more than a quarter each.
  const Ball term;
  arb_zero(y);
  for (ulong k = 0; power * std::log1p((k - 1.0L) / start) < 100 || k < 2;
       ++k) {
    arb_add_ui(term.real(), a.real(), k, precision);
    arb_pow(term.real(), term.real(), s.real(), precision);
    arb_inv(term.real(), term.real(), precision);
    arb_add(y, y, term.real(), precision);
  }
}

// zeta(s, a) times `factor`, for a finite s > 1 and an a that is no pole.
void scaled_zeta(Call &c, Number s, Number a, const Evaluation &factor) {
  const bool odd = std::fmod(s, 2) == 1;
  const Ball power(s), weight;
  refine(c, [&](const Ball &y, slong precision) {
    precision += std::ilogb(s);
    factor(weight, precision);
    if (a > 0) {
      positive_zeta(y.real(), power, Ball(a), precision);
    } else {
      // The terms on the negative side of the pole, and then the others.
      const Ball start, part;
      const auto zeta_at = [&](arb_ptr value, Number whole, Number rest) {
        arb_add(start.real(), Ball(whole).real(), Ball(rest).real(), 1200);
        positive_zeta(value, power, start, precision);
      };
      if (odd && a - std::floor(a) == 0.5) {
        arb_zero(y.real());
      } else {
        zeta_at(y.real(), -std::floor(a), a);
        zeta_at(part.real(), std::ceil(a), -a);
        (odd ? arb_sub : arb_add)(y.real(), y.real(), part.real(), precision);
      }
      zeta_at(part.real(), 1, -a);
      (odd ? arb_add : arb_sub)(y.real(), y.real(), part.real(), precision);
    }
    arb_mul(y.real(), y.real(), weight.real(), precision);
  });
  // An odd power has zeros, and the yardstick is the term of the nearest pole.
  const Number distance = std::fabs(a - std::rint(a));
  if (a < 0 && odd && distance != 0.5) {
    const Ball term;
    arb_pow(term.real(), Ball(distance).real(), power.real(), 128);
    arb_div(term.real(), weight.real(), term.real(), 64);
    c.scale = std::min(std::fabs(to_number(term.real())), 0x1p1100L);
  }
}

void hurwitz_zeta(Call &c) {
  const Number s = c.args[0], a = c.args[1];
  if (!(s >= 1) || std::isnan(a) ||
      (a < 0 && !(std::fmod(s, 1) == 0 && std::isfinite(a))))
    return c.set(kNaN);
  if (s == 1 || is_pole(a))
    return c.set(s > 1 && a < 0 && std::fmod(s, 2) == 1 ? kNaN : kInf);
  if (std::isinf(a) || s > 0x1p80)
    return c.set(a < 1 ? kInf : a == 1);
  scaled_zeta(c, s, a, [](const Ball &y, slong) { arb_one(y.real()); });
}

void polygamma(Call &c) {
  const long n = c.integer(0);
  const Number x = c.args[1], sign = n % 2 ? 1 : -1;
  if (n == 0) {
    c.args[0] = x;
    digamma(c);
    c.args[0] = 0;
    return;
  }
  if (n < 0 || !(x > -kInf))
    return c.set(kNaN);
  if (std::isinf(x))
    return c.set(sign * 0);
  if (is_pole(x))
    return c.set(n % 2 ? kInf : x == 0 ? -1 / x : kNaN);
  scaled_zeta(c, n + 1, x, [&](const Ball &y, slong precision) {
    arb_gamma(y.real(), Ball(n + 1).real(), precision);
    arb_mul(y.real(), y.real(), Ball(sign).real(), precision);
  });
}

void lbeta(Call &c) {
  const Number a = c.args[0], b = c.args[1];
  if (!(a > 0 && b > 0))
    return c.set(kNaN);
  if (std::isinf(a + b) || (a == 1 && b == 1))
    return c.set(a == b && a == 1 ? 0 : -kInf);
  refine(c, [&](const Ball &y, slong precision) {
    log_beta(y.real(), a, b, precision + std::max(0, std::ilogb(a + b)));
  });
  c.scale = 1.0 / 16;
}

// K exp(x) = the integral of exp(x - x cosh t + nu t) / 2 over the real line,
// and I exp(-x) that of exp(x cos t - x - i nu t) / 2 pi along its path of
// steepest descent. Both by the trapezoid rule about the saddle point, for a
// large nu or x, where Arb's series take too long.
Number through_saddle(bool second, Number nu, Number x) {
  const Number s = std::hypot(nu, x), step = 0.25L / std::sqrt(s);
  Number sum = 0;
  for (int k = -56; k <= 56; ++k) {
    const Number t = k * step, t2 = (second ? t : -t) * t;
    // cosh t - 1 and sinh t - t, or their circular twins.
    Number even = 0, odd = 0, term = 1;
    for (int j = 2; j < 24; j += 2) {
      term *= t2 / (j * (j - 1));
      even += term;
      odd += term * t / (j + 1);
    }
    sum += second ? std::exp(-s * even - nu * odd)
                  : std::exp(s * even) * std::cos(nu * odd);
  }
  return sum * step / (second ? 2 : 2 * kPi);
}

Reference scaled_bessel(bool second) {
  return [=](Call &c) {
    const Number nu = c.args[0], x = c.args[1];
    if (!(nu >= 0 && nu < kInf && x >= 0))
      return c.set(kNaN);
    if (x == 0 || std::isinf(x))
      return c.set(x > 0 ? 0 : second ? kInf : nu == 0);
    refine(c, [&](const Ball &ball, slong precision) {
      arb_ptr y = ball.real();
      const Ball order(nu), argument(x), root;
      if (std::max(nu, x) < 200)
        return (second ? arb_hypgeom_bessel_k_scaled
                       : arb_hypgeom_bessel_i_scaled)(
            y, order.real(), argument.real(), precision);
      // The saddle's height, nu asinh(nu / x) - nu^2 / (x + sqrt(nu^2 + x^2)).
      arb_hypot(root.real(), order.real(), argument.real(), precision);
      arb_add(root.real(), root.real(), argument.real(), precision);
      arb_div(root.real(), order.real(), root.real(), precision);
      arb_div(y, order.real(), argument.real(), precision);
      arb_asinh(y, y, precision);
      arb_sub(y, y, root.real(), precision);
      arb_mul(y, y, Ball(second ? nu : -nu).real(), precision);
      if (std::fabs(to_number(y)) > 5000)
        arb_set_si(y, second ? 5000 : -5000);
      arb_exp(y, y, precision);
      set_number(root.real(), through_saddle(second, nu, x));
      arb_mul(y, y, root.real(), precision);
    });
  };
}

// `which` counts through Ai, Ai', Bi and Bi'.
Reference airy(size_t which, double end) {
  return [=](Call &c) {
    const Number x = c.args[0];
    if (!(x >= -end))
      return c.set(std::isinf(x) && which % 2 == 0 ? 0 : kNaN);
    const std::array<Ball, 4> all;
    refine(c, [&](const Ball &y, slong precision) {
      arb_hypgeom_airy(all[0].real(), all[1].real(), all[2].real(),
                       all[3].real(), Ball(std::min(x, 500.0L)).real(),
                       precision);
      arb_set(y.real(), all.at(which).real());
    });
    if (x < 0)
      c.scale = std::hypot(to_number(all.at(which).real()),
                           to_number(all.at(which ^ 2).real()));
  };
}

// log(gamma(z)) to 2^-80, absolutely too, for a finite z off the real axis.
void complex_lgamma(const Ball &y, Number re, Number im) {
  const int size = std::max(0, std::ilogb(std::hypot(re, im)));
  for (slong precision = 128 + size; precision < 1 << 14; precision *= 2) {
    acb_lgamma(y, Ball(re, im), precision);
    if (acb_rel_accuracy_bits(y) >= 90 + size)
      return;
  }
  acb_indeterminate(y);
}

void clgamma(Call &c) {
  const Number x = c.args[0], y = c.args[1];
  if (y == 0 && x > -kInf) {
    int sign = 0;
    mpfr_lgamma(c.y[0], &sign, c.x[0], kNear);
    const Number turn = x > 0 ? 0 : is_pole(x) ? kNaN : kPi * std::floor(x);
    mpfr_set_ld(c.y[1], std::signbit(y) ? -turn : turn, kNear);
  } else if (!std::isfinite(x + y)) {
    c.set(kNaN, kNaN);
  } else {
    const Ball log;
    complex_lgamma(log, x, y);
    to_mpfr(c.y[0], log.real());
    to_mpfr(c.y[1], log.imag());
  }
}

Reference ctgamma(double reach, double largest) {
  return [=](Call &c) {
    const Number x = c.args[0], y = c.args[1];
    if (y == 0) {
      c.set(0, y);
      mpfr_gamma(c.y[0], c.x[0], kNear);
      return;
    }
    if (!std::isfinite(x + y))
      return c.set(kNaN, kNaN);
    const Ball gamma;
    complex_lgamma(gamma, x, y);
    const Number height = to_number(gamma.real());
    if (std::fabs(height) > 5000)
      arb_set_si(gamma.real(), height > 0 ? 5000 : -5000);
    acb_exp(gamma, gamma, 128);
    to_mpfr(c.y[0], gamma.real());
    to_mpfr(c.y[1], gamma.imag());
    c.condition = std::max(1.0L, std::hypot(x, y) / reach);
    // A part that is lost in the error of a modulus that overflows is open.
    const Number modulus = std::exp(std::min(height, 5000.0L));
    for (size_t k = 0; k < 2; ++k) {
      const Number part = std::fabs(mpfr_get_ld(c.y[k], kNear));
      c.any_sign[k] = c.condition > 0x1p10 && std::fabs(height) > 5000;
      c.ignore[k] =
          modulus > largest && part < std::ldexp(modulus, -c.bits / 2);
    }
  };
}

void define_one_argument(const Family &f) {
  f.define("digamma", digamma)
      .sample(uniform(0, 20))
      .sample(uniform(0, 3))
      .sample(uniform(-20, 0))
      .sample(around(1.4616321449683623, 0.1))
      .sample(either_sign(logarithmic(0x1p-70, 0x1p60)))
      .thresholds(
          {1, 1.5, 2.5, 1.4616321449683623, f.pick(0x1p-30, 0x1p-60), 0x1p100})
      .slow(4);
  f.define("log_normcdf", log_normcdf)
      .sample(uniform(-10, 10))
      .sample(uniform(-40, 40))
      .sample(uniform(-1, 1))
      .thresholds({f.pick(12., 36.), f.pick(14.25, 38.5),
                   std::sqrt(f.max()) * std::numbers::sqrt2})
      .slow(4);

  const double branch_point =
      f.pick<double>(static_cast<float>(-1 / kE), static_cast<double>(-1 / kE));
  const auto lambert = [&](Function &function) -> Function & {
    return function.sample(uniform(branch_point, 0))
        .sample(around(branch_point, 0.1))
        .sample(either_sign(logarithmic(0x1p-30, 1e3)))
        .thresholds({branch_point, 0x1p14, f.pick(0x1p-9, 0x1p-19)})
        .slow(2);
  };
  lambert(f.define("lambert_w0", lambert_w(false, branch_point))
              .sample(uniform(branch_point, 20))
              .sample(logarithmic(1, 0x1p24)));
  lambert(f.define("lambert_wm1", lambert_w(true, branch_point)));

  const double end = f.pick(0x1p15, 0x1p34);
  for (Function *function : {&f.define("airy_ai", airy(0, end)),
                             &f.define("airy_ai_prime", airy(1, end)),
                             &f.define("airy_bi", airy(2, end)),
                             &f.define("airy_bi_prime", airy(3, end))})
    function->sample(uniform(-15, 15))
        .sample(uniform(-120, 120))
        .sample(logarithmic(-end, -1))
        .sample(uniform(-end, 0))
        .thresholds({0.125, f.pick(5.875, 9.875), f.pick(6., 10.), 256, end})
        .slow(8);
}

void define_zeta_and_kin(const Family &f) {
  const double tiny = f.pick(0x1p-50, 0x1p-110);
  f.define("hurwitz_zeta", hurwitz_zeta)
      .sample(uniform(1, 20), uniform(0, 20))
      .sample(around(1, 1), logarithmic(0x1p-120, 0x1p120))
      .sample(uniform(1, f.pick(30, 200)), uniform(0, 200))
      .sample(logarithmic(1, 0x1p70), around(1, 0.5))
      .sample(integers(2, 40), uniform(-20, 0))
      .sample(integers(2, 5), logarithmic(-0x1p52, -0x1p-30))
      .thresholds({1, tiny, 1 / tiny}, 1)
      .hard({{3, -0.5}, {3, -1000.5}, {301, -1.5}, {2, -0.5}, {1001, -0.5}})
      .slow(40);
  f.define("polygamma", polygamma)
      .sample(integers(1, 6), uniform(0, 20))
      .sample(integers(0, 40), uniform(-30, 30))
      .sample(integers(0, 200), logarithmic(0x1p-10, 0x1p30))
      .generate([](Random &r) -> Args {
        const double n = std::floor(r.logarithmic(20, 0x1p31 - 256));
        const Number x = (n + r.uniform(-90, 90)) / kE;
        return {n, r.coin() ? x : -std::floor(x) - 0.5};
      })
      .thresholds({1, tiny, 1 / tiny}, 1)
      .hard({{2, -0.5},
             {200, -80.5},
             {511, 188},
             {512, 188},
             {65535, 24109},
             {65536, 24109},
             {0x1p31 - 1, 790015084}})
      .slow(40);
  f.define("lbeta", lbeta)
      .sample(uniform(0, 20))
      .sample(uniform(0, 3))
      .sample(logarithmic(0x1p-10, 0x1p20))
      .sample(logarithmic(0x1p-8, 2), logarithmic(1, 0x1p100))
      .sample(logarithmic(f.denorm_min(), f.max()))
      .generate([](Random &r) -> Args { // Near the curve of zeros.
        const double a = r.uniform(0.05, 1);
        return {a, std::exp(std::lgamma(a) / a) + (1 - a) / 2};
      })
      .thresholds({1, 2.5, f.pick(128., 32768.), 8192, f.pick(0x1p60, 0x1p90)})
      .slow(8);

  for (Function *function :
       {&f.define("cyl_bessel_i_scaled", scaled_bessel(false)),
        &f.define("cyl_bessel_k_scaled", scaled_bessel(true))})
    function->sample(uniform(0, 20), uniform(0, 100))
        .sample(uniform(0, 2), uniform(0, 4))
        .sample(uniform(0, 250))
        .sample(uniform(0, 45), logarithmic(0x1p-5, 0x1p12))
        .sample(uniform(0, 3), uniform(0, 0.25))
        .sample(uniform(0, 60), logarithmic(0x1p-120, 4))
        .generate([=](Random &r) -> Args { // Where a large order is in range.
          const double x = r.logarithmic(10, f.max());
          return {std::sqrt(x) * r.uniform(0, f.pick(15, 40)), x};
        })
        .thresholds({0.125, 0.5, f.pick(18., 44.), 0x1p40, 0x1p100}, 1)
        .thresholds({f.pick(18., 44.), 4096})
        .slow(40);
}

void define_complex_gamma(const Family &f) {
  const double reach = f.pick(0x1p16, 0x1p44);
  for (Function *function : {&f.define("clgamma", clgamma),
                             &f.define("ctgamma", ctgamma(reach, f.max()))})
    function->by_modulus()
        .sample(uniform(-10, 10))
        .sample(uniform(0.5, 2.5), uniform(-0.3, 0.3))
        .sample(uniform(-200, 200))
        .sample(either_sign(logarithmic(0x1p-70, 0x1p70)))
        .sample(integers(-180, 3), either_sign(logarithmic(f.denorm_min(), 1)))
        .generate([](Random &r) -> Args {
          return {r.near(static_cast<double>(r.integer(-30, 2)), 1000),
                  r.logarithmic(0x1p-70, 1)};
        })
        .generate(
            [=](Random &r) -> Args { // Where a large z gives a modulus near 1.
              const double y = r.logarithmic(10, 16 * reach);
              Number x = 0;
              for (int step = 0; step < 30; ++step)
                x = 0.5 +
                    (x + y * std::atan2(y, x)) / std::log(std::hypot(x, y));
              return {x, y};
            })
        .thresholds({1, 2, f.pick(0x1p-30, 0x1p-60), f.pick(0x1p9, 0x1p11),
                     f.pick(0x1p50, 0x1p60)})
        .conjugate()
        .slow(10);
}

} // namespace

ACCURACY_FAMILY(f) {
  define_one_argument(f);
  define_zeta_and_kin(f);
  define_complex_gamma(f);
}
