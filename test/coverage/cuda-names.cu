// CUDA's directed roundings and its sincos for floats, under HIP as under CUDA.
// RUN: %probe %s
// RUN: %probe --model %s --line 'hip -O2'
// PROBE: kernels -O2
// FULL-PROBE: kernels clang-22 -O0
#include <cmath>

#include "probe.h"

DEVICE int probe(double one) {
  const float unit = (float)one;
  CHECK(__dadd_ru(one, 0x1p-60) == 1 + 0x1p-52 && __dadd_rd(one, 0x1p-60) == 1);
  CHECK(__dsub_rz(-one, -0x1p-60) == -1 + 0x1p-53);
  CHECK(__builtin_signbit(__fsub_rd(unit, 1)) &&
        !__builtin_signbit(__fsub_ru(unit, 1)));
  CHECK(__dmul_ru(0x1p-600 * one, 0x1p-600) == 0x1p-1074);
  CHECK(__fmul_rz(0x1p100f * unit, -0x1p100f) == -0x1.fffffep127f);
  CHECK(__fdiv_rd(unit, 3) == 0x1.555554p-2f &&
        __frcp_ru(3 * unit) == 0x1.555556p-2f);
  CHECK(__ddiv_ru(one, 3) == 0x1.5555555555556p-2 &&
        __drcp_rd(4 * one) == 0.25);
  CHECK(__drcp_rn(3 * one) == 0x1.5555555555555p-2);
  CHECK(__dsqrt_rd(2 * one) == 0x1.6a09e667f3bccp0 &&
        __fsqrt_ru(2 * unit) == 0x1.6a09e8p0f);
  CHECK(__fma_rd(-0x1p-600 * one, 0x1p-600, 1) == 1 - 0x1p-53);
  CHECK(__fmaf_ru(unit + 0x1p-23f, 1 + 0x1p-23f, 0) == 1 + 0x3p-23f);

  float sine, cosine;
  sincos(0.5f * unit, &sine, &cosine);
  NEAR(sine, 0.479425538604203);
  sincospi(one / 3, &sine, &cosine);
  NEAR(cosine, 0.5);
  return 0;
}
