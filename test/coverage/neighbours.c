// div and its kind, fegetround, and the elementwise builtins.
// RUN: %probe %s
// PROBE: omp-host omp-nvptx hip -O2
// PROBE: cuda -O0
// FULL-PROBE: all -O0
// FULL-PROBE: all clang-22 -O2
#ifdef __cplusplus
#include <cfenv>
#include <cinttypes>
#include <cstdlib>
#endif
#include <fenv.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "probe.h"

typedef double Double2 __attribute__((vector_size(16)));
typedef float Float3 __attribute__((ext_vector_type(3)));
typedef _Float16 Half4 __attribute__((ext_vector_type(4)));

DEVICE int probe(double one) {
  const int n = (int)(-17 * one);
  CHECK(div(n, 5).quot == -3 && div(n, 5).rem == -2);
  CHECK(ldiv(1L << 40, -n).rem == 1 && lldiv(n, -5).quot == 3);
  CHECK(imaxabs(n) == 17 && imaxdiv(n, 4).rem == -1);
  CHECK(fegetround() == FE_TONEAREST && FLT_ROUNDS == 1);
#ifdef __cplusplus
  CHECK(std::div(n, 5).quot == -3 && std::div((short)n, 'a').rem == -17);
  CHECK(std::div(1L << 40, (long)n).rem == 1 && std::ldiv(n, 5).rem == -2);
  CHECK(div(1LL << 40, 2LL).quot == 1LL << 39 && std::lldiv(n, 5).rem == -2);
  CHECK(std::imaxabs(n) == 17 && std::imaxdiv(n, 4).quot == -4);
  CHECK(std::fegetround() == FE_TONEAREST);
#endif

  const Double2 v = {0.5 * one, 2 * one};
  const Float3 w = {(float)one, 8, 100};
  NEAR(__builtin_elementwise_sin(v)[0], 0.479425538604203);
  NEAR(__builtin_elementwise_cos(v)[1], -0.4161468365471424);
  NEAR(__builtin_elementwise_tan(one), 1.5574077246549023);
  NEAR(__builtin_elementwise_log(__builtin_elementwise_exp(v))[1], 2);
  NEAR(__builtin_elementwise_pow(v, __extension__(Double2){3, -2})[1], 0.25);
  NEAR(__builtin_elementwise_exp2(w)[1], 256);
  NEAR(__builtin_elementwise_log2(w)[1], 3);
  NEAR(__builtin_elementwise_log10(w)[2], 2);
#if __has_builtin(__builtin_elementwise_atan2)
  NEAR(__builtin_elementwise_atan2(v, -v)[0], 2.356194490192345);
  NEAR(__builtin_elementwise_tanh(w)[0], 0.7615941559557649);
  NEAR(__builtin_elementwise_exp10(v)[1], 100);
  CHECK(__builtin_elementwise_fmod(w * 1e30f, w * 3)[0] == fmodf(1e30f, 3));
#endif
  const Half4 h = {0, 1, 2, (_Float16)(3 * one)};
  CHECK(__builtin_elementwise_exp2(h)[3] == 8);
  int evaluations = 0;
  const float power = __builtin_elementwise_exp2((float)++evaluations);
  CHECK(power == 2 && evaluations == 1);
  return 0;
}
