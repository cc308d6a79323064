// The special functions that stay libstdc++'s: those of long double, and GNU's.
// RUN: %probe %s
// PROBE: all -O1 -std=gnu++17
// PROBE: omp-host -O0 -std=gnu++11 -D__STDCPP_WANT_MATH_SPEC_FUNCS__
#include <cmath>

#define HOST_CHECKS
#include "probe.h"

int host_checks(double one) {
  const auto by_address = &std::betal;
  NEAR(by_address(2 * one, 3), 1.0 / 12);
  NEAR(std::expintl(one), 1.8951178163559368);
  NEAR(std::cyl_bessel_jf(0, one), 0.7651976865579666);
  NEAR(__gnu_cxx::airy_aif(one), 0.1352924163128814);
  NEAR(__gnu_cxx::conf_hypergl(1, 1, one), 2.718281828459045);
  return 0;
}

DEVICE int probe(double one) {
  float (*const by_address)(float, float) = std::betaf;
  NEAR(by_address(2 * one, 3), 1.0 / 12);
  return 0;
}
