// The functions that IEEE 754 makes exact, the roots and the norms.
#include "../family.h"

#include <algorithm>
#include <climits>

using namespace accuracy;

namespace {

// The host's long double functions hold these results exactly.
Reference exactly(Number (*function)(Number)) {
  return [=](Call &c) { c.set(function(c.args[0])); };
}

Reference to_integer(Number (*round)(Number)) {
  return [=](Call &c) {
    const Number whole = round(c.args[0]);
    c.ours_only = !(std::fabs(whole) < 0x1p63L);
    c.set(c.ours_only ? -0x1p63L : whole);
  };
}

int digits(const Family &f) { return f.pick(24, 53); }
int max_exponent(const Family &f) { return f.pick(127, 1023); }

// A number with few bits set, so that sums and products often tie.
double sparse(Random &r, int width, int exponent) {
  double significand = 1;
  for (auto bits = r.integer(0, 3); bits > 0; --bits)
    significand += r.sign() * std::ldexp(1., -int(r.integer(2, width - 1)));
  return r.sign() * std::ldexp(significand, exponent);
}

void describe_rounding(const Family &f) {
  const double whole = 1 / f.epsilon();
  for (Function *function : {
           &f.define("ceil", exactly(ceill)),
           &f.define("floor", exactly(floorl)),
           &f.define("trunc", exactly(truncl)),
           &f.define("round", exactly(roundl)),
           &f.define("rint", exactly(rintl)),
           &f.define("nearbyint", exactly(rintl)),
           &f.define("roundeven", exactly(rintl)),
           &f.define("lrint", to_integer(rintl)),
           &f.define("llrint", to_integer(rintl)),
           &f.define("lround", to_integer(roundl)),
           &f.define("llround", to_integer(roundl)),
           &f.define("modf",
                     [](Call &c) {
                       Number integral = 0;
                       const Number fraction = modfl(c.args[0], &integral);
                       c.set(fraction, integral);
                     }),
       })
    function->sample(uniform(-1000, 1000))
        .sample(either_sign(logarithmic(0.25, 0x1p65)))
        .generate([](Random &r) -> Args {
          const double halves = std::floor(r.logarithmic(1, 0x1p55));
          return {r.sign() * r.near(halves / 2, 1)};
        })
        .thresholds({0.5, 1, 1.5, 2.5, whole / 2, whole, 2 * whole, 0x1p31,
                     0x1p63, 0x1p64});
}

void describe_exponents(const Family &f) {
  for (Function *function : {
           &f.define("fabs", exactly(fabsl)),
           &f.define("logb", exactly(logbl)),
           &f.define("significand", exactly(significandl)),
           &f.define("ilogb", [](Call &c) { c.set(ilogbl(c.args[0])); }),
           &f.define("llogb", [](Call &c) { c.set(llogbl(c.args[0])); }),
           &f.define("finite",
                     [](Call &c) { c.set(std::isfinite(c.args[0])); }),
           &f.define("nextup",
                     [](Call &c) {
                       c.set(c.bits == 32 ? nextupf(float(c.args[0]))
                                          : nextup(double(c.args[0])));
                     }),
           &f.define("nextdown",
                     [](Call &c) {
                       c.set(c.bits == 32 ? nextdownf(float(c.args[0]))
                                          : nextdown(double(c.args[0])));
                     }),
           &f.define("frexp",
                     [](Call &c) {
                       int exponent = 0;
                       const Number fraction = frexpl(c.args[0], &exponent);
                       c.set(fraction, exponent);
                     }),
       })
    function->sample(uniform(-1000, 1000))
        .sample(either_sign(logarithmic(f.denorm_min(), 4 * f.min_normal())))
        .thresholds({f.min_normal(), 1, f.max()});

  const Reference shift = [](Call &c) {
    mpfr_mul_2si(c.y[0], c.x[0], std::clamp(c.integer(1), -9999L, 9999L),
                 MPFR_RNDN);
  };
  const int top = max_exponent(f), width = digits(f);
  for (Function *function : {
           &f.define("ldexp", shift),
           &f.define("scalbn", shift),
           &f.define("scalbln", shift)
                .hard({{1, LONG_MAX}, {1, LONG_MIN}, {1, 1L << 32}}),
           &f.define("scalb",
                     [](Call &c) { c.set(scalbl(c.args[0], c.args[1])); })
                .hard({{1, 0.5},
                       {0, kInf},
                       {kInf, -kInf},
                       {-3, -kInf},
                       {-3, 0x1p100}}),
       })
    function->sample(uniform(-4, 4), integers(-30, 30))
        .sample(patterns(), integers(-2 * top - width, 2 * top + width))
        // Subnormal results, where rounding twice would show.
        .generate([=](Random &r) -> Args {
          const int exponent = int(r.integer(-top - 20, top - 1));
          return {sparse(r, width, exponent),
                  r.integer(-width - 2, 2) - top - exponent};
        })
        .hard({{1, top},
               {1, top + 1},
               {1, 1 - top},
               {1, -top},
               {f.max(), INT_MIN},
               {f.denorm_min(), INT_MAX}});
}

// The order of IEEE 754-2019, 9.6.
Reference extreme(bool larger, bool by_magnitude, bool keep_nan) {
  return [=](Call &c) {
    const Number x = c.args[0], y = c.args[1];
    if (std::isnan(x) || std::isnan(y))
      return c.set(keep_nan == std::isnan(x) ? x : y);
    const auto key = [=](Number v) {
      return std::array<Number, 3>{by_magnitude ? std::fabs(v) : 0, v,
                                   copysignl(1, v)};
    };
    c.set((key(x) > key(y)) == larger ? x : y);
  };
}

void describe_comparisons(const Family &f) {
  for (Function *function : {
           &f.define("fmax", extreme(true, false, false)),
           &f.define("fmin", extreme(false, false, false)),
           &f.define("fmaximum", extreme(true, false, true)),
           &f.define("fminimum", extreme(false, false, true)),
           &f.define("fmaximum_num", extreme(true, false, false)),
           &f.define("fminimum_num", extreme(false, false, false)),
           &f.define("fmaximum_mag", extreme(true, true, true)),
           &f.define("fminimum_mag", extreme(false, true, true)),
           &f.define("fmaximum_mag_num", extreme(true, true, false)),
           &f.define("fminimum_mag_num", extreme(false, true, false)),
           &f.define("fdim", mpfr_dim),
           &f.define("copysign",
                     [](Call &c) {
                       c.set(copysignl(c.args[0], c.args[1]));
                       c.any_sign[0] = std::isnan(c.args[1]);
                     }),
           &f.define("nextafter",
                     [](Call &c) {
                       const Number x = c.args[0], y = c.args[1];
                       c.set(c.bits == 32 ? nextafterf(float(x), float(y))
                                          : nextafter(double(x), double(y)));
                     }),
       })
    function->sample(uniform(-4, 4)).generate([](Random &r) -> Args {
      const double x = r.pattern();
      return {x, r.sign() * r.near(x, 1)};
    });
}

void describe_remainders(const Family &f) {
  const int top = max_exponent(f), width = digits(f);
  const double bound = std::ldexp(1., top - width - 2);
  const double below_one = 1 - f.epsilon() / 2;
  for (Function *function : {
           &f.define("fmod", mpfr_fmod),
           &f.define("remainder", mpfr_remainder),
           &f.define("drem", mpfr_remainder),
           &f.define("remquo",
                     [](Call &c) {
                       long quotient = 0;
                       mpfr_remquo(c.y[0], &quotient, c.x[0], c.x[1],
                                   MPFR_RNDN);
                       mpfr_set_si(c.y[1], quotient % 8, MPFR_RNDN);
                       c.low_bits[1] = 3;
                       c.ignore[1] = mpfr_nan_p(c.y[0]);
                     }),
       })
    function->sample(uniform(0, 1e4), uniform(0.5, 100))
        .sample(patterns(), logarithmic(f.denorm_min(), 1 / bound))
        .sample(logarithmic(f.denorm_min(), 1 / bound))
        // Beside whole and half quotients, on both sides of the fast path.
        .generate([=](Random &r) -> Args {
          const double y = r.coin() ? r.pattern() : r.uniform(-4, 4);
          const double halves =
              std::floor(r.logarithmic(1, std::ldexp(8., width)));
          return {r.near(y * (halves / 2), 2), y};
        })
        // Exact ties, and divisors beside a power of two.
        .generate([=](Random &r) -> Args {
          const int exponent = int(r.integer(-top - width, top - 12));
          const double y = std::ldexp(double(r.integer(1, 64)), exponent);
          const double halves =
              std::floor(r.logarithmic(1, std::ldexp(1., width)));
          return {r.sign() * r.near(y * (halves / 2), r.coin()),
                  r.sign() * r.near(y, r.coin())};
        })
        .thresholds({f.min_normal(), 1 / bound, bound}, 1)
        .hard({{below_one, 2},
               {below_one, 2 + 2 * f.epsilon()},
               {1, 2},
               {3, 2},
               {-4, 2},
               {f.max(), f.denorm_min()},
               {f.max(), 3 * f.denorm_min()},
               {3 * f.denorm_min(), 2 * f.denorm_min()},
               {f.max() / 2, f.max()}});
}

void describe_fma(const Family &f) {
  const int top = max_exponent(f), width = digits(f);
  f.define("fma",
           [](Call &c) {
             if (mpfr_fma(c.y[0], c.x[0], c.x[1], c.x[2], MPFR_RNDN) == 0)
               return;
             // Rounding to odd keeps the later rounding to the precision
             // correct.
             mpfr_fma(c.y[0], c.x[0], c.x[1], c.x[2], MPFR_RNDZ);
             if (mpfr_min_prec(c.y[0]) < c.precision())
               (mpfr_signbit(c.y[0]) ? mpfr_nextbelow : mpfr_nextabove)(c.y[0]);
           })
      .sample(uniform(-4, 4))
      .generate([](Random &r) -> Args {
        const double a = r.pattern(),
                     b = r.coin() ? r.pattern() : r.uniform(-2, 2);
        return {a, b, r.near(-a * b, 3)};
      })
      // Ties that a far smaller term breaks: normal, subnormal and overflowing.
      .generate([=](Random &r) -> Args {
        const int centres[] = {0, -top, -top - width / 2, -top - width, top};
        const int product = centres[r.integer(0, 4)] + int(r.integer(-3, 3));
        const int first = product / 2 + int(r.integer(-top / 3, top / 3));
        return {
            sparse(r, width, first), sparse(r, width, product - first),
            sparse(r, width, product + int(r.integer(-3 * width, width + 6)))};
      })
      .hard({{f.max(), 2, -f.max()},
             {f.max(), f.max(), -kInf},
             {f.denorm_min(), -f.denorm_min(), 0},
             {f.denorm_min(), 0.5, f.denorm_min()}});
}

void describe_roots(const Family &f) {
  const Distribution typical = logarithmic(0x1p-20, 0x1p20);
  const Distribution tiny =
      logarithmic(f.denorm_min(), f.min_normal() * 0x1p70);
  f.define("sqrt", mpfr_sqrt)
      .sample(typical)
      .sample(tiny)
      .thresholds({0x1p-100});
  f.define("rsqrt",
           [](Call &c) {
             mpfr_rec_sqrt(c.y[0], c.x[0], MPFR_RNDN);
             // MPFR gives +inf for -0.
             mpfr_setsign(c.y[0], c.y[0], std::signbit(c.args[0]), MPFR_RNDN);
           })
      .sample(typical)
      .sample(tiny)
      .thresholds({f.min_normal(), 1, 2, 3, f.max()});
  for (Function *function : {
           &f.define("cbrt", mpfr_cbrt),
           &f.define("rcbrt",
                     [](Call &c) {
                       mpfr_cbrt(c.y[0], c.x[0], MPFR_RNDN);
                       mpfr_ui_div(c.y[0], 1, c.y[0], MPFR_RNDN);
                     }),
       })
    function->sample(typical)
        .sample(tiny)
        .thresholds({f.pick(0x1p-90, 0x1p-960), 1, 2, 4, 27, f.max()})
        .odd();

  const double least = std::cbrt(f.denorm_min());
  f.define("square", mpfr_sqr).sample(uniform(-4, 4)).even();
  f.define("cube", [](Call &c) { mpfr_pow_ui(c.y[0], c.x[0], 3, MPFR_RNDN); })
      .sample(uniform(-4, 4))
      .sample(logarithmic(least / 2, least * 0x1p40))
      .thresholds({f.pick(0x1p-30, 0x1p-320), f.pick(0x1p42, 0x1p341),
                   std::cbrt(f.max())})
      .odd();
}

// Of the first `count` inputs; with 0, of the array whose length comes first.
Reference length(int count, bool reciprocal) {
  return [=](Call &c) {
    const int first = count == 0;
    mpfr_set_zero(c.y[0], 1);
    for (int i = 0; i < (first ? c.integer(0) : count); ++i)
      mpfr_hypot(c.y[0], c.y[0], c.x[first + i], MPFR_RNDN);
    if (reciprocal)
      mpfr_ui_div(c.y[0], 1, c.y[0], MPFR_RNDN);
  };
}

void describe_norms(const Family &f) {
  const int top = max_exponent(f), width = digits(f);
  // Elements of one size, often at an end of the range.
  const Generator alike = [=](Random &r) {
    const int exponent = int(r.coin()   ? r.integer(-top, top)
                             : r.coin() ? top - r.integer(0, 2)
                                        : r.integer(-width, 2) - top);
    Args args;
    for (Number &element : args)
      element = std::ldexp(Number(r.uniform(-2, 2)), exponent);
    return args;
  };
  for (Function *function : {
           &f.define("hypot", mpfr_hypot)
                .sample(uniform(-4, 4))
                // Here the root of the rounded sum errs by over an ulp.
                .sample(uniform(1, 1.07))
                .thresholds(
                    {f.pick(0x1p-44, 0x1p-470), f.pick(0x1p63, 0x1p511)}),
           &f.define("rhypot", length(2, true)),
           &f.define("norm3d", length(3, false)),
           &f.define("rnorm3d", length(3, true)),
           &f.define("norm4d", length(4, false)),
           &f.define("rnorm4d", length(4, true)),
       })
    function->sample(uniform(-4, 4)).generate(alike).even();
  for (Function *function : {&f.define("norm", length(0, false)),
                             &f.define("rnorm", length(0, true))})
    function->sample(integers(1, 8), uniform(-4, 4))
        .generate([=](Random &r) {
          Args args = alike(r);
          args[0] = r.integer(0, 8);
          return args;
        })
        .hard({{3, 1, kNaN, -kInf}, {2, kNaN, 1}, {2, 0, -0.}, {0, kNaN}});
}

} // namespace

ACCURACY_FAMILY(f) {
  describe_rounding(f);
  describe_exponents(f);
  describe_comparisons(f);
  describe_remainders(f);
  describe_fma(f);
  describe_roots(f);
  describe_norms(f);
  // test/portable/nan.test compares the payloads with glibc's.
  f.define("nan", [](Call &c) { c.set(kNaN); });
}
