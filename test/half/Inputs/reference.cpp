// Writes the right result of every input of every case, from MPFR and MPC.
#include "cases.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include <mpc.h>

static mpfr_t a, b, c, y;
static mpc_t z, w, v;
static long n;
static int fraction_bits, bias;
constexpr mpfr_rnd_t kDown = MPFR_RNDZ;

static void decode(mpfr_t x, uint16_t half) {
  const int field = (half & 0x7fff) >> fraction_bits,
            fraction = half & ((1 << fraction_bits) - 1);
  const double digits = fraction + (field ? 1 << fraction_bits : 0);
  const double size =
      std::ldexp(digits, std::max(field, 1) - bias - fraction_bits);
  mpfr_set_d(x, field <= 2 * bias ? size : fraction ? NAN : INFINITY, kDown);
  mpfr_setsign(x, x, half >> 15, kDown);
}

// x has been cut toward zero, at a few more digits than any half has.
static uint32_t encode(mpfr_t x, bool inexact) {
  if (mpfr_nan_p(x))
    return kNaN;
  const double size =
      std::fabs(mpfr_get_d(x, kDown)) * (inexact ? 1 + 0x1p-40 : 1);
  const int exponent = size < std::ldexp(1, 1 - bias)
                           ? 1 - bias
                           : std::min(std::ilogb(size), bias + 1);
  const double code = std::ldexp(exponent + bias - 1, fraction_bits) +
                      std::rint(std::ldexp(size, fraction_bits - exponent));
  return uint32_t(std::fmin(code, (2 * bias + 1) << fraction_bits)) |
         !!mpfr_signbit(x) << 15;
}

static uint32_t real(int inexact) { return encode(y, inexact); }
static uint32_t parts(int inexact) {
  return encode(mpc_realref(v), MPC_INEX_RE(inexact)) |
         encode(mpc_imagref(v), MPC_INEX_IM(inexact)) << 16;
}
static uint32_t copy(mpfr_t x) { return encode(x, false); }

static uint32_t whole(mpfr_rnd_t mode) {
  mpfr_rint(y, a, mode);
  return mpfr_number_p(y) && mpfr_cmpabs_ui(y, 1ul << 63) < 0
             ? uint32_t(mpfr_get_si(y, kDown))
             : +kUnspecified;
}
static uint32_t exponent() {
  return mpfr_regular_p(a) ? uint32_t(mpfr_get_exp(a) - 1) : +kUnspecified;
}

// Halves of one sign are in the order of their codes.
static uint32_t step(double toward) {
  const double x = mpfr_get_d(a, kDown);
  if (std::isunordered(x, toward))
    return kNaN;
  if (x == toward)
    return real(mpfr_set_d(y, toward, kDown));
  return x == 0 ? 1 | (toward < 0) << 15
                : copy(a) + ((x < toward) == (x > 0) ? 1 : -1);
}

static uint32_t extreme(bool larger, bool by_size, bool keeps_nan) {
  if (mpfr_unordered_p(a, b))
    return keeps_nan ? +kNaN : copy(mpfr_nan_p(a) ? b : a);
  if (const int order = by_size ? mpfr_cmpabs(a, b) : 0)
    return copy((order > 0) == larger ? a : b);
  return real((larger ? mpfr_max : mpfr_min)(y, a, b, kDown));
}
static uint32_t either_zero(uint32_t result) {
  return mpfr_zero_p(a) && mpfr_zero_p(b) ? +kUnspecified : result;
}

