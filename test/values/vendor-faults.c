// The values that ocml gets wrong. By default they are right on every GPU.
// RUN: %probe %s
// PROBE: omp-nvptx omp-amdgpu kernels -O2
#include <math.h>

#include "probe.h"

#define IS_ZERO(call, negative)                                                \
  CHECK((call) == 0 && !signbit(call) == !(negative))

static DEVICE int zeros(double one) {
  const float onef = (float)one;
  IS_ZERO(expm1(-0.0 * one), 1);
  IS_ZERO(expm1f(-0.0f * onef), 1);
  IS_ZERO(log1p(-0.0 * one), 1);
  IS_ZERO(j1(-0.0 * one), 1);
  IS_ZERO(j1f(-0.0f * onef), 1);
  IS_ZERO(sinpi(one), 0);
  IS_ZERO(sinpif(-2 * onef), 1);
  IS_ZERO(cospi(one / 2), 0);
  IS_ZERO(cospif(2.5f * onef), 0);
  IS_ZERO(normcdfinv(one / 2), 0);
  IS_ZERO(normcdfinvf(onef / 2), 0);
  IS_ZERO(tgammaf(-42.5f * onef), 1);
  IS_ZERO(nextafter(-4.9406564584124654e-324 * one, 1.0), 1);
  IS_ZERO(nextafterf(-1.4e-45f * onef, 1.0f), 1);
  double sine = 1, cosine = 1;
  sincospi(one, &sine, &cosine);
  IS_ZERO(sine, 0);
  sincospi(one / 2, &sine, &cosine);
  IS_ZERO(cosine, 0);
  return 0;
}

DEVICE int probe(double one) {
  const double least = 4.9406564584124654e-324 * one;
  NEAR(cyl_bessel_i1(-10 * one), -2670.988303701255);
  CHECK(ilogb(NAN * one) == FP_ILOGBNAN && ilogb(0 * one) == FP_ILOGB0);
  CHECK(ilogbf(NAN * (float)one) == FP_ILOGBNAN);
  CHECK(log1p(-least) == -least);
  CHECK(is_near(tgammaf(-36.5f * (float)one), -1.3911e-42, 0.002));
  return zeros(one);
}
