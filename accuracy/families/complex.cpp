// The functions of <complex.h>, and complex multiplication and division.
#include "../family.h"

#include <acb.h>

#include <algorithm>
#include <complex>
#include <numbers>
#include <stdexcept>
#include <utility>

using namespace accuracy;

namespace {

using MpcFunction = int (*)(mpc_ptr, mpc_srcptr, mpc_rnd_t);
using ArbFunction = void (*)(acb_ptr, acb_srcptr, slong);
using Point = std::complex<Number>;

constexpr double kPi = std::numbers::pi;

Point point(const Call &c, int first = 0) {
  return {c.args[first], c.args[first + 1]};
}
bool is_finite(Point z) {
  return std::isfinite(z.real()) && std::isfinite(z.imag());
}
bool is_infinite(Point z) {
  return std::isinf(z.real()) || std::isinf(z.imag());
}

// An Arb ball that frees itself.
struct Ball {
  acb_t value;
  Ball() { acb_init(value); }
  Ball(const Ball &) = delete;
  Ball &operator=(const Ball &) = delete;
  ~Ball() { acb_clear(value); }
};

void by_mpc(Call &c, MpcFunction function) {
  const Complex z(64), result(c.precision());
  c.get(z);
  function(result, z, MPC_RNDNN);
  c.set(result);
}

// Raises the precision until Arb vouches for each part.
void by_arb(Call &c, ArbFunction function, double x, double y) {
  Ball z, result;
  acb_set_d_d(z.value, x, y);
  for (slong precision = 192; precision < 100000; precision *= 3) {
    function(result.value, z.value, precision);
    const arb_srcptr re = acb_realref(result.value);
    const arb_srcptr im = acb_imagref(result.value);
    if (std::min(arb_rel_accuracy_bits(re), arb_rel_accuracy_bits(im)) >
        c.precision()) {
      arf_get_mpfr(c.y[0], arb_midref(re), MPFR_RNDN);
      arf_get_mpfr(c.y[1], arb_midref(im), MPFR_RNDN);
      return;
    }
  }
  throw std::runtime_error("Arb did not converge");
}

// MPC, save where extreme exponents could take it minutes. Beyond `reach`, the
// real part no longer changes the rounded result.
Reference reference(MpcFunction mpc, ArbFunction arb, double reach = kInf) {
  return [=](Call &c) {
    auto x = static_cast<double>(c.args[0]);
    const auto y = static_cast<double>(c.args[1]);
    if (std::isfinite(x) && std::fabs(x) > reach) {
      x = std::copysign(reach, x);
      mpfr_set_d(c.x[0], x, MPFR_RNDN);
    }
    const auto moderate = [](double t) { return std::abs(std::ilogb(t)) < 6; };
    if (!is_finite({x, y}) || x == 0 || y == 0 || (moderate(x) && moderate(y)))
      by_mpc(c, mpc);
    else
      by_arb(c, arb, x, y);
  };
}

// How C defines csin, ctan, casin and catan: -i f(iz). ccos is just f(iz).
Reference rotated(Reference hyperbolic, bool turn_back = true) {
  return [hyperbolic = std::move(hyperbolic), turn_back](Call &c) {
    c.args = {-c.args[1], c.args[0]};
    mpfr_swap(c.x[0], c.x[1]);
    mpfr_neg(c.x[0], c.x[0], MPFR_RNDN);
    hyperbolic(c);
    if (turn_back) {
      mpfr_swap(c.y[0], c.y[1]);
      mpfr_neg(c.y[1], c.y[1], MPFR_RNDN);
      std::swap(c.any_sign[0], c.any_sign[1]);
    }
  };
}

// The references below add the signs that Annex G leaves open.
constexpr double kReach = 2000;

void cexp_reference(Call &c) {
  reference(mpc_exp, acb_exp, kReach)(c);
  c.any_sign[0] = c.any_sign[1] = !std::isfinite(c.args[1]);
}

void csinh_reference(Call &c) {
  reference(mpc_sinh, acb_sinh, kReach)(c);
  c.any_sign[0] = !std::isfinite(c.args[1]);
}

void ccosh_reference(Call &c) {
  reference(mpc_cosh, acb_cosh, kReach)(c);
  c.any_sign[0] = std::isinf(c.args[1]);
  c.any_sign[1] = std::isnan(c.args[0]) || !std::isfinite(c.args[1]);
}

void ctanh_reference(Call &c) {
  reference(mpc_tanh, acb_tanh, kReach)(c);
  c.any_sign[1] = !std::isfinite(c.args[1]);
  if (c.args[0] == 0 && c.any_sign[1]) // new in C23
    c.set(c.args[0], kNaN);
}

void casinh_reference(Call &c) {
  reference(mpc_asinh, acb_asinh)(c);
  c.any_sign[0] = std::isnan(c.args[0]);
}

void catanh_reference(Call &c) {
  reference(mpc_atanh, acb_atanh)(c);
  c.any_sign[0] = std::isnan(c.args[0]);
}

void imaginary_sign_of_nan(Call &c) { c.any_sign[1] = std::isnan(c.args[1]); }

void cacosh_reference(Call &c) {
  reference(mpc_acosh, acb_acosh)(c);
  imaginary_sign_of_nan(c);
  if (c.args[0] == 0 && std::isnan(c.args[1])) // new in C23
    c.set(kNaN, std::numbers::pi_v<Number> / 2);
}

void clog10_reference(Call &c) {
  by_mpc(c, mpc_log);
  const Real ln10;
  mpfr_log_ui(ln10, 10, MPFR_RNDN);
  for (const Real &part : c.y)
    mpfr_div(part, part, ln10, MPFR_RNDN);
}

// Annex G's examples compute with this in place of an infinity.
Point direction(Point z) {
  const auto unit = [](Number t) {
    return std::copysign(std::isinf(t) ? 1.0L : 0.0L, t);
  };
  return {unit(z.real()), unit(z.imag())};
}

void set_product(Call &c, Point z, Point w, Number size) {
  c.set(size * (z.real() * w.real() - z.imag() * w.imag()),
        size * (z.real() * w.imag() + z.imag() * w.real()));
}

// MPFR's sums of two products round once and sign zeros as the textbook does.
void cmul_reference(Call &c) {
  const auto stand_in = [](Point z) {
    const auto known = [](Number t) { return std::isnan(t) ? 0 : t; };
    return is_infinite(z) ? direction(z)
                          : Point(known(z.real()), known(z.imag()));
  };
  if (is_infinite(point(c)) || is_infinite(point(c, 2))) {
    set_product(c, stand_in(point(c)), stand_in(point(c, 2)), kInf);
  } else {
    mpfr_fmms(c.y[0], c.x[0], c.x[2], c.x[1], c.x[3], MPFR_RNDN);
    mpfr_fmma(c.y[1], c.x[0], c.x[3], c.x[1], c.x[2], MPFR_RNDN);
  }
}

void cdiv_reference(Call &c) {
  const Point z = point(c), w = point(c, 2);
  if (w == Point(0)) {
    const Number size = std::copysign(Number(kInf), w.real());
    c.set(size * z.real(), size * z.imag());
  } else if (is_infinite(z) && is_finite(w)) {
    set_product(c, direction(z), std::conj(w), kInf);
  } else if (is_finite(z) && is_infinite(w)) {
    set_product(c, z, std::conj(direction(w)), 0);
    c.any_sign[0] = c.any_sign[1] = std::isnan(w.real() * w.imag());
  } else if (!is_finite(z) || !is_finite(w)) {
    c.set(kNaN, kNaN);
  } else {
    const Real square;
    mpfr_fmma(square, c.x[2], c.x[2], c.x[3], c.x[3], MPFR_RNDN);
    mpfr_fmma(c.y[0], c.x[0], c.x[2], c.x[1], c.x[3], MPFR_RNDN);
    mpfr_fmms(c.y[1], c.x[1], c.x[2], c.x[0], c.x[3], MPFR_RNDN);
    for (const Real &part : c.y)
      mpfr_div(part, part, square, MPFR_RNDN);
  }
}

// exp(w log z) with bits to spare: judged by modulus, no part needs more.
void cpow_reference(Call &c) {
  const Point z = point(c), w = point(c, 2);
  c.by_modulus = true;
  if (w == Point(0))
    return c.set(1, 0);
  if (z == Point(0) && is_finite(w) && w.real() > 0)
    return c.set(0, 0);
  if ((z == Point(0) || is_infinite(z)) && is_finite(w) && w.real() != 0) {
    // Only the size of the power is known.
    const bool grows = is_infinite(z) == (w.real() > 0);
    c.by_modulus = false;
    c.any_sign[0] = c.any_sign[1] = true;
    c.ignore[1] = grows;
    return c.set(grows ? kInf : 0, 0);
  }
  c.condition = std::max(1.0L, std::abs(w) * (1 + std::abs(std::log(z))));
  // C leaves the other special values open, and past this no digit is asked.
  c.skip = !is_finite(z) || !is_finite(w) || z == Point(0) ||
           c.condition > std::ldexp(1, c.bits == 32 ? 19 : 48);
  if (c.skip)
    return;
  const Complex t(192), exponent(64);
  c.get(t);
  c.get(exponent, 2);
  mpc_log(t, t, MPC_RNDNN);
  mpc_mul(t, t, exponent, MPC_RNDNN);
  const Number size = mpfr_get_ld(mpc_realref(t), MPFR_RNDN);
  if (std::fabs(size) > kReach)
    mpfr_set_d(mpc_realref(t), size > 0 ? kReach : -kReach, MPFR_RNDN);
  mpc_exp(t, t, MPC_RNDNN);
  c.set(t);
  // Past overflow the error of the angle can put a small part anywhere.
  const Number angle = std::atan2(mpfr_get_ld(c.y[1], MPFR_RNDN),
                                  mpfr_get_ld(c.y[0], MPFR_RNDN));
  c.skip = size > (c.bits == 32 ? 88 : 709) &&
           std::fabs(std::sin(2 * angle)) <
               c.condition * std::ldexp(1, c.bits == 32 ? -20 : -49);
  c.any_sign[0] = c.any_sign[1] = size < (c.bits == 32 ? -87 : -708);
}

// Draws a point of the first quadrant, then gives each part either sign.
Generator any_quadrant(Distribution re, Distribution im) {
  return [x = either_sign(std::move(re)), y = either_sign(std::move(im))](
             Random &r) -> Args { return {x(r), y(r)}; };
}

Generator swapped(Generator generator) {
  return [generator = std::move(generator)](Random &r) -> Args {
    const Args z = generator(r);
    return {z[1], z[0]};
  };
}

// On the unit circle to the last bit, or up to `ulps` off it.
Generator circle(std::int64_t ulps) {
  return [=](Random &r) -> Args {
    const double y = r.coin() ? r.uniform(0, 1) : r.logarithmic(0x1p-30, 1);
    const double x = r.near(std::sqrt(std::fma(-y, y, 1)), ulps) * r.sign();
    return r.coin() ? Args(x, y) : Args(y, x);
  };
}

// Next to a multiple of pi / 2.
Number near_axis(Random &r) {
  const auto turns = r.integer(1, r.coin() ? 8 : 40000);
  return r.near(static_cast<double>(turns) * kPi / 2, 1 << r.integer(0, 20));
}

// Operands that make one part of z * w, or of z / w, cancel.
Generator cancelling(double reach, bool divide) {
  return [=](Random &r) -> Args {
    const double a = r.uniform(-4, 4), b = r.uniform(-4, 4);
    const double ratio = r.uniform(1, 2);
    const double c = r.near(b * ratio, 2) * (divide ? -1 : 1);
    const double d = r.near(a * ratio, 2);
    const double s = std::exp2(std::floor(r.uniform(-reach, reach)));
    const double t = std::exp2(std::floor(r.uniform(-reach, reach)));
    return r.coin() ? Args(a * s, b * s, c * t, d * t)
                    : Args(a * s, b * s, -d * t, c * t);
  };
}

void define_arithmetic(const Family &f, const char *name, Reference exact,
                       bool divide) {
  const Distribution typical = uniform(-4, 4);
  // Significands just above 1 make every rounding count in full.
  const Distribution low = either_sign(uniform(1, 1.06));
  const Distribution small = either_sign(logarithmic(0x1p-12, 0.25));
  const Distribution sparse = [](Random &r) -> Number {
    return r.coin()   ? 0.0 * r.sign()
           : r.coin() ? r.pattern()
                      : r.uniform(-4, 4);
  };
  const double edge = f.pick(0x1p-39, 0x1p-458);
  f.define(name, std::move(exact))
      .sample(typical)
      .sample(low, small, low, small)
      .sample(sparse)
      .sample(either_sign(logarithmic(edge * edge, 1 / edge / edge)))
      .sample(either_sign(logarithmic(f.denorm_min(), 0x1p30 * f.min_normal())),
              sparse, typical)
      .generate(cancelling(0, divide))
      .generate(cancelling(f.pick(124, 1020), divide))
      .thresholds({edge, f.pick(0x1p-40, 0x1p-480), f.pick(0x1p121, 0x1p1017)})
      .thresholds({f.pick(0x1p-30, 0x1p-240), f.pick(0x1p45, 0x1p475),
                   f.pick(0x1.6a1p60, 0x1.6a09e6p508)},
                  2)
      .hard({f.pick<Args>(
          {0x1.69a3aap6, 0x1.a8b49ep-13, -0x1.349e58p2, -0x1.7143aap7},
          {0x1.b8e5c21f851cap-29, -0x1.fffffffc32b0cp-1, 0x1.0d8423336aad9p-1,
           -0x1.01943e7e49531p7})})
      .hard({{f.max(), f.max(), f.max(), f.max()},
             {f.max(), f.max(), 0x1p20, 0x1p21},
             {f.max(), f.max(), 1, 1},
             {f.max(), f.max(), kInf, kInf},
             {f.denorm_min(), f.denorm_min(), 2 * f.denorm_min(),
              f.denorm_min()}});
}

// The worst inputs that hill climbing has found, in this or an earlier method.
void add_worst(const Family &f, Function &function, bool swap,
               const std::vector<Args> &floats,
               const std::vector<Args> &doubles) {
  for (const Args &z : f.pick(floats, doubles))
    function.hard({swap ? Args(z[1], z[0]) : z});
}

// What every function of one argument is tried on.
Function &whole_plane(const Family &f, Function &function) {
  const Distribution any = logarithmic(f.denorm_min(), f.max());
  const Distribution tiny =
      logarithmic(f.denorm_min(), 0x1p30 * f.min_normal());
  function.sample(uniform(-4, 4))
      .sample(either_sign(logarithmic(0x1p-30, 0x1p30)))
      .conjugate();
  for (const Generator &strip :
       {any_quadrant(uniform(0, 4), tiny), any_quadrant(any, one_of({0}))})
    function.generate(strip).generate(swapped(strip));
  return function;
}

// For a function that starts from x^2 + y^2.
Function &by_radius(const Family &f, Function &function) {
  const std::vector<double> edges = {
      f.pick(0x1p-32, 0x1p-256), f.pick(0x1p60, 0x1p508),
      f.pick(0x1p-64, 0x1p-512), f.pick(0x1p121, 0x1p1017),
      f.pick(0x1p-50, 0x1p-450), f.pick(0x1p49, 0x1p449)};
  add_worst(f, function, false,
            {{0x1.c625c4p-3, 0x1.c526e4p-127}, {0x1.c0eb8p0, -0x1.02135ap7}},
            {{0x1.f19655efe45c6p-3, 0x0.7a83b02074ea7p-1022},
             {-0x1.ffffffe816d5fp-1, 0x1.0035166d8a49bp5}});
  return whole_plane(f, function)
      .sample(either_sign(logarithmic(f.denorm_min(), 4 * f.min_normal())))
      .sample(either_sign(uniform(f.max() / 4, f.max())))
      .generate([=](Random &r) -> Args {
        const double radius = edges[r.next() % edges.size()];
        return {radius * r.uniform(-1.5, 1.5), radius * r.uniform(-1.5, 1.5)};
      });
}

// Adds shares, laid out for the hyperbolic function, to it or to its twin.
void add_shares(Function &function, bool circular,
                const std::vector<Generator> &shares) {
  for (const Generator &share : shares)
    function.generate(circular ? swapped(share) : share);
}

Function &exponential(const Family &f, Function &function, bool circular) {
  const Distribution any = logarithmic(f.denorm_min(), f.max());
  add_shares(
      whole_plane(f, function), circular,
      {any_quadrant(uniform(0, f.pick(50, 400)), uniform(0, 7)),
       any_quadrant(uniform(f.pick(84, 705), f.pick(106, 750)), uniform(0, 7)),
       any_quadrant(uniform(0, f.pick(205, 1510)), any),
       any_quadrant(uniform(0, 1.1), uniform(0, 2)),
       any_quadrant(logarithmic(0x1p-60, 4), near_axis)});
  return function
      .thresholds({f.pick(28., 300.), f.pick(64., 400.), f.pick(86., 707.),
                   f.pick(87., 708.), f.pick(200., 1500.)},
                  circular)
      .thresholds({f.pick(0x1p16, 0x1p40)}, !circular);
}

// Laid out for branch points at +-1.
Function &inverse(const Family &f, Function &function, bool at_i) {
  add_shares(whole_plane(f, function), at_i,
             {any_quadrant(around(1, 0.5), logarithmic(0x1p-60, 1)),
              any_quadrant(one_of({1}), logarithmic(f.denorm_min(), 4)),
              any_quadrant(uniform(0, 1.5), uniform(0, 1)),
              any_quadrant(logarithmic(0x1p-60, 1), logarithmic(0x1p-60, 1)),
              any_quadrant(logarithmic(0x1p10, f.pick(0x1p34, 0x1p260)),
                           logarithmic(0x1p10, f.pick(0x1p34, 0x1p260))),
              circle(4)});
  return function
      .thresholds({1, f.pick(0x1.31p30, 0x1.306fep254), f.pick(0x1p22, 0x1p52)},
                  at_i)
      .slow(4);
}

Function &sine_like(const Family &f, Function &function, bool circular) {
  add_worst(f, function, circular,
            {{0x1.6314dcp-2, 0x1.ddcc5ap3}, {0x1.fe99fp2, 0x1.45e2e8p3}},
            {{0x1.6c9aa55ab8e1bp-2, 0x1.7a5af9c2e45c1p-1},
             {0x1.2645a46611495p4, 0x1.411d8e0825e02p4}});
  return exponential(f, function, circular);
}

Function &tangent(const Family &f, Function &function, bool circular) {
  add_worst(f, function, circular,
            {{0x1.07dbcp-7, 0x1.f4865ap1}, {0x1.154446p3, 0x1.2e7f8p1}},
            {{0x1.08ebc4e4e7cfbp-8, 0x1.f342716427065p1},
             {0x1.2b7b33181c698p4, 0x1.864d8a7e75c6p-1}});
  return exponential(f, function, circular).odd().slow(2);
}

Function &arcsine(const Family &f, Function &function, bool at_i) {
  add_worst(f, function, at_i,
            {{0x1.1e6556p0, 0x1.0073f6p-126},
             {0x1.a2154ap-2, 0x1.94b554p-12},
             {0x1.647402p-1, 0x1.6d58b4p-5}},
            {{0x1.02b5dd00378cep0, 0x0.8c13f358aa40ep-1022},
             {0x1.0011c70432d1ap0, 0x1.7d9c445c009cep-21}});
  return inverse(f, function, at_i);
}

Function &arctangent(const Family &f, Function &function, bool at_i) {
  add_worst(f, function, at_i, {{0x1.0433cp-7, 0x1.0cb248p-3}},
            {{0x1.09f7ccbc06a2ap2, 0x1.71e7dc76d7d02p28}});
  return inverse(f, function, at_i).odd();
}

} // namespace

