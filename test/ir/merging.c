// Calls share their common work. The back end does the last of this, so the
// test reads PTX.
//
// DEFINE: %{check} = %offmath -w -O3 --offload-device-only -S -o - %s | FileCheck %s
// RUN: %{cuda} %{check}
// RUN: %{cuda-22} %{check} --check-prefixes=CHECK,FAR
// RUN: %{omp-nvptx} %{check}
#include <math.h>

#ifdef __CUDA__
#define DEVICE extern "C" __attribute__((device))
#else
#define DEVICE
#pragma omp declare target
#endif

// CHECK-LABEL: Begin function equal_calls
// CHECK: {{[[:space:]]st\.[bf]64}}
// CHECK-NOT: fma.rn.f64
// CHECK: End function
DEVICE void equal_calls(double *out, double x) {
  out[0] = exp(x);
  out[1] = exp(x);
}

// These have branches, and rare paths that are calls.
// CHECK-LABEL: Begin function equal_branches
// CHECK: {{[[:space:]]st\.[bf]64}}
// CHECK-NOT: {{bra|fma|call}}
// CHECK: ret;
DEVICE void equal_branches(double *out, double x) {
  out[0] = erf(x) * tgamma(x) * pow(x, x);
  out[1] = erf(x) + tgamma(x) + pow(x, x);
}

// No test of the range is repeated after the loop.
// FAR-LABEL: Begin function far_apart
// FAR: st.volatile{{.*}}, 77
// FAR-NOT: bra
// FAR: ret;
DEVICE double far_apart(volatile int *go, double x) {
  const double first = pow(x, 0.7);
  while (*go)
    *go = first > 2;
  *go = 77;
  return pow(x, 0.7);
}

// The second polynomial may come after the store, but not a second reduction.
// CHECK-LABEL: Begin function one_angle
// CHECK: fma.rn.f64 {{.*}}0d4338000000000000
// CHECK-NOT: fma.rn.f64 {{.*}}0d4338000000000000
// CHECK: End function
DEVICE void one_angle(double *out, double x) {
  out[0] = sin(x);
  out[1] = cos(x);
}

// CHECK-LABEL: Begin function one_float_angle
// CHECK: fma.rn.f32 {{.*}}0f4B400000
// CHECK-NOT: fma.rn.f32 {{.*}}0f4B400000
// CHECK: End function
DEVICE float one_float_angle(float x) { return sinf(x) * cosf(x); }

// The logarithm's table is read once.
// CHECK-LABEL: Begin function one_base
// CHECK: ld.global
// CHECK-NOT: ld.global
// CHECK: End function
DEVICE double one_base(double x, double a, double b) {
  return pow(x, a) + pow(x, b);
}

// FAR-LABEL: Begin function one_base_far_apart
// FAR-COUNT-3: ld.global
// FAR-NOT: ld.global
// FAR: End function
DEVICE void one_base_far_apart(float *out, float x) {
#pragma unroll
  for (int k = 0; k < 41; ++k)
    out[k] = k % 20 ? expf(x * k) : powf(x, 0.3f + k);
}

#ifndef __CUDA__
#pragma omp end declare target
#endif
