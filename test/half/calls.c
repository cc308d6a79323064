// Halves in C: the builtins, with no header; the f16 names; and <tgmath.h>.
// RUN: %probe %s %if full %{ --full %}
// PROBE: openmp -O2
// PROBE: omp-host omp-nvptx -O0 -std=c11
// FULL-PROBE: openmp -O2 -std=c23 -fno-math-errno
// FULL-PROBE: omp-nvptx omp-amdgpu -O2 clang-22
// FULL-PROBE: openmp -O2 -DOFFMATH_NO_EXTENSIONS -D__STDC_WANT_IEC_60559_TYPES_EXT__
#define HOST_CHECKS
#include "probe.h"

// The result has that type and that value.
#define IS(type, value, ...)                                                   \
  CHECK(_Generic(__VA_ARGS__, type: __VA_ARGS__) == (type)(value))

typedef __typeof__(__builtin_fabsf16(0)) Builtin;

static int builtins(_Float16 two) {
  int exponent;
  IS(Builtin, 0.9092974268256817, __builtin_sinf16(two));
  IS(Builtin, 1.4142135623730951, __builtin_sqrtf16(2));
  IS(Builtin, 8, __builtin_powf16(two, 3));
  IS(Builtin, 0.5, __builtin_frexpf16(two, &exponent));
  IS(Builtin, -2, __builtin_copysignf16(__builtin_fmaxf16(two, 1), -1));
  // The argument is rounded first.
  IS(Builtin, 2, __builtin_ceilf16(two + 1e-6));
  return exponent == 2 ? 0 : __LINE__;
}

#include <tgmath.h>

static int names(_Float16 two) {
  const __bf16 three = (__bf16)(two + 1.0);
  const _Float16 _Complex z = two + 1 + 4 * I;
  IS(_Float16, 7.38905609893065, expf16(two));
  IS(_Float16, 7.38905609893065, exp(two));
  IS(__bf16, 20.085536923187668, exp(three));
  IS(_Float16, 4, pow(two, two));
  IS(float, 8, pow(two, 3.f));
  IS(double, 8, pow(two, 3));
  IS(int, 1, ilogb(three));
  IS(_Float16 _Complex, 2 + I, sqrt(z));
  IS(_Float16 _Complex, 2 + I, csqrtf16(z));
  IS(_Float16, 5, fabs(z));
  IS(_Float16, 4, cimag(z));
  IS(_Float16, 3.141592653589793, carg((_Float16)-two));
  CHECK(isnan(nanf16("")) && isfinite(three) && !signbit(two) &&
        isless(two, 3));
  IS(__bf16, -3, copysign(three, (__bf16)-three));
  CHECK(fpclassify((_Float16)(two / 65536.f)) == FP_SUBNORMAL);
  return 0;
}

int probe(double one) { return builtins(2 * one) ?: names(2 * one); }
int host_checks(double one) { return probe(one); }
