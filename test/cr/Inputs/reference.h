/* True results, from MPFR. */
#include <mpfr.h>

/* MPFR gives +inf for -0, and C -inf. */
static int reference_rsqrt(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x) ? mpfr_ui_div(y, 1, x, mode)
                        : mpfr_rec_sqrt(y, x, mode);
}

static int reference_lgamma(mpfr_ptr y, mpfr_srcptr x, mpfr_rnd_t mode) {
  int sign;
  return mpfr_lgamma(y, &sign, x, mode);
}

typedef int Reference(mpfr_ptr, mpfr_srcptr, mpfr_srcptr);

#define UNARY_REFERENCE(name, function, ...)                                   \
  static inline int true_##name(mpfr_ptr z, mpfr_srcptr x, mpfr_srcptr y) {    \
    (void)y;                                                                   \
    return function(z, x, MPFR_RNDN);                                          \
  }
#define BINARY_REFERENCE(name, function, ...)                                  \
  static inline int true_##name(mpfr_ptr z, mpfr_srcptr x, mpfr_srcptr y) {    \
    return function(z, x, y, MPFR_RNDN);                                       \
  }
EACH_UNARY(UNARY_REFERENCE)
EACH_BINARY(BINARY_REFERENCE)

static int evaluate(mpfr_ptr z, Reference *reference, double x, double y) {
  MPFR_DECL_INIT(a, 53);
  MPFR_DECL_INIT(b, 53);
  mpfr_set_d(a, x, MPFR_RNDN);
  mpfr_set_d(b, y, MPFR_RNDN);
  return reference(z, a, b);
}

/* The result in the format of 53 or 24 digits. */
static double correctly_rounded(Reference *reference, double x, double y,
                                int digits) {
  const mpfr_exp_t least = mpfr_get_emin(), most = mpfr_get_emax();
  mpfr_t z;
  mpfr_init2(z, digits);
  int side = evaluate(z, reference, x, y);
  mpfr_set_emin(digits == 53 ? -1073 : -148);
  mpfr_set_emax(digits == 53 ? 1024 : 128);
  side = mpfr_check_range(z, side, MPFR_RNDN);
  mpfr_subnormalize(z, side, MPFR_RNDN);
  mpfr_set_emin(least);
  mpfr_set_emax(most);
  const double result = mpfr_get_d(z, MPFR_RNDN);
  mpfr_clear(z);
  return result;
}

/* The same bits, or both NaN. */
static inline int is_same(double a, double b) {
  unsigned long long i, j;
  memcpy(&i, &a, 8);
  memcpy(&j, &b, 8);
  return i == j || (i << 1 > 0x7ffull << 53 && j << 1 > 0x7ffull << 53);
}
