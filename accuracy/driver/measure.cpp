#include "measure.h"

#include <algorithm>
#include <cstdio>

namespace accuracy {

// An exact function must not be rounded twice: 3,200 bits hold any fma.
static mpfr_prec_t working_precision(const Signature &signature, bool exact) {
  if (exact)
    return signature.inputs.size() > 1 ? 3200 : 128;
  return signature.format.bits == 32 ? 64 : 96;
}

Oracle::Oracle(const Signature &signature, const Function &function, bool exact)
    : signature(signature), function(function),
      precision(working_precision(signature, exact)) {
  call.bits = signature.format.bits;
  for (const Real &x : call.x)
    mpfr_set_prec(x, 64);
}

// Overwrites y. What lies beyond the range of Number stays finite and non-zero.
static Truth take_truth(mpfr_ptr y, char type, const Format &format) {
  Truth truth;
  truth.hi = mpfr_get_ld(y, MPFR_RNDN);
  if (type != 'r')
    truth.rounded = truth.hi;
  else if (format.bits == 32)
    truth.rounded = mpfr_get_flt(y, MPFR_RNDN);
  else
    truth.rounded = mpfr_get_d(y, MPFR_RNDN);
  if (!mpfr_regular_p(y))
    return truth;
  if (const mpfr_exp_t exponent = mpfr_get_exp(y); std::abs(exponent) > 8000) {
    truth.hi = std::copysign(exponent > 0 ? 0x1p8000L : 0x1p-8000L, truth.hi);
    return truth;
  }
  thread_local const Real hi(64);
  mpfr_set(hi, y, MPFR_RNDN);
  mpfr_sub(y, y, hi, MPFR_RNDN);
  long exponent = 0;
  const Number fraction = mpfr_get_d_2exp(&exponent, y, MPFR_RNDN);
  truth.lo = std::ldexp(fraction, static_cast<int>(exponent));
  return truth;
}

Expected Oracle::operator()(const Args &args) {
  static_cast<Yardstick &>(call) = {};
  {
    const std::lock_guard lock(watch);
    call.args = args;
    state = busy;
  }
  for (size_t k = 0; k < signature.inputs.size(); ++k) {
    if (signature.inputs[k] == 'r')
      mpfr_set_d(call.x[k], static_cast<double>(args[k]), MPFR_RNDN);
    else
      mpfr_set_si(call.x[k], call.integer(static_cast<int>(k)), MPFR_RNDN);
    mpfr_setsign(call.x[k], call.x[k], std::signbit(args[k]), MPFR_RNDN);
  }
  for (const Real &y : call.y)
    mpfr_set_prec(y, precision);
  for (const Reference &step : function.steps)
    step(call);

  Expected expected;
  static_cast<Yardstick &>(expected) = call;
  for (size_t k = 0; k < signature.outputs.size(); ++k)
    expected.values[k] =
        take_truth(call.y[k], signature.outputs[k], signature.format);
  const std::lock_guard lock(watch);
  state = idle;
  return expected;
}

void Oracle::warn_if_stalled() {
  const std::lock_guard lock(watch);
  if (state == seen_busy)
    std::fprintf(stderr,
                 "accuracy: still waiting for the reference of %s(%s)\n",
                 signature.name.c_str(), signature.show(call.args).c_str());
  if (state == busy)
    state = seen_busy;
}

Number ulp(Number x, const Format &format) {
  const int exponent = x == 0 ? format.min_exponent : std::ilogb(x);
  return std::ldexp(1.0L, std::clamp(exponent, format.min_exponent, 16000) -
                              format.digits + 1);
}

static bool same_integer(Number want, Number got, int low_bits) {
  if (low_bits == 0)
    return want == got;
  const Number modulus = 1 << low_bits;
  return want * got >= 0 && std::fmod(want, modulus) == std::fmod(got, modulus);
}

// |got - want|, or infinity for a wrong special value. An infinity stands for
// all that lies beyond the largest finite number.
static Number distance(const Truth &want, Number got, bool strict_zero,
                       bool listed, const Format &format) {
  if (std::isnan(want.hi) || std::isnan(got))
    return std::isnan(want.hi) && std::isnan(got) ? 0 : kInf;
  if (strict_zero && std::signbit(want.hi) != std::signbit(got) &&
      (want.rounded == 0 || got == 0))
    return kInf;
  if (std::isinf(want.rounded) && want.rounded == got)
    return 0;
  if (std::isinf(want.hi) ||
      (strict_zero && !listed && want.hi == 0 && got != 0))
    return kInf;
  if (std::isinf(got))
    got = std::copysign(std::ldexp(1.0L, format.max_exponent), got);
  return std::fabs(got - want.hi - want.lo);
}

Number yardstick_scale(const Expected &expected) {
  Number scale = std::fabs(expected.scale);
  if (expected.by_modulus) {
    const auto finite = [](Number x) { return std::isfinite(x) ? x : 0; };
    scale = std::max(scale, std::hypot(finite(expected.values[0].hi),
                                       finite(expected.values[1].hi)));
  }
  return scale;
}

double error_in_ulp(const Signature &signature, const Expected &expected,
                    const Outputs &got, bool exact) {
  const Format &format = signature.format;
  const Number scale = yardstick_scale(expected);
  Number total = 0;
  for (size_t k = 0; k < signature.outputs.size(); ++k) {
    if (expected.ignore[k])
      continue;
    Truth want = expected.values[k];
    if (exact)
      want = {want.rounded, 0, want.rounded};
    const Number value =
        expected.any_sign[k] ? std::copysign(got[k], want.hi) : got[k];
    Number error = 0;
    if (signature.outputs[k] != 'r') {
      error = same_integer(want.hi, value, expected.low_bits[k]) ? 0 : kInf;
    } else {
      const Number size = std::fabs(want.hi);
      error = distance(want, value, scale <= size, expected.listed, format);
      if (std::isfinite(error) && error != 0)
        error /= ulp(std::max(size, scale), format) * expected.condition;
    }
    total =
        expected.by_modulus ? std::hypot(total, error) : std::max(total, error);
    if (std::isnan(error))
      return kInf;
  }
  return static_cast<double>(total);
}

} // namespace accuracy