#define IS(name, ...) {#name, []() -> uint32_t { __VA_ARGS__; }}
#define AS(name, theirs, ...)                                                  \
  IS(name, return real(mpfr_##theirs(y, __VA_ARGS__, kDown)))
#define ONE(name) AS(name, name, a)
#define TWO(name) AS(name, name, a, b)
#define COMPLEX(name) IS(c##name, return parts(mpc_##name(v, z, MPC_RNDZZ)))

// clang-format off
static const std::map<std::string, uint32_t (*)()> kReferences = {
    ONE(acos), ONE(asin), ONE(atan), ONE(cos), ONE(sin), ONE(tan), ONE(acosh), ONE(asinh), ONE(atanh),
    ONE(cosh), ONE(sinh), ONE(tanh), ONE(exp), ONE(exp2), ONE(exp10), ONE(expm1), ONE(exp2m1), ONE(exp10m1),
    ONE(log), ONE(log2), ONE(log10), ONE(log1p), ONE(log2p1), ONE(log10p1), ONE(cbrt), ONE(sqrt), ONE(erf),
    ONE(erfc), ONE(sinpi), ONE(cospi), ONE(tanpi), ONE(asinpi), ONE(acospi), ONE(atanpi),
    TWO(atan2), TWO(atan2pi), TWO(hypot), TWO(pow), TWO(fmod), TWO(remainder), TWO(copysign),
    AS(tgamma, gamma, a), AS(logp1, log1p, a), AS(fabs, abs, a), AS(ceil, rint_ceil, a),
    AS(floor, rint_floor, a), AS(round, rint_round, a), AS(trunc, rint_trunc, a), AS(rint, rint_roundeven, a),
    AS(nearbyint, rint_roundeven, a), AS(roundeven, rint_roundeven, a), AS(fdim, dim, a, b),
    AS(fma, fma, a, b, c), AS(ldexp, mul_2si, a, n), AS(scalbn, mul_2si, a, n), AS(scalbln, mul_2si, a, n),
    AS(pown, pow_si, a, n), AS(rootn, rootn_si, a, n), AS(compoundn, compound_si, a, n),
    // MPFR departs from C23 in these two.
    IS(rsqrt, return real(mpfr_zero_p(a) ? mpfr_ui_div(y, 1, a, kDown) : mpfr_rec_sqrt(y, a, kDown))),
    IS(powr, return mpfr_unordered_p(a, b) ? +kNaN : real(mpfr_powr(y, a, b, kDown))),
    IS(lgamma, int sign; return real(mpfr_lgamma(y, &sign, a, kDown))),
    IS(sincos, const uint32_t sine = real(mpfr_sin(y, a, kDown)); return sine | real(mpfr_cos(y, a, kDown)) << 16),
    IS(modf, mpfr_modf(b, y, a, kDown); return copy(y) | copy(b) << 16),
    IS(frexp, mpfr_exp_t e; mpfr_frexp(&e, y, a, kDown); return copy(y) | (mpfr_regular_p(a) ? e << 16 : 0)),
    IS(remquo, long q = 0; mpfr_remquo(y, &q, a, b, kDown); return copy(y) | (mpfr_nan_p(y) ? 0 : q % 8 * 0x10000)),
    IS(logb, mpfr_abs(y, a, kDown); mpfr_log2(y, y, MPFR_RNDD); mpfr_floor(y, y); return copy(y)),
    IS(ilogb, return exponent()), IS(llogb, return exponent()),
    IS(lrint, return whole(MPFR_RNDN)), IS(llrint, return whole(MPFR_RNDN)),
    IS(lround, return whole(MPFR_RNDNA)), IS(llround, return whole(MPFR_RNDNA)),
    IS(nextafter, return step(mpfr_get_d(b, kDown))), IS(nextup, return step(INFINITY)),
    IS(nextdown, return step(-INFINITY)),
    IS(fmax, return either_zero(extreme(1, 0, 0))), IS(fmin, return either_zero(extreme(0, 0, 0))),
    IS(fmaximum, return extreme(1, 0, 1)), IS(fminimum, return extreme(0, 0, 1)),
    IS(fmaximum_num, return extreme(1, 0, 0)), IS(fminimum_num, return extreme(0, 0, 0)),
    IS(fmaximum_mag, return extreme(1, 1, 1)), IS(fminimum_mag, return extreme(0, 1, 1)),
    IS(fmaximum_mag_num, return extreme(1, 1, 0)), IS(fminimum_mag_num, return extreme(0, 1, 0)),
    COMPLEX(acos), COMPLEX(asin), COMPLEX(atan), COMPLEX(cos), COMPLEX(sin), COMPLEX(tan), COMPLEX(acosh),
    COMPLEX(asinh), COMPLEX(atanh), COMPLEX(cosh), COMPLEX(sinh), COMPLEX(tanh), COMPLEX(exp), COMPLEX(log),
    COMPLEX(sqrt), COMPLEX(proj), IS(conj, return parts(mpc_conj(v, z, MPC_RNDZZ))),
    IS(cpow, return parts(mpc_pow(v, z, w, MPC_RNDZZ))), IS(cabs, return real(mpc_abs(y, z, kDown))),
    IS(carg, return real(mpc_arg(y, z, kDown))), IS(creal, return copy(a)), IS(cimag, return copy(b))};
// clang-format on

int main() {
  mpfr_inits2(16, a, b, c, y, nullptr);
  for (mpc_ptr each : {z, w, v})
    mpc_init2(each, 16);
  for (const Case &each : kCases) {
    const auto reference = kReferences.find(each.name);
    if (reference == kReferences.end()) {
      std::fprintf(stderr, "%s has no reference\n", each.name);
      return 1;
    }
    fraction_bits = each.fraction_bits;
    bias = 0x3fff >> fraction_bits;
    for (int index = 0; index < input_count(each); ++index) {
      const Input input = input_of(each, index);
      const mpfr_ptr targets[] = {a, b, c, y};
      for (int k = 0; k < 4; ++k)
        decode(targets[k], input.halves[k]);
      mpc_set_fr_fr(z, a, b, MPC_RNDZZ);
      mpc_set_fr_fr(w, c, y, MPC_RNDZZ);
      n = input.integer;
      const uint32_t result = reference->second();
      std::fwrite(&result, sizeof result, 1, stdout);
    }
  }
}
