// Exponentials, logarithms, powers and hyperbolic functions.
#include "../family.h"

#include <numbers>

using namespace accuracy;

namespace {

using std::numbers::ln2;

// The largest x with a finite exp(x), and the largest with exp(-x) above zero.
double overflow(const Family &f) { return f.pick(128, 1024) * ln2; }
double underflow(const Family &f) { return f.pick(150, 1075) * ln2; }

// first, first + step, ... : `count` numbers.
std::vector<double> ladder(double first, double step, int count) {
  std::vector<double> values;
  for (int i = 0; i < count; ++i)
    values.push_back(first + i * step);
  return values;
}

// Where the logarithm's table changes cell, plus `shift`.
std::vector<double> cell_edges(const Family &f, double shift) {
  const int cells = f.pick(32, 128);
  std::vector<double> edges =
      ladder(1 + shift + 0.5 / cells, 1. / cells, cells);
  for (const double edge :
       ladder(1 + shift - 0.25 / cells, -0.5 / cells, cells))
    edges.push_back(edge);
  return edges;
}

// The powers of `base` that the precision holds exactly, plus `shift`.
std::vector<Args> exact_powers(const Family &f, int base, int shift) {
  std::vector<Args> inputs;
  const int last = base == 2 ? f.pick(127, 1023) : f.pick(10, 22);
  for (int n = base == 2 ? f.pick(-149, -1074) : 0; n <= last; ++n)
    inputs.emplace_back(std::pow(Number(base), n) + shift);
  return inputs;
}

// An exponential whose argument is `unit` times that of exp.
void exponential(const Family &f, Function &function, double unit) {
  const double step = ln2 * unit;
  function.sample(uniform(-20 * unit, 20 * unit))
      .sample(uniform(-underflow(f) * unit, overflow(f) * unit))
      .sample(uniform(-step, 2 * step))
      .sample(around(step / 2, step / 8))
      .sample(either_sign(logarithmic(0x1p-70, 1)))
      .thresholds(ladder(step / 2, step, 60))
      .thresholds(ladder(1, 1, f.pick(151, 1076)))
      .thresholds(
          {overflow(f) * unit, underflow(f) * unit, f.pick(126, 1022) * step})
      .thresholds({f.pick(0x1p-32, 0x1p-64), 37.5})
      .thresholds(f.pick<std::vector<double>>({46.875, 108.75, 156.25, 157.5},
                                              {383.75, 885, 1276.25, 1277.5}));
}

void exponentials(const Family &f) {
  using std::numbers::log10e, std::numbers::log2e;
  exponential(f, f.define("exp", mpfr_exp), 1);
  exponential(f, f.define("exp2", mpfr_exp2), log2e);
  exponential(f, f.define("exp10", mpfr_exp10), log10e);
  exponential(f, f.define("expm1", mpfr_expm1), 1);
  exponential(f, f.define("exp2m1", mpfr_exp2m1), log2e);
  exponential(f, f.define("exp10m1", mpfr_exp10m1), log10e);
}

// A logarithm of x - shift.
void logarithm(const Family &f, Function &function, int base, int shift) {
  function.sample(logarithmic(0x1p-20, 0x1p20))
      .sample(uniform(0.5 + shift, 2 + shift))
      .sample(around(1 + shift, 0.1))
      .sample(logarithmic(f.denorm_min(), 4 * f.min_normal()))
      .thresholds(cell_edges(f, shift))
      .thresholds(
          {1, std::numbers::sqrt2, f.min_normal(), f.max() / 4, f.max() / 2.83})
      .hard(exact_powers(f, base, shift));
  if (shift != 0)
    function.sample(either_sign(logarithmic(0x1p-70, 1)))
        .sample(either_sign(uniform(0, 4 * f.epsilon())))
        .sample(around(-1, 0.5))
        .thresholds(
            {f.pick(0x1p-32, 0x1p-64), 2 / f.epsilon(), 4 / f.epsilon()});
}

void logarithms(const Family &f) {
  logarithm(f, f.define("log", mpfr_log), 2, 0);
  logarithm(f, f.define("log2", mpfr_log2).hard({0x1.64fa5p-1}), 2, 0);
  logarithm(f, f.define("log10", mpfr_log10), 10, 0);
  logarithm(f, f.define("log1p", mpfr_log1p), 2, -1);
  logarithm(f, f.define("logp1", mpfr_log1p), 2, -1);
  logarithm(f, f.define("log2p1", mpfr_log2p1), 2, -1);
  logarithm(f, f.define("log10p1", mpfr_log10p1), 10, -1);
}

void hyperbolics(const Family &f) {
  const Distribution small = either_sign(logarithmic(0x1p-40, 1));
  const double linear = f.pick(0x1p-13, 0x1p-28);
  for (Function *function : {&f.define("sinh", mpfr_sinh).odd(),
                             &f.define("cosh", mpfr_cosh).even()}) {
    exponential(f, *function, 1);
    function->thresholds({overflow(f) + ln2});
  }
  f.define("tanh", mpfr_tanh)
      .sample(uniform(-4, 4))
      .sample(uniform(0, 0.6))
      .sample(uniform(0, f.pick(10, 20)))
      .sample(small)
      .thresholds(ladder(ln2 / 4 + 0x1p-7, ln2 / 2, 56))
      .hard({0x1.63f8dd257bfep-3, 0x1.65616ca8058b8p-3, 0x1.64e964p-3,
             0x1.684774p-3})
      .thresholds({f.pick(8., 18.), f.pick(9.125, 19.125)})
      .odd();
  f.define("asinh", mpfr_asinh)
      .sample(uniform(-20, 20))
      .sample(logarithmic(1, 0x1p62))
      .sample(small)
      .thresholds({linear, 0x1p60})
      .odd();
  f.define("acosh", mpfr_acosh)
      .sample(uniform(1, 20))
      .sample(logarithmic(1, 0x1p62))
      .sample(around(1, 1))
      .thresholds({1, 0x1p60});
  f.define("atanh", mpfr_atanh)
      .sample(uniform(-1, 1))
      .sample(around(1, 0.5))
      .sample(small)
      .thresholds({linear, 0.5, 1})
      .odd();
}

// A base from `bases` and an exponent that takes (base + shift)^exponent
// anywhere from underflow to overflow. The ends magnify the logarithm's error.
Generator whole_range(const Family &f, const Distribution &bases, int shift) {
  return [=](Random &r) -> Args {
    const Number x = r.near(static_cast<double>(bases(r)), 0);
    const Number target =
        r.coin() ? r.uniform(-1.01, 1.01) : r.sign() * r.uniform(0.9, 1.01);
    const Number y =
        target * underflow(f) / (shift ? std::log1p(x) : std::log(std::abs(x)));
    return {x, std::abs(y) < 0x1p63L ? y : 1};
  };
}

// Powers with a representable result, which must be exact.
Args exact_power(Random &r) {
  return {std::ldexp(r.integer(1, 27), static_cast<int>(r.integer(-20, 20))),
          r.integer(1, 5)};
}

// Integers of every length, so that most do not fit the significand.
Number any_integer(Random &r) {
  return static_cast<std::int64_t>(r.next()) >> r.integer(0, 63);
}

Function &power(const Family &f, Function &function) {
  return function.generate(whole_range(f, uniform(0.5, 2), 0))
      .generate(whole_range(f, uniform(0.95, 1.05), 0))
      .generate(whole_range(f, around(1, 0.1), 0))
      .generate(whole_range(f, logarithmic(f.denorm_min(), f.max()), 0))
      .generate(exact_power)
      .sample(patterns(), one_of({-2, -1, 1, 2}))
      .sample(uniform(-4, 0), integers(-40, 40))
      .thresholds({1, f.min_normal()})
      .hard({{f.max(), 1}, {2, f.pick(128, 1024)}, {2, f.pick(-149, -1074)}});
}

// Exponents on both sides of 32, where pown stops squaring, with results that
// reach past both ends of the range.
Function &integer_power(const Family &f, Function &function) {
  const double far = f.pick(0x1p8, 0x1p64);
  return power(f, function)
      .sample(either_sign(logarithmic(1 / far, far)), integers(-33, 33))
      .sample(around(2, 0.01), one_of({-31, 31}));
}

// MPFR 4.2 gives the functions of an integer exponent one signature.
Reference of_integer(int (*function)(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t)) {
  return [=](Call &c) { function(c.y[0], c.x[0], c.integer(1), MPFR_RNDN); };
}

// MPFR 4.2 makes powr(1, NaN) 1. In IEEE 754 and C23 that takes a finite y.
void powr_reference(Call &c) {
  if (std::isnan(c.args[1]))
    c.set(kNaN);
  else
    mpfr_powr(c.y[0], c.x[0], c.x[1], MPFR_RNDN);
}

// The exponents that the default backend takes by products, with results that
// reach past both ends of the range.
Generator small_exponent(const Family &f) {
  return [range = f.pick(160., 1100.)](Random &r) -> Args {
    const double y = static_cast<double>(r.integer(-66, 66)) / 2;
    const double size = r.uniform(-range, range) / std::max(std::fabs(y), 1.0);
    return {r.sign() * std::ldexp(r.uniform(1, 2), static_cast<int>(size)), y};
  };
}

void powers(const Family &f) {
  for (Function *function :
       {&f.define("pow", mpfr_pow), &f.define("powr", powr_reference)})
    power(f, function->sample(uniform(0.01, 100), uniform(-8, 8)))
        .generate(small_exponent(f))
        .sample(one_of({-1, -0.0, -kInf, -1 + f.epsilon()}),
                either_sign(logarithmic(0.25, 0x1p66)))
        .thresholds({1 / f.epsilon(), 2 / f.epsilon(), f.pick(0x1p32, 0x1p64)},
                    1);

  const Distribution typical = integers(-16, 16);
  integer_power(f, f.define("powi", of_integer(mpfr_pow_si))
                       .sample(uniform(-4, 4), typical));
  integer_power(
      f,
      f.define("pown", of_integer(mpfr_pow_si)).sample(uniform(-4, 4), typical))
      .generate(whole_range(f, around(-1, 64 * f.epsilon()), 0))
      .sample(either_sign(around(1, 4 * f.epsilon())), any_integer);
  f.define("rootn", of_integer(mpfr_rootn_si))
      .sample(logarithmic(0x1p-20, 0x1p20), integers(1, 16))
      .sample(patterns(), typical)
      .sample(patterns(), any_integer)
      .hard({{27, 3},
             {-32, -5},
             {f.max(), 1},
             {f.max(), -1},
             {f.denorm_min(), -1}});
  f.define("compoundn", of_integer(mpfr_compound_si))
      .sample(uniform(-0.1, 0.1), integers(-360, 360))
      .generate(whole_range(f, either_sign(logarithmic(0x1p-57, 1)), 1))
      .generate(whole_range(f, logarithmic(1, f.max()), 1))
      .generate(whole_range(f, around(-1, 0.5), 1))
      .sample(logarithmic(f.max() / 8, f.max()), one_of({-1, 1}))
      .sample(either_sign(logarithmic(0x1p-80, 0x1p-50)), any_integer)
      .thresholds({1, 2 / f.epsilon()});
}

} // namespace

ACCURACY_FAMILY(f) {
  exponentials(f);
  logarithms(f);
  hyperbolics(f);
  powers(f);
}
