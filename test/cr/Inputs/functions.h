/* The correctly rounded functions but sincos, each with MPFR's name for it and
 * the range of its typical arguments. */
#define EACH_UNARY(X)                                                          \
  X(exp, mpfr_exp, -20, 20)                                                    \
  X(exp2, mpfr_exp2, -30, 30)                                                  \
  X(exp10, mpfr_exp10, -9, 9)                                                  \
  X(expm1, mpfr_expm1, -4, 4)                                                  \
  X(log, mpfr_log, 0, 1000)                                                    \
  X(log2, mpfr_log2, 0, 1000)                                                  \
  X(log10, mpfr_log10, 0, 1000)                                                \
  X(log1p, mpfr_log1p, -0.9, 10)                                               \
  X(sin, mpfr_sin, -50, 50)                                                    \
  X(cos, mpfr_cos, -50, 50)                                                    \
  X(tan, mpfr_tan, -50, 50)                                                    \
  X(asin, mpfr_asin, -0.99, 0.99)                                              \
  X(acos, mpfr_acos, -0.99, 0.99)                                              \
  X(atan, mpfr_atan, -4, 4)                                                    \
  X(sinh, mpfr_sinh, -10, 10)                                                  \
  X(cosh, mpfr_cosh, -10, 10)                                                  \
  X(tanh, mpfr_tanh, -4, 4)                                                    \
  X(asinh, mpfr_asinh, -10, 10)                                                \
  X(acosh, mpfr_acosh, 1, 10)                                                  \
  X(atanh, mpfr_atanh, -0.99, 0.99)                                            \
  X(cbrt, mpfr_cbrt, -100, 100)                                                \
  X(rsqrt, reference_rsqrt, 0, 100)                                            \
  X(sinpi, mpfr_sinpi, -16, 16)                                                \
  X(cospi, mpfr_cospi, -16, 16)                                                \
  X(erf, mpfr_erf, -4, 4)                                                      \
  X(erfc, mpfr_erfc, -2, 9)                                                    \
  X(tgamma, mpfr_gamma, 0.01, 30)                                              \
  X(lgamma, reference_lgamma, 0.01, 100)

#define EACH_BINARY(X)                                                         \
  X(pow, mpfr_pow, 0.01, 100, -8, 8)                                           \
  X(atan2, mpfr_atan2, -4, 4, -4, 4)                                           \
  X(hypot, mpfr_hypot, -100, 100, -100, 100)
