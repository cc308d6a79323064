// A program that has supplied these names for itself keeps its own.
// RUN: %probe %s
// RUN: %probe --model %s --line 'hip -O2'
// PROBE: cuda -O2
#include <cfenv>
#include <cinttypes>
#include <cmath>
#include <cstdlib>

#include "probe.h"

DEVICE float fadd(float, float) { return 1; }
DEVICE float fmul(double, double) { return 2; }
DEVICE div_t div(int, int) { return {3, 0}; }
DEVICE double div(double, double) { return 4; }
DEVICE int fegetround() { return 5; }
DEVICE intmax_t imaxabs(intmax_t) { return 6; }
template <class T> DEVICE int iszero(const T *) { return 7; }
DEVICE int issignaling(double) { return 8; }
#ifdef __HIP__
DEVICE double __dadd_ru(double, double) { return 9; }
DEVICE void sincos(float, float *sine, float *) { *sine = 10; }
#endif

// Host code may still take an address with no type in sight.
auto host_ldiv = &ldiv;
auto host_fsub = &fsub;

DEVICE int probe(double one) {
  CHECK(fadd(one, one) == 1 && fmul(one, one) == 2);
  CHECK(div(1, 1).quot == 3 && div(one, one) == 4);
  CHECK(fegetround() == 5 && imaxabs(1) == 6);
  CHECK(iszero(&one) == 7 && issignaling(one) == 8);
#ifdef __HIP__
  float sine;
  sincos(1.0f, &sine, &sine);
  CHECK(__dadd_ru(one, one) == 9 && sine == 10);
#endif
  return 0;
}
