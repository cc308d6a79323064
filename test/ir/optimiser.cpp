// The optimiser folds, hoists and drops our calls, as it does
// arithmetic.
//
// DEFINE: %{ir} = %offmath -O2 --offload-device-only -S -emit-llvm -o - %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not=__om_stand_in
// RUN: %{cuda} %{ir} | %{check} --check-prefixes=CHECK,DEFAULT
// RUN: %{cuda-22} %{ir} | %{check} --check-prefixes=CHECK,DEFAULT
// RUN: %{omp-nvptx++} %{ir} | %{check} --check-prefixes=CHECK,DEFAULT
// RUN: %{cuda} %{ir} -DOFFMATH_PORTABLE | %{check} --check-prefixes=CHECK,PORTABLE
#include <cmath>
#include <complex>

#ifdef __CUDA__
#define DEVICE extern "C" __attribute__((device))
#else
#define DEVICE extern "C"
#pragma omp declare target
#endif

// Each constant is the correctly rounded value, which these calls return.
// CHECK-LABEL: @constants(
// CHECK-NOT: call
// CHECK: store double 0x4005BF0A8B145769
// CHECK-NOT: call
// CHECK: store double 0x40026BB1BBB55516
// CHECK-NOT: call
// CHECK: store double 0x3FEAED548F090CEE
// CHECK-NOT: call
// CHECK: store double 0x3FF6A09E667F3BCD
// CHECK-NOT: call
// CHECK: store double 0x3FF6A09E60000000
// CHECK-NOT: call
// CHECK: store double 2.400000e+01
// CHECK-NEXT: ret void
DEVICE void constants(double *out) {
  out[0] = std::exp(1.0);
  out[1] = std::log(10.0);
  out[2] = std::sin(1.0);
  out[3] = std::pow(2.0, 0.5);
  out[4] = std::sqrt(2.0f);
  out[5] = std::tgamma(5.0);
}

// The lean floats fold wherever libdevice's do.
// CHECK-LABEL: @float_constants(
// CHECK-NOT: call
// CHECK: ret float
DEVICE float float_constants() {
  return std::sin(0.3f) + std::cos(2.0f) + std::log10(2.0f) + std::log1p(2.0f) +
         std::expm1(0.7f) + std::pow(1.7f, 0.3f) + std::hypot(1.0f, 2.0f);
}

// CHECK-LABEL: @remainders(
// CHECK-NEXT: ret double 7.500000e-01
DEVICE double remainders() {
  return std::fmod(7.25f, 3.0f) + std::remainder(5.5, 3.0);
}

// CHECK-LABEL: @unused(
// CHECK-NEXT: ret void
DEVICE void unused(double x) {
  (void)std::exp(x);
  (void)std::pow(x, x);
  (void)std::sin(x);
  (void)std::log(x);
}

// No fused operation comes after the first phi, which opens the loop.
// CHECK-LABEL: @invariant(
// CHECK: @llvm.fma.f64
// CHECK: phi i{{32|64}}
// CHECK-NOT: @llvm.fma.f64
// CHECK: {{^}}}
DEVICE void invariant(double *out, double a) {
#pragma nounroll
  for (int i = 0; i < 100; ++i)
    out[i] = std::exp(a) + std::log(a) + std::sin(a) + std::pow(a, a);
}

// CHECK-LABEL: @invariant_angle(
// CHECK: @llvm.fma.f64
// CHECK: phi i{{32|64}}
// CHECK-NOT: @llvm.fma.f64
// CHECK: {{^}}}
DEVICE void invariant_angle(double *out, double re, double im) {
#pragma nounroll
  for (int i = 0; i < 100; ++i)
    out[i] = std::arg(std::complex<double>(re, im));
}

// CHECK-LABEL: @invariant_quotient(
// CHECK: @llvm.nvvm.rcp.approx
// CHECK: phi i{{32|64}}
// CHECK-NOT: rcp.approx
// CHECK: {{^}}}
DEVICE void invariant_quotient(double _Complex *out, double _Complex z,
                               double _Complex w) {
#pragma nounroll
  for (int i = 0; i < 100; ++i)
    out[i] = z / w;
}

// A known factor of 1 must not turn our multiply-add into a plain sum, which
// could be fused with this product.
// CHECK-LABEL: @unit_factor(
// CHECK-NOT: {{fadd|fsub}}
// CHECK: {{^}}}
DEVICE double _Complex unit_factor(double x, double y) {
  return __builtin_complex(x * y, y * y) / __builtin_complex(1.0, -1.0);
}

// CHECK-LABEL: @square(
// DEFAULT-NEXT: @llvm.nvvm.mul.rn.d(double %0, double %0)
// DEFAULT-NEXT: ret double
// PORTABLE: log_table
DEVICE double square(double x) { return std::pow(x, 2.0); }

// CHECK-LABEL: @small_exponents(
// DEFAULT-NOT: log_table
// CHECK: {{^}}}
DEVICE double small_exponents(double x) {
  return std::pow(x, 6) + std::pow(x, -1.5) + std::pow(x, 0.5);
}

// CHECK-LABEL: @known_base(
// CHECK-NOT: log_table
// CHECK: {{^}}}
DEVICE double known_base(double x) {
  return std::pow(10.0, x) + std::pow(3.0, x);
}

#ifndef __CUDA__
#pragma omp end declare target
#endif
