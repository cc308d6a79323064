// The incomplete gamma and beta functions, and their inverses.
#include "ball_tools.h"

#include <algorithm>

#include <arb_hypgeom.h>

using namespace accuracy;

namespace {

// The beta distribution, or if b is zero the gamma distribution. Its natural
// variable is t = log(x / (1 - x)), or log(x).
struct Law {
  Number a, b;
  bool is_gamma() const { return b == 0; }
  Law mirrored() const { return {b, a}; }
  Number variance() const { return is_gamma() ? a : a * b / (a + b); }
  slong spare_bits() const { return std::max(0, std::ilogb(a + b)); }
};

// The logarithm of the density of t, and its derivative, which is returned.
Number log_density(arb_ptr y, Law law, arb_srcptr x, slong precision) {
  const Ball a(law.a), b(law.b), part;
  if (law.is_gamma()) {
    arb_lgamma(y, a.real(), precision);
    arb_add(y, y, x, precision);
    arb_neg(y, y);
    arb_sub(part.imag(), a.real(), x, precision);
  } else {
    log_beta(y, law.a, law.b, precision);
    arb_neg(y, y);
    arb_neg(part.real(), x);
    arb_log1p(part.real(), part.real(), precision);
    arb_addmul(y, part.real(), b.real(), precision);
    arb_add(part.real(), a.real(), b.real(), precision);
    arb_set(part.imag(), a.real());
    arb_submul(part.imag(), part.real(), x, precision);
  }
  arb_log(part.real(), x, precision);
  arb_addmul(y, part.real(), a.real(), precision);
  return to_number(part.imag());
}

// The lower tail over the density: DLMF 8.17.8 or 8.7.1, for x <= 1/2 if beta.
void by_series(arb_ptr sum, Law law, arb_srcptr x, slong precision) {
  const Ball a(law.a), term, top, bottom;
  arb_inv(term.real(), a.real(), precision);
  arb_add(top.real(), a.real(), Ball(law.b).real(), precision);
  arb_set(bottom.real(), a.real());
  arb_zero(sum);
  // From `steady` on, each term is under 3/4 of the last.
  const Number steady = 4 * to_number(x) * (law.is_gamma() ? 1 : law.b);
  for (slong n = 0;; ++n) {
    arb_add(sum, sum, term.real(), precision);
    if (n > steady &&
        arf_abs_bound_lt_2exp_si(arb_midref(term.real())) + precision <
            arf_abs_bound_lt_2exp_si(arb_midref(sum)))
      break;
    arb_add_ui(bottom.real(), bottom.real(), 1, precision);
    arb_mul(term.real(), term.real(), x, precision);
    arb_div(term.real(), term.real(), bottom.real(), precision);
    if (!law.is_gamma()) {
      arb_mul(term.real(), term.real(), top.real(), precision);
      arb_add_ui(top.real(), top.real(), 1, precision);
    }
  }
  arb_mul_2exp_si(term.real(), term.real(), 2);
  arb_add_error(sum, term.real());
}

// exp(s) - 1 - s.
Number exp_excess(Number s) {
  if (std::fabs(s) > 0.5)
    return std::expm1(s) - s;
  Number sum = 0;
  for (int k = 20; k > 1; --k)
    sum = (1 + sum) * s / k;
  return sum * s;
}

// The tail away from the mode over the density, to about 2^-61: the trapezoid
// rule after the substitution |t - t0| = exp(u - exp(-u)). For large
// parameters, where the series and Arb's own functions take too long.
Number by_quadrature(Law law, Number x, Number drift) {
  constexpr Number kStep = 1.0L / 16;
  const Number total = law.is_gamma() ? 1 : law.a + law.b;
  const Number unit =
      (drift > 0 ? -1 : 1) / (std::fabs(drift) + std::sqrt(total * x));
  Number sum = 0, lost = 0;
  for (int step = -64;; ++step) {
    const Number decay = std::exp(-step * kStep),
                 s = unit * std::exp(step * kStep - decay);
    Number bend = x * exp_excess(s);
    if (!law.is_gamma())
      bend -= exp_excess(std::log1p(x * std::expm1(s)));
    const Number exponent = drift * s - total * bend;
    if (!(exponent > -50))
      return sum * kStep;
    const Number added = std::exp(exponent) * std::fabs(s) * (1 + decay) - lost;
    const Number next = sum + added;
    lost = next - sum - added;
    sum = next;
  }
}

// The derivatives by t of the logarithms of a tail and of the density.
struct Slopes {
  Number tail, density;
};

// The logarithm of a tail, to an absolute 2^-60; NaN if that fails.
Slopes log_tail(arb_ptr y, Law law, Number at, bool upper) {
  const Ball x, density;
  set_number(x.real(), at);
  const bool is_large = at * (law.is_gamma() ? 1 : law.a + law.b) > 100;
  for (slong bits = 96; bits <= 1 << 12; bits *= 2) {
    const slong precision = bits + law.spare_bits();
    const Number drift = log_density(density.real(), law, x.real(), precision);
    if (is_large)
      set_number(y, by_quadrature(law, at, drift));
    else
      by_series(y, law, x.real(), bits);
    arb_log(y, y, precision);
    arb_add(y, y, density.real(), precision);
    if (upper != (is_large && drift <= 0)) {
      if (to_number(y) < -1e4)
        arb_set_si(y, -10000);
      arb_expm1(y, y, precision);
      arb_neg(y, y);
      arb_log(y, y, precision);
    }
    if (arb_is_finite(y) && mag_cmp_2exp_si(arb_radref(y), -70) < 0) {
      arb_sub(density.real(), density.real(), y, precision);
      return {(upper ? -1 : 1) * std::exp(to_number(density.real())), drift};
    }
  }
  arb_indeterminate(y);
  return {kNaN, kNaN};
}

void set_tail(Call &c, Law law, Number x, bool upper) {
  const Ball y;
  log_tail(y.real(), law, x, upper);
  if (to_number(y.real()) < -5000)
    arb_set_si(y.real(), -5000);
  arb_exp(y.real(), y.real(), 96);
  to_mpfr(c.y[0], y.real());
}

Reference incomplete_gamma(bool upper) {
  return [=](Call &c) {
    const Number a = c.args[0], x = c.args[1];
    if (!(a > 0 && x >= 0) || (std::isinf(a) && std::isinf(x)))
      return c.set(kNaN);
    if (x == 0 || std::isinf(a + x))
      return c.set(std::isinf(x) != upper);
    if (std::max(a, x) < 150) {
      const Ball y;
      for (slong precision = 128; precision <= 1 << 12; precision *= 2) {
        (upper ? arb_hypgeom_gamma_upper : arb_hypgeom_gamma_lower)(
            y.real(), Ball(a).real(), Ball(x).real(), 1, precision);
        if (arb_rel_accuracy_bits(y.real()) >= 72)
          return to_mpfr(c.y[0], y.real());
      }
    }
    set_tail(c, {a, 0}, x, upper);
  };
}

bool is_beta_domain(Law law, Number x) {
  return law.a > 0 && law.b > 0 && std::isfinite(law.a + law.b) && x >= 0 &&
         x <= 1;
}

void ibeta(Call &c) {
  const Law law = {c.args[0], c.args[1]};
  const Number x = c.args[2];
  if (!is_beta_domain(law, x))
    return c.set(kNaN);
  if (x == 0 || x == 1)
    return c.set(std::fabs(x));
  if (x > 0.5)
    return set_tail(c, law.mirrored(), 1 - x, true);
  set_tail(c, law, x, false);
}

struct Miss {
  Number excess; // of the logarithm of the tail over that of its target
  Slopes slopes;
};

Miss miss_at(Law law, Number x, Number size, bool upper) {
  const Ball y, target;
  const Slopes slopes = log_tail(y.real(), law, x, upper);
  set_number(target.real(), size);
  arb_log(target.real(), target.real(), 96);
  arb_sub(y.real(), y.real(), target.real(), 96);
  return {to_number(y.real()), slopes};
}

struct Solution {
  Number x, slope;
};

// The x under `high` at which a tail has this size: Newton's method inside a
// bracket. Far below all doubles, it is the bracket's end.
Solution solve(Law law, Number size, bool upper, Number high) {
  Number low = 0x1p-1200L;
  Number x =
      std::clamp(law.is_gamma() ? law.a : law.a / (law.a + law.b), low, high);
  if (law.variance() > 0x1p120L) // 39 deviations would move x by 2^-54.
    low = x * (1 - 0x1p-54L), high = x * (1 + 0x1p-54L);
  if (law.variance() > 0x1p140L)
    return {x, kInf};
  for (int step = 0; step < 300; ++step) {
    const Miss miss = miss_at(law, x, size, upper);
    ((miss.excess < 0) != upper ? low : high) = x;
    const Number newton = -miss.excess / miss.slopes.tail;
    const Number bend = newton * (miss.slopes.density - miss.slopes.tail);
    const Number growth = std::expm1(
        bend > -0.9 && bend != 0 ? newton * std::log1p(bend) / bend : newton);
    const Number share = law.is_gamma() ? 0 : x;
    const Number next = x + x * (1 - share) * growth / (1 + share * growth);
    // Far out the bend is all rounding, and may shrink a long step to nothing.
    if (std::fabs(newton) < 0x1p-32 &&
        (std::fabs(miss.excess) < 0x1p-32 || next == x))
      return {next, std::fabs(miss.slopes.tail)};
    if (high - low <= x * 0x1p-62L || high < 0x1p-1100L)
      return {x, high < 0x1p-1100L ? kInf : std::fabs(miss.slopes.tail)};
    x = next > low && next < high && step % 8 != 7 ? next
                                                   : std::sqrt(low * high);
  }
  return {kNaN, 1};
}

// The condition number is |d log(x) / d log(value)|. Once 16 ulp times that
// is half of x, the value does not determine a digit.
void set_inverse(Call &c, Number x, Number condition) {
  c.set(x);
  c.condition = std::max(1.0L, condition);
  c.skip = std::ldexp(condition, c.bits == 32 ? -18 : -47) > 1;
}

Reference gamma_inverse(bool upper) {
  return [=](Call &c) {
    const Number a = c.args[0], value = c.args[1];
    if (!(a > 0 && a < kInf && value >= 0 && value <= 1))
      return c.set(kNaN);
    if (value == 0 || value == 1)
      return c.set((value == 0) == upper ? kInf : 0);
    // Against the smaller tail, which is stricter than the limit asks.
    const Solution found = solve({a, 0}, std::min(value, 1 - value),
                                 upper != (value > 0.5), 2 * a + 2000);
    set_inverse(c, found.x, 1 / found.slope);
  };
}

void ibeta_inv(Call &c) {
  const Law law = {c.args[0], c.args[1]};
  const Number p = c.args[2], size = std::min(p, 1 - p);
  if (!is_beta_domain(law, p))
    return c.set(kNaN);
  if (size == 0)
    return c.set(std::fabs(p));
  const bool upper = p > 0.5;
  const Miss middle = miss_at(law, 0.5, size, upper);
  if (std::fabs(middle.excess) < std::ldexp(1, c.bits == 32 ? -19 : -48) &&
      std::fabs(middle.slopes.tail) < std::ldexp(1, c.bits == 32 ? -18 : -47)) {
    // With a tiny a and b, the function is flat to 16 ulp around 1/2.
    c.skip = true;
    return c.set(0.5);
  }
  if ((middle.excess < 0) != upper) {
    const Solution found = solve(law.mirrored(), size, !upper, 0.5);
    return set_inverse(c, 1 - found.x, found.x / found.slope);
  }
  const Solution found = solve(law, size, upper, 0.5);
  set_inverse(c, found.x, (1 - found.x) / found.slope);
}

// A parameter between these bounds, and an x within `reach` deviations.
Generator gamma_near_mean(double low, double high, double reach) {
  return [=](Random &r) -> Args {
    const double a = r.logarithmic(low, high);
    return {a, std::fabs(a + std::sqrt(a) * r.uniform(-reach, reach))};
  };
}

Generator beta_near_mean(double low, double high, double reach) {
  return [=](Random &r) -> Args {
    const Number a = r.logarithmic(low, high), b = r.logarithmic(low, high);
    const Number deviation = std::sqrt(a * b / (a + b + 1)) / (a + b);
    return {a, b,
            std::fabs(a / (a + b) + deviation * r.uniform(-reach, reach))};
  };
}

} // namespace

