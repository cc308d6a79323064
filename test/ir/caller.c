// Our calls do not make a user's function too large to inline.
//
// RUN: %{omp-nvptx} %offmath -O2 --offload-device-only -S -emit-llvm -o - %s | FileCheck %s
// RUN: %{cuda} %offmath -O2 --offload-device-only -S -emit-llvm -o - %s | FileCheck %s
//
// CHECK: define {{.*}}twice
// CHECK-NOT: call {{.*}}rate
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

#ifndef __CUDA__
#pragma omp end declare target
#endif