ACCURACY_FAMILY(f) {
  define_arithmetic(f, "cmul", cmul_reference, false);
  define_arithmetic(f, "cdiv", cdiv_reference, true);

  f.define("creal", mpc_real).sample(uniform(-4, 4));
  f.define("cimag", mpc_imag).sample(uniform(-4, 4));
  f.define("conj", mpc_conj).sample(uniform(-4, 4));
  f.define("cproj", mpc_proj)
      .sample(uniform(-4, 4))
      .then(imaginary_sign_of_nan);

  // The sign of a modulus or an angle is its only output's.
  by_radius(f, f.define("cabs", mpc_abs)).symmetries = {{"even", 0b11, 0}};
  by_radius(f, f.define("carg", mpc_arg)).symmetries = {{"conjugate", 0b10, 1}};
  by_radius(f, f.define("csqrt", mpc_sqrt)).then(imaginary_sign_of_nan);
  for (Function *log :
       {&f.define("clog", mpc_log), &f.define("clog10", clog10_reference)})
    by_radius(f, *log)
        .generate(circle(1))
        .generate(circle(f.pick(256, 16384)))
        .generate(any_quadrant(one_of({1}), logarithmic(f.denorm_min(), 1)))
        .sample(uniform(-1.2, 1.2));

  exponential(f, f.define("cexp", cexp_reference), false);
  sine_like(f, f.define("csinh", csinh_reference), false).odd();
  sine_like(f, f.define("ccosh", ccosh_reference), false).even();
  sine_like(f, f.define("csin", rotated(csinh_reference)), true).odd();
  sine_like(f, f.define("ccos", rotated(ccosh_reference, false)), true).even();
  tangent(f, f.define("ctanh", ctanh_reference), false);
  tangent(f, f.define("ctan", rotated(ctanh_reference)), true);

  arcsine(f, f.define("casinh", casinh_reference), true).odd();
  arcsine(f, f.define("casin", rotated(casinh_reference)), false).odd();
  arcsine(f, f.define("cacosh", cacosh_reference), false);
  arcsine(f, f.define("cacos", reference(mpc_acos, acb_acos)), false)
      .then(imaginary_sign_of_nan);
  arctangent(f, f.define("catanh", catanh_reference), false);
  arctangent(f, f.define("catan", rotated(catanh_reference)), true);

  f.define("cpow", cpow_reference)
      .sample(uniform(-4, 4))
      .sample(uniform(-2, 2), uniform(-2, 2), uniform(-0.7, 0.7))
      .sample(uniform(0, 20), one_of({0}), integers(-20, 20), one_of({0}))
      .sample(uniform(-4, 4), uniform(-4, 4), uniform(-40, 40), one_of({0}))
      .sample(uniform(-2, 2), uniform(-2, 2), integers(-101, 101), one_of({0}))
      .sample(patterns(), patterns(), integers(-4, 4), one_of({0}))
      .sample(patterns(), patterns(), uniform(-1.2, 1.2))
      .sample(around(1, 0.5), either_sign(logarithmic(0x1p-30, 0.5)),
              either_sign(logarithmic(1, 0x1p16)))
      .hard({f.pick<Args>(
          {-0x1.71aecp-1, 0x1.21956ep-21, 0x1.143ef8p-10, 0x1.c75648p-3},
          {-0x1.433eeee7f2929p1, 0x1.000004d80686p0, -0x1.f805c42ce1cafp-6,
           0x1.fbc983b87394p-3})})
      .hard({{2, 0, 10, 0}, {-1, 0, 0.5, 0}, {0, 1, 0, 1}, {0, 0, 2, 3}})
      .slow(4);
}