ACCURACY_FAMILY(f) {
  const double reach = f.pick(16, 42), start = f.pick(8, 16);
  const Distribution any = logarithmic(f.denorm_min(), f.max());
  const Distribution moderate = logarithmic(0x1p-12, 0x1p16);
  const Distribution small = logarithmic(f.denorm_min(), 1);

  for (Function *function : {&f.define("gamma_p", incomplete_gamma(false)),
                             &f.define("gamma_q", incomplete_gamma(true))})
    function->sample(uniform(0, 20), uniform(0, 40))
        .sample(uniform(0, 2))
        .sample(small, uniform(0, 3))
        .sample(uniform(0, f.pick(30, 200)), uniform(0, f.pick(150, 1000)))
        .sample(logarithmic(0x1p-12, 40), small)
        .generate(gamma_near_mean(1, 100, 3))
        .generate(gamma_near_mean(10, 1e4, reach))
        .generate(gamma_near_mean(1e3, f.pick(0x1p56, 0x1p116), reach))
        .thresholds({1, 2.5, start, 8192})
        .thresholds({1, 0x1p20}, 1)
        .hard({{f.max(), f.max()}, {0x1p101, 0x1p101}})
        .slow(20);

  f.define("ibeta", ibeta)
      .sample(uniform(0, 20), uniform(0, 20), uniform(0, 1))
      .sample(uniform(0, 3), uniform(0, 3), uniform(0, 1))
      .sample(moderate, moderate, uniform(0, 1))
      .sample(any, any, small)
      .sample(uniform(0, 12), small, uniform(0.5, 1))
      .generate([=](Random &r) -> Args { // The gamma distribution's limit.
        const double b = r.logarithmic(2, f.max());
        return {r.logarithmic(0x1p-8, 300), b, r.logarithmic(0x1p-4, 1000) / b};
      })
      .generate(
          [=](Random &r) -> Args { // Its upper tail, for a small parameter.
            const double a = r.logarithmic(1, f.pick(0x1p22, 0x1p50));
            return {a, r.logarithmic(0x1p-20, 2),
                    1 - r.uniform(0, 2) / (a + 1)};
          })
      .generate(beta_near_mean(0.5, 100, 3))
      .generate(beta_near_mean(5, 2e4, reach))
      .generate(beta_near_mean(1, f.pick(0x1p56, 0x1p116), reach))
      .thresholds({1, 2 * start, 8192})
      .thresholds({f.pick(128., 32768.), f.pick(0x1p51, 0x1p91)}, 1)
      .thresholds({0.5, 1}, 2)
      .hard({{f.max(), f.max(), 0.5}, {0x1p110, 0x1.8p111, 0.25}})
      .slow(20);

  for (Function *function : {&f.define("gamma_p_inv", gamma_inverse(false)),
                             &f.define("gamma_q_inv", gamma_inverse(true))})
    function->sample(uniform(0, 20), uniform(0, 1))
        .sample(uniform(0, 2), uniform(0, 1))
        .sample(moderate, small)
        .sample(moderate, around(1, 0.5))
        .sample(logarithmic(1, 0x1p70), logarithmic(0x1p-30, 1))
        .sample(small)
        .generate([=](Random &r) -> Args {
          const double a = r.logarithmic(f.denorm_min(), 1e-3);
          return {a, a * r.logarithmic(1e-3, 1e3)};
        })
        .thresholds(
            {1, start, f.pick(0x1p32, 0x1p66), f.pick(0x1p-100, 0x1p-960)})
        .thresholds({0.5, 1}, 1)
        .slow(60);

  const Distribution large = logarithmic(1, 0x1p70);
  f.define("ibeta_inv", ibeta_inv)
      .sample(uniform(0, 20), uniform(0, 20), uniform(0, 1))
      .sample(uniform(0, 2), uniform(0, 2), uniform(0, 1))
      .sample(logarithmic(0x1p-30, 1), logarithmic(0x1p-30, 1), uniform(0, 1))
      .sample(moderate, moderate, uniform(0, 1))
      .sample(moderate, moderate, small)
      .sample(moderate, moderate, around(1, 0.5))
      .sample(large, large, logarithmic(0x1p-100, 1))
      .sample(any, any, small)
      .generate([=](Random &r) -> Args {
        const double b = r.logarithmic(f.denorm_min(), 1e-3);
        return {r.logarithmic(1e-3, 1e3), b, b * r.logarithmic(1e-3, 1e2)};
      })
      .thresholds({1, 8192, f.pick(0x1p33, 0x1p67)})
      .thresholds({0.5, 1}, 2)
      .hard({{0x1.d9f1eb104b6c8p180, 0x1.209f03fa23c7bp-705,
              0x1.4dddf12286ccap-827},
             {0x1.30f5a100cd079p-17, 0x1.ad0db18459763p-17,
              0x1.83258881b0021p-1}})
      .slow(100);
}
