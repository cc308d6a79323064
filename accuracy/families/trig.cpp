// The circular functions and their inverses, in radians and in half turns.
#include "../family.h"

#include <numbers>

using namespace accuracy;
using std::numbers::pi;

// Arguments next to a multiple of `step`, of any size up to `largest`.
static Generator near_multiples(double step, double largest) {
  return [=](Random &r) -> Args {
    return {r.near(r.sign() * std::rint(r.logarithmic(1, largest)) * step, 2)};
  };
}

static Function &in_radians(const Family &f, Function &function) {
  const double huge = f.pick(0x1p16, 0x1p40);
  return function.sample(uniform(-50, 50))
      .sample(uniform(-huge, huge))
      .sample(either_sign(logarithmic(0x1p-30, 0x1p60)))
      // The polynomials are least accurate at the odd multiples of pi / 4.
      .generate([](Random &r) -> Args {
        return {(2 * r.integer(-99, 99) + 1) * pi / 4 + r.uniform(-0.05, 0.05)};
      })
      .generate(near_multiples(pi / 2, 4 * huge))
      .thresholds({0x1p-30, pi / 4, pi / 2, pi, huge})
      // Closest to a multiple of pi / 2, by continued fractions.
      .hard({0x1.6ac5b262ca1ffp849, 0x1.6ac5b262ca1ffp850, 0x1.6c6cbc45dc8dep5,
             0x1.b951f1572eba5p23, 0x1.065c829d6873p39, 0x1.9a48dep15,
             0x1.f37c8ap95, 0x1.47d0fep34, 0x1.f9cbe2p7});
}

static Function &in_half_turns(const Family &f, Function &function) {
  const double huge = f.pick(0x1p21, 0x1p50);
  return function.sample(uniform(-16, 16))
      .sample(either_sign(logarithmic(0x1p-30, 64 * huge)))
      .sample(either_sign(logarithmic(f.denorm_min(), 0x1p70 * f.min_normal())))
      .sample(uniform(0, f.min_normal()))
      .generate(near_multiples(0.25, 64 * huge))
      .thresholds({f.pick(0x1p-100, 0x1p-960), 0.25, 0.5, 0.75, 1, 1.5, 2, huge,
                   2 * huge, 4 * huge, 8 * huge});
}

static Function &of_a_sine(const Family &f, Function &function) {
  return function.sample(uniform(-1, 1))
      .sample(either_sign(uniform(0.45, 0.6)))
      .sample(either_sign(around(1, 0.1)))
      .sample(either_sign(logarithmic(f.denorm_min(), 1)))
      .thresholds({0.5, 1})
      // Where the result in half turns is under half its first term.
      .hard({-0x1.1d2cbfa9b5138p-1, -0x1.422c6p-1});
}

static Function &of_a_tangent(const Family &f, Function &function) {
  return function.sample(uniform(-10, 10))
      .sample(uniform(0.4, 0.6))
      .sample(either_sign(logarithmic(0x1p-70, 0x1p70)))
      .sample(uniform(0, 16 * f.min_normal()))
      .thresholds({0.5, 1, 2, 0x1p64})
      .odd();
}

static Function &of_a_point(const Family &f, Function &function) {
  const double tiny = f.pick(0x1p-90, 0x1p-900),
               huge = f.pick(0x1p100, 0x1p1000);
  function
      .sample(uniform(-10, 10))
      // Moderate ratios at any scale.
      .generate([f](Random &r) -> Args {
        const double x = r.sign() * r.logarithmic(f.denorm_min(), f.max());
        return {x * r.uniform(-2.5, 2.5), x};
      })
      // Both sides of each change of octant.
      .generate([](Random &r) -> Args {
        const double x = r.uniform(-10, 10);
        return {r.near(std::ldexp(x, static_cast<int>(r.integer(-1, 1))), 4),
                x};
      })
      // Results around the subnormals.
      .generate([f](Random &r) -> Args {
        const double x = r.logarithmic(0x1p-10, f.max());
        return {x * r.logarithmic(0x1p-24, 0x1p24) * f.min_normal(), x};
      });
  for (const int input : {0, 1})
    function.thresholds({tiny, 1, huge, f.max()}, input);
  return function.symmetry("odd in y", 0b01, 0b1);
}

static void reference_sinc(Call &c) {
  if (c.args[0] == 0 || std::isinf(c.args[0])) {
    c.set(c.args[0] == 0 ? 1 : 0);
    return;
  }
  mpfr_sin(c.y[0], c.x[0], MPFR_RNDN);
  mpfr_div(c.y[0], c.y[0], c.x[0], MPFR_RNDN);
}

ACCURACY_FAMILY(f) {
  in_radians(f, f.define("sin", mpfr_sin)).odd();
  in_radians(f, f.define("cos", mpfr_cos)).even();
  in_radians(f, f.define("tan", mpfr_tan)).odd();
  in_radians(f, f.define("sinc", reference_sinc)).even();
  in_radians(f, f.define("sincos", [](Call &c) {
    mpfr_sin_cos(c.y[0], c.y[1], c.x[0], MPFR_RNDN);
  }));

  in_half_turns(f, f.define("sinpi", mpfr_sinpi)).odd();
  in_half_turns(f, f.define("cospi", mpfr_cospi)).even();
  in_half_turns(f, f.define("tanpi", mpfr_tanpi)).odd();
  in_half_turns(f, f.define("sincospi", [](Call &c) {
    mpfr_sinpi(c.y[0], c.x[0], MPFR_RNDN);
    mpfr_cospi(c.y[1], c.x[0], MPFR_RNDN);
  }));

  of_a_sine(f, f.define("asin", mpfr_asin)).odd();
  of_a_sine(f, f.define("acos", mpfr_acos));
  of_a_sine(f, f.define("asinpi", mpfr_asinpi)).odd();
  of_a_sine(f, f.define("acospi", mpfr_acospi));

  of_a_tangent(f, f.define("atan", mpfr_atan));
  of_a_tangent(f, f.define("atanpi", mpfr_atanpi));
  of_a_point(f, f.define("atan2", mpfr_atan2));
  of_a_point(f, f.define("atan2pi", mpfr_atan2pi));
}
