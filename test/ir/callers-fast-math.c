// A call leaves the caller's own arithmetic as fast as its flags ask.
//
// DEFINE: %{check} = %offmath -w -O2 -ffast-math --offload-device-only -S -o - %s | FileCheck %s
// RUN: %{cuda} %{check}
// RUN: %{cuda-22} %{check}
// RUN: %{omp-nvptx} %{check}
#include <math.h>

#ifdef __CUDA__
#define DEVICE extern "C" __attribute__((device))
#else
#define DEVICE
#pragma omp declare target
#endif

// CHECK-LABEL: Begin function quotient
// CHECK: div.approx
// CHECK: End function
DEVICE float quotient(double *p, float x, float y) {
  p[0] = exp(p[0]) + pow(p[1], p[2]);
  return coshf(x) / y;
}

#ifndef __CUDA__
#pragma omp end declare target
#endif
