/* Estimates that err as far as a bound allows. */
#ifndef OFFMATH_ACCURACY_MODEL_ESTIMATES_H
#define OFFMATH_ACCURACY_MODEL_ESTIMATES_H

#include <math.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t bits_of(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

static inline double with_bits(uint64_t bits) {
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

static inline float flushed(float x) {
  return fabsf(x) < 0x1p-126f ? copysignf(0, x) : x;
}

/* The unit in the last place of y, in a format with this many digits. */
static inline double ulp_of(double y, int digits) {
  return ldexp(1, ilogb(y) - digits + 1);
}

/* The number with this many digits that is farthest from y, within `bound`. The
 * size of the argument x picks the side, so that a search meets both. */
static inline double worst(double y, double bound, int digits, double x) {
  if (!isnormal(y))
    return y;
  uint64_t hash = bits_of(fabs(x)) * 0x9e3779b97f4a7c15;
  hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
  const double end = hash >> 63 ? fabs(y) + bound : fabs(y) - bound;
  const double unit = ulp_of(end, digits);
  return copysign(unit * (hash >> 63 ? floor(end / unit) : ceil(end / unit)),
                  y);
}

/* The same for a bound in ulp of a float. */
static inline float worst_float(double y, double ulps, float x) {
  return (float)(isnormal(y) ? worst(y, ulps * ulp_of(y, 24), 24, x) : y);
}

/* A GPU's minimum and maximum pass over a NaN, and put -0 below +0. */
double model_minnum_f64(double a, double b) {
  return a == b ? with_bits(bits_of(a) | bits_of(b)) : fmin(a, b);
}
double model_maxnum_f64(double a, double b) {
  return a == b ? with_bits(bits_of(a) & bits_of(b)) : fmax(a, b);
}
float model_minnum_f32(float a, float b) { return model_minnum_f64(a, b); }
float model_maxnum_f32(float a, float b) { return model_maxnum_f64(a, b); }

#endif
