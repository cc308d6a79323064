// The standard names of C23's classification, narrowing and encoding functions.
// RUN: %probe %s
// RUN: %probe --model %s --line 'omp-amdgpu -O2 -std=c23'
// PROBE: omp-host omp-nvptx -O2 -std=c23
// PROBE: cuda -O2
// FULL-PROBE: all -O0
// FULL-PROBE: omp-amdgpu hip -Os
// FULL-PROBE: all clang-22 -O2 -DOFFMATH_PORTABLE
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <math.h>

#define HOST_CHECKS
#include "probe.h"

#include "Inputs/operands.h"

// The host calls the C library here, and the device offmath.
static BOTH_SIDES int digest(void) {
  Word hash = 0;
#define MIX(value) hash = scramble(hash ^ (Word)(value))
#define MIX_FLOAT(value) y = value, MIX(isnan(y) ? 1 : bits_of_float(y))
  for (Word seed = 0; seed < 30000; seed += 3) {
    const double a = draw_double(seed), b = draw_double(seed + 1);
    const double c = draw_double(seed + 2);
    const float x = draw_float(seed);
    double d;
    float y;
    MIX_FLOAT(fadd(a, b));
    MIX_FLOAT(fsub(a, b));
    MIX_FLOAT(fmul(a, b));
    MIX_FLOAT(fdiv(a, b));
    MIX_FLOAT(ffma(a, b, c));
    MIX_FLOAT(fsqrt(a));
    MIX(fromfp(a, seed % 5, seed % 67));
    MIX(ufromfpxf(x, seed % 5, seed % 67));
    MIX(!totalorder(&a, &b) + 2 * !totalordermag(&a, &b));
    MIX(getpayloadf(&x) + 1.0);
    MIX(!setpayloadsig(&d, a));
    MIX(bits_of_double(d));
    MIX(canonicalizef(&y, &x));
    MIX(bits_of_float(y));
    MIX(!issignaling(a) + 2 * !issignaling(x));
    MIX(!issubnormal(a) + 2 * !issubnormal(x));
    MIX(!iszero(a) + 2 * !iszero(x) + 4 * !iseqsig(a, b));
    MIX(!isnanf(x) + 2 * isinff(x));
  }
  return (int)(hash >> 33);
}

DEVICE int probe(double one) {
  if (one == 2)
    return digest();
  // Rounding to double first would give a tie, and then 1.
  CHECK(fadd(one + 0x1p-24, 0x1p-80) == 1 + 0x1p-23f);
  CHECK(ffma(0x1p-600 * one, 0x1p-600, 1 + 0x1p-24) == 1 + 0x1p-23f);
  CHECK(fmaxmag(-3 * one, 2) == -3 && fminmagf(-3, one) == 1);
  CHECK(fromfp(-2.5 * one, FP_INT_TONEARESTFROMZERO, 8) == -3);
  CHECK(ufromfpf(254.5f * one, FP_INT_UPWARD, 8) == 255);
  CHECK(fromfpx(-0x1p63 * one, FP_INT_TOWARDZERO, 64) ==
        -0x7fffffffffffffff - 1);

  const double zero = one - 1, minus_zero = -zero;
  CHECK(totalorder(&minus_zero, &zero) && !totalorder(&zero, &minus_zero));
  float signaling, quiet;
  CHECK(setpayloadsigf(&signaling, 5 * one) == 0 && issignaling(signaling));
  CHECK(canonicalizef(&quiet, &signaling) == 0 && !issignaling(quiet));
  CHECK(getpayloadf(&quiet) == 5 && isnanf(quiet) && iscanonical(quiet));
  CHECK(iszero(minus_zero) && issubnormal(0x1p-140f * (float)one));
  CHECK(iseqsig(one, 1.0f) && !iseqsig(quiet, quiet));
  return 0;
}

#ifndef ON_MODEL
int host_checks(double one) {
  CHECK(on_device(2 * one) == digest());
  return 0;
}
#endif
