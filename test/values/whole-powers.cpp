// A small whole power of a complex number is a product, with exact zeros,
// whether or not the compiler knows the exponent.
// RUN: %probe %s
// PROBE: omp-host cuda -O2
// PROBE: omp-host -O0 -DOFFMATH_PORTABLE
// FULL-PROBE: omp-nvptx omp-amdgpu hip -O2
#include <complex.h>
#include <complex>

#include "probe.h"

#define IS(z, re, im) CHECK(__real__(z) == (re) && __imag__(z) == (im))
#define POWER(function, make, x, y, n, re, im)                                 \
  IS(function(make((x) * one, y), make(n, 0)), re, im);                        \
  IS(function(make((x) * one, y), make((n) * one, 0)), re, im)
#define IN_DOUBLE(...) POWER(cpow, CMPLX, __VA_ARGS__)
#define IN_FLOAT(...) POWER(cpowf, CMPLXF, __VA_ARGS__)

// One copy of the code for the many inputs.
static DEVICE __attribute__((noinline)) std::complex<double>
power(double x, double y, double n) {
  return std::pow(std::complex<double>(x, y), n);
}

DEVICE int probe(double one) {
  typedef std::complex<double> Z;
  IN_DOUBLE(-3, 0, 2, 9, 0);
  IN_DOUBLE(0.1, 0.1, 2, 0, 0.2 * 0.1);
  IN_DOUBLE(0, 2, -3, 0, 0.125);
  IN_FLOAT(1, 1, 100, -0x1p50f, 0);
  IN_FLOAT(-0x1p50, 0, -2, 0x1p-100f, 0);

  CHECK(power(0, 5, 2 * one) == Z(-25, 0));
  CHECK(power(2, 3, 5 * one) == Z(122, -597));
  CHECK(power(-10, 0, -one) == Z(-0.1, 0));
  CHECK(power(0, 0, 3 * one) == Z(0, 0));
  // Subnormal and infinite results keep their zeros.
  CHECK(power(0, 0x1p-357, 3 * one) == Z(0, -0x1p-1071));
  CHECK(power(-0x1p-1074, 0, -one) == Z(-__builtin_inf(), 0));
  CHECK(power(-1e200, 0, 2 * one) == Z(__builtin_inf(), 0));
  // The side of the cut shows in the sign of the zero.
  CHECK(__builtin_signbit(power(-3, 0.0, 2 * one).imag()));
  CHECK(!__builtin_signbit(power(-3, -0.0, 2 * one).imag()));

  for (int n = -100; n <= 100; ++n) {
    const Z on_axis = power(0, 1.1, n), on_diagonal = power(-0.7, 0.7, 2 * n);
    CHECK((n % 2 ? on_axis.real() : on_axis.imag()) == 0);
    CHECK(n < -50 || n > 50 ||
          (n % 2 ? on_diagonal.real() : on_diagonal.imag()) == 0);
    CHECK(power(-1.3, 0, n).imag() == 0);
  }
  return 0;
}
