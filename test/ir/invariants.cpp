// These calls leave a loop whole, with their rare paths: the loop is one block,
// its own predecessor, and has none of their arithmetic.
//
// DEFINE: %{check} = %offmath -w -O3 --offload-device-only -S -emit-llvm -o - %s | FileCheck %s
// RUN: %{cuda} %{check}
// RUN: %{cuda-22} %{check}
// RUN: %{omp-nvptx++} %{check}
#include <cmath>
#include <complex>

#ifdef __CUDA__
#define DEVICE extern "C" __attribute__((device))
#else
#define DEVICE extern "C"
#pragma omp declare target
#endif

#define IN_A_LOOP(name, T, ...)                                                \
  DEVICE void name(T *out, T a, T b) {                                         \
    using namespace std;                                                       \
    _Pragma("nounroll") for (int i = 0; i < 100; ++i) out[i] *= __VA_ARGS__;   \
  }

// CHECK-LABEL: @float_powers(
// CHECK: {{^}}[[LOOP:[0-9]+]]: {{.*}}; preds = {{.*}}%[[LOOP]]{{,|$}}
// CHECK-NOT: @llvm.{{fma|nvvm}}
// CHECK: {{^}}}
IN_A_LOOP(float_powers, float, pow(a, b) + pow(b, 3.0f) + pow(a, -1.5f))

// CHECK-LABEL: @lean_floats(
// CHECK: {{^}}[[LOOP:[0-9]+]]: {{.*}}; preds = {{.*}}%[[LOOP]]{{,|$}}
// CHECK-NOT: @llvm.{{fma|nvvm}}
// CHECK: {{^}}}
IN_A_LOOP(lean_floats, float,
          atan2(a, b) + hypot(a, b) + expm1(a) + log10(a) + erf(a) + cosh(a) +
              asinh(a) + acosh(a) + atanh(a))

// CHECK-LABEL: @modulus(
// CHECK: {{^}}[[LOOP:[0-9]+]]: {{.*}}; preds = {{.*}}%[[LOOP]]{{,|$}}
// CHECK-NOT: @llvm.{{fma|nvvm}}
// CHECK: {{^}}}
IN_A_LOOP(modulus, float, abs(complex<float>(a, b)))

// CHECK-LABEL: @doubles(
// CHECK: {{^}}[[LOOP:[0-9]+]]: {{.*}}; preds = {{.*}}%[[LOOP]]{{,|$}}
// CHECK-NOT: @llvm.{{fma|nvvm}}
// CHECK: {{^}}}
IN_A_LOOP(doubles, double, exp(a) + exp2(b) + pow(a, 6) + log1p(a) + asin(a))

#ifndef __CUDA__
#pragma omp end declare target
#endif
