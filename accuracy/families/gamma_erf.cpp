// The gamma and error functions, and their inverses and relatives.
#include "../family.h"

using namespace accuracy;

namespace {

int log_gamma(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t rounding) {
  int sign = 0;
  return mpfr_lgamma(y, &sign, x, rounding);
}

void log_gamma_with_sign(Call &c) {
  int sign = 1;
  mpfr_lgamma(c.y[0], &sign, c.x[0], MPFR_RNDN);
  const bool defined = mpfr_number_p(c.y[0]) || c.args[0] == 0;
  mpfr_set_si(c.y[1], defined ? sign : 1, MPFR_RNDN);
}

// The zero of lgamma between -k/2 and -(k + 1)/2, for k >= 4.
double lgamma_zero(int k) {
  const int pole = -((k + 1) / 2);
  long double positive = pole, negative = pole + (k % 2 ? 0.5L : -0.5L);
  for (int step = 0; step < 64; ++step) {
    const long double middle = (positive + negative) / 2;
    (std::lgamma(middle) > 0 ? positive : negative) = middle;
  }
  return static_cast<double>(positive);
}

// The multiples of 1/2 up to `end`.
std::vector<double> halves(int end) {
  std::vector<double> values;
  for (int k = 1; k <= 2 * end; ++k)
    values.push_back(k / 2.0);
  return values;
}

// A number at any distance from one of the centres.
Generator beside(const std::vector<double> &centres) {
  return [centres](Random &r) -> Args {
    return {around(centres[r.integer(0, std::ssize(centres) - 1)], 0.1)(r)};
  };
}

void describe_lgamma(const Family &f, Function &function) {
  std::vector<double> zeros = {1, 2};
  for (int k = 4; k < 40; ++k)
    zeros.push_back(lgamma_zero(k));
  function.sample(uniform(0.01, 100))
      .sample(uniform(-10, 0))
      .sample(uniform(0, 4))
      .sample(uniform(-3, -2))
      .sample(uniform(-40, -10))
      .sample(either_sign(logarithmic(0x1p-80, 0x1p60)))
      .generate(beside(zeros))
      .generate(beside({zeros.begin(), zeros.begin() + 6}))
      .thresholds(zeros)
      .thresholds(halves(21))
      .thresholds({f.pick(0x1p-40, 0x1p-70), f.pick(0x1p16, 0x1p40), 0x1p100,
                   f.pick(0x1p22, 0x1p51), f.pick(0x1p23, 0x1p52),
                   f.pick(0x1.895f1cp121, 0x1.754d9278b51a7p1014)})
      .slow(4);
}

void describe_gamma(const Family &f) {
  const double end = f.pick(50, 200);
  std::vector<double> poles;
  for (int n = 0; n < end; ++n)
    poles.push_back(-n);
  f.define("tgamma", mpfr_gamma)
      .sample(uniform(0.01, 30))
      .sample(uniform(-30, 0))
      .sample(uniform(-5, 5))
      .sample(uniform(-end, end))
      .sample(either_sign(logarithmic(0x1p-80, 1)))
      .generate(beside(poles))
      .thresholds(halves(201))
      .thresholds({f.pick(0x1p-40, 0x1p-70), f.pick(0x1p-128, 0x1p-1024),
                   f.pick(0x1.18521ep5, 0x1.573fae561f647p7),
                   f.pick(0x1p22, 0x1p51), f.pick(0x1p23, 0x1p52)})
      .slow(4);
  describe_lgamma(f, f.define("lgamma", log_gamma));
  describe_lgamma(f, f.define("gamma", log_gamma));
  describe_lgamma(f, f.define("lgamma_r", log_gamma_with_sign));
}

// Far out, where erfc is below MPFR's range, the asymptotic series serves.
void scaled_erfc(Call &c) {
  const mpfr_prec_t precision = c.precision() + 64;
  const Real square(precision), factor(precision);
  mpfr_sqr(square, c.x[0], MPFR_RNDN);
  if (c.args[0] > 1e4) {
    mpfr_set_ui(factor, 1, MPFR_RNDN);
    for (int odd = 21; odd > 0; odd -= 2) {
      mpfr_div(factor, factor, square, MPFR_RNDN);
      mpfr_mul_d(factor, factor, -0.5 * odd, MPFR_RNDN);
      mpfr_add_ui(factor, factor, 1, MPFR_RNDN);
    }
    mpfr_const_pi(square, MPFR_RNDN);
    mpfr_sqrt(square, square, MPFR_RNDN);
    mpfr_div(factor, factor, square, MPFR_RNDN);
    mpfr_div(c.y[0], factor, c.x[0], MPFR_RNDN);
    return;
  }
  mpfr_exp(square, square, MPFR_RNDN);
  mpfr_erfc(factor, c.x[0], MPFR_RNDN);
  mpfr_mul(c.y[0], square, factor, MPFR_RNDN);
}

void normal_distribution(Call &c) {
  const Real a(c.precision() + 32);
  mpfr_sqrt_ui(a, 2, MPFR_RNDN);
  mpfr_div(a, c.x[0], a, MPFR_RNDN);
  mpfr_neg(a, a, MPFR_RNDN);
  mpfr_erfc(c.y[0], a, MPFR_RNDN);
  mpfr_div_2ui(c.y[0], c.y[0], 1, MPFR_RNDN);
}

// The x with erf(x) = y and erfc(|x|) = q; each is exact where it is the
// smaller. Newton's method in long double, then two steps in MPFR.
void inverse_erf(mpfr_ptr x, Number y, Number q) {
  if (!(q > 0)) {
    mpfr_set_ld(x, q == 0 ? y * kInf : kNaN, MPFR_RNDN);
    return;
  }
  const Number size = std::fabs(y), half_sqrt_pi = std::sqrt(std::atan(1.0L));
  const bool tail = q < size;
  Number root = tail ? std::sqrt(-std::log(q)) : size;
  for (int step = 0; step < 8; ++step) {
    const Number miss = tail ? std::log(std::erfc(root) / q) * std::erfc(root)
                             : size - std::erf(root);
    root += miss * half_sqrt_pi * std::exp(root * root);
  }
  const Real miss(mpfr_get_prec(x)), other(64);
  mpfr_set_ld(x, root, MPFR_RNDN);
  for (int step = 0; step < 2 && size != 0; ++step) {
    (tail ? mpfr_erfc : mpfr_erf)(miss, x, MPFR_RNDN);
    mpfr_set_ld(other, tail ? q : size, MPFR_RNDN);
    mpfr_sub(miss, miss, other, MPFR_RNDN);
    mpfr_set_ld(other, (tail ? 1 : -1) * half_sqrt_pi * std::exp(root * root),
                MPFR_RNDN);
    mpfr_fma(x, miss, other, x, MPFR_RNDN);
  }
  mpfr_setsign(x, x, std::signbit(y), MPFR_RNDN);
}

// `whole` is the end of the domain: 2 for erfcinv, 1 for normcdfinv.
void describe_quantile(const Family &f, Function &function, double whole) {
  function.sample(uniform(0, whole))
      .sample(logarithmic(f.denorm_min(), 1))
      .sample(logarithmic(1e-6, 0.1))
      .sample(around(whole / 2, 0.1))
      .sample(around(whole, 0.1))
      .thresholds({0.000625 * whole, 0.999375 * whole, whole / 2, whole})
      .slow(8);
}

void describe_inverses(const Family &f) {
  f.define("erfinv",
           [](Call &c) {
             inverse_erf(c.y[0], c.args[0], 1 - std::fabs(c.args[0]));
           })
      .sample(uniform(-1, 1))
      .sample(around(1, 0.1))
      .sample(uniform(0.98, 1))
      .sample(logarithmic(0x1p-60, 1))
      .thresholds({0.99875, 1})
      .odd()
      .slow(8);
  describe_quantile(f,
                    f.define("erfcinv",
                             [](Call &c) {
                               const Number q = c.args[0];
                               inverse_erf(c.y[0], 1 - q, std::fmin(q, 2 - q));
                             }),
                    2);
  describe_quantile(f,
                    f.define("normcdfinv",
                             [](Call &c) {
                               const Number q = 2 * c.args[0];
                               inverse_erf(c.y[0], q - 1, std::fmin(q, 2 - q));
                               const Real root(c.precision());
                               mpfr_sqrt_ui(root, 2, MPFR_RNDN);
                               mpfr_mul(c.y[0], c.y[0], root, MPFR_RNDN);
                             }),
                    1);
}

void describe_erf(const Family &f) {
  const double end = f.pick(10.25, 27.5);
  f.define("erf", mpfr_erf)
      .sample(uniform(-4, 4))
      .sample(uniform(0.4, 1.3))
      .sample(uniform(3, 6.5))
      .sample(either_sign(logarithmic(0x1p-60, 1)))
      .thresholds({1, 4, 6, f.pick(3.9192059, 5.9215871957945)})
      .hard({0x1.10b214p+0, 0x1.0e743a5f2338p+0})
      .odd();
  f.define("erfc", mpfr_erfc)
      .sample(uniform(-2, 9))
      .sample(uniform(-1, 2))
      .sample(uniform(-end, end))
      .sample(uniform(end - 1.2, end))
      .sample(either_sign(logarithmic(0x1p-60, 1)))
      .thresholds({end, f.pick(9.1945488, 26.54325845425098),
                   f.pick(10.0541949, 27.226017111108366)})
      .slow(4);
  f.define("erfcx", scaled_erfc)
      .sample(uniform(-2, 9))
      .sample(uniform(-end, 2 * end))
      .sample(either_sign(logarithmic(0x1p-60, 1e6)))
      .thresholds({end, f.pick(9.3824144, 26.62873571375149)})
      .slow(8);
  f.define("normcdf", normal_distribution)
      .sample(uniform(-6, 6))
      .sample(uniform(-1.5 * end, 10))
      .sample(either_sign(logarithmic(0x1p-60, 1)))
      .thresholds({f.pick(14.25, 38.5), f.pick(14.170185, 38.48540833556734)})
      .slow(4);
}

} // namespace

ACCURACY_FAMILY(f) {
  describe_gamma(f);
  describe_erf(f);
  describe_inverses(f);
}
