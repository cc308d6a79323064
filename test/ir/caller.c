// Our calls do not make a user's function too large to inline, and are all
// inlined themselves.
//
// RUN: %{omp-nvptx} %offmath -O2 --offload-device-only -S -emit-llvm -o - %s | FileCheck %s
// RUN: %{cuda} %offmath -O2 --offload-device-only -S -emit-llvm -o - %s | FileCheck %s
//
// CHECK: define {{.*}}twice
// CHECK-NOT: call {{.*(rate|__om_shim)}}
#include <complex.h>
#include <math.h>

#ifdef __CUDA__
#define DEVICE __attribute__((device))
#else
#define DEVICE
#pragma omp declare target
#endif

DEVICE double rate(double x, double y) {
  return exp(x) * pow(x, y) + sin(y) * log(y) + erf(x) * pow(y, x);
}

DEVICE double twice(double x, double y) { return rate(x, y) + rate(y + 1, x); }

DEVICE double _Complex complex_rate(double _Complex z, double _Complex w) {
  return cpow(z, w) + casin(z) + clog(w) + csqrt(z) + cexp(w);
}

DEVICE double _Complex complex_twice(double _Complex z, double _Complex w) {
  return complex_rate(z, w) + complex_rate(w + 1, z);
}

#ifdef __cplusplus
#include <complex>
typedef std::complex<double> Z;

DEVICE Z class_rate(Z z, Z w) {
  return std::pow(2.0, w) + std::asin(z) + std::log(w) + std::abs(z);
}

DEVICE Z class_twice(Z z, Z w) {
  return class_rate(z, w) + class_rate(w + 1.0, z);
}
#endif

#ifndef __CUDA__
#pragma omp end declare target
#endif
