/* What remains of AMD's chips in optimised device code, after AMD's manuals of
 * the instruction set. The float estimates are good to 1 ulp, and the double
 * ones to 2^29 ulp. */
#include "estimates.h"

#include <mpfr.h>
#include <stdlib.h>

/* Either neighbour of y. The manuals list exact results such as 2^0, and ocml
 * counts on them. */
static float neighbour(double y, float x) {
  return (float)y == y ? (float)y : worst_float(y, 1, x);
}

static double coarse(double y, double x) {
  return isnormal(y) ? worst(y, ulp_of(y, 24), 53, x) : y;
}

double model_amdgcn_rcp_f64(double x) { return coarse(1 / x, x); }
double model_amdgcn_rsq_f64(double x) { return coarse(1 / sqrt(x), x); }

/* The float instructions flush subnormal numbers. */
#define FLUSHING(name, expression)                                             \
  float model_amdgcn_##name##_f32(float argument) {                            \
    const double x = flushed(argument);                                        \
    return flushed(neighbour(expression, argument));                           \
  }
FLUSHING(rcp, 1 / x)
FLUSHING(rsq, 1 / sqrt(x))
FLUSHING(sqrt, sqrt(x))
FLUSHING(log, log2(x))
FLUSHING(exp2, exp2(x))

/* The back end builds these around the instructions above, with scaling and
 * extra precision. They are taken to be as good as those. */
#define EXPANDED(name)                                                         \
  float model_##name##_f32(float x) { return neighbour(name(x), x); }
EXPANDED(exp)
EXPANDED(exp2)
EXPANDED(log)
EXPANDED(log2)
EXPANDED(log10)

/* Only __sinf and __cosf reach these, and the chip's are much coarser. */
EXPANDED(sin)
EXPANDED(cos)

int model_amdgcn_frexp_exp_i32_f64(double x) {
  return isfinite(x) && x != 0 ? ilogb(x) + 1 : 0;
}
int model_amdgcn_frexp_exp_i32_f32(float x) {
  return model_amdgcn_frexp_exp_i32_f64(x);
}
double model_amdgcn_frexp_mant_f64(double x) {
  return ldexp(x, -model_amdgcn_frexp_exp_i32_f64(x));
}
float model_amdgcn_frexp_mant_f32(float x) {
  return model_amdgcn_frexp_mant_f64(x);
}

/* The fraction stays under 1. */
double model_amdgcn_fract_f64(double x) {
  return isfinite(x) ? fmin(x - floor(x), nextafter(1, 0)) : NAN;
}
float model_amdgcn_fract_f32(float x) {
  return isfinite(x) ? fminf(x - floorf(x), nextafterf(1, 0)) : NAN;
}

/* 53 of the first 1,201 bits of 2 / pi. For a large x they begin past the bits
 * that would only add whole turns. */
double model_amdgcn_trig_preop_f64(double x, int segment) {
  static mpfr_t two_over_pi, piece;
  static int ready;
  if (!ready) {
    mpfr_init2(two_over_pi, 1201);
    mpfr_init2(piece, 1400);
    mpfr_const_pi(piece, MPFR_RNDN);
    mpfr_ui_div(two_over_pi, 2, piece, MPFR_RNDZ);
    ready = 1;
  }
  const int exponent = (int)(bits_of(x) << 1 >> 53);
  const int skipped = segment % 32 * 53 + (exponent > 1077) * (exponent - 1077);
  mpfr_mul_2si(piece, two_over_pi, skipped, MPFR_RNDN);
  mpfr_frac(piece, piece, MPFR_RNDN);
  const double digits = floor(mpfr_get_d(piece, MPFR_RNDZ) * 0x1p53);
  return ldexp(digits, (exponent >= 1968) * 128 - 53 - skipped);
}

/* OpenMP's runtime holds the variables whose addresses escape. */
void *model___kmpc_alloc_shared(size_t size) { return malloc(size); }
void model___kmpc_free_shared(void *block, size_t size) {
  (void)size;
  free(block);
}

/* x86 would round the first to float, and then again. A double holds enough. */
_Float16 model_fma_f16(_Float16 a, _Float16 b, _Float16 c) {
  return (_Float16)fma(a, b, c);
}
_Float16 model_maxnum_f16(_Float16 a, _Float16 b) { return fmaxf(a, b); }
_Float16 model_minnum_f16(_Float16 a, _Float16 b) { return fminf(a, b); }
