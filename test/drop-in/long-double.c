// Under OpenMP, long double math on a GPU is an error that names the user's
// line. Kernels compute it in double, and host code keeps it.
// DEFINE: %{refused} = %offmath -O1 -c -o %t --offload-device-only -DON_DEVICE %s 2>&1 | FileCheck %s --implicit-check-not=backtrace
// RUN: not %{omp-nvptx} %{refused}
// RUN: not %{omp-amdgpu} %{refused}
// RUN: not %{omp-amdgpu++} -x c++ %{refused}
// RUN: not %{omp-amdgpu-23++} -x c++ -nogpulib -S -emit-llvm %{refused}
// RUN: not %{omp-amdgpu++} -x c++ -DINDIRECTLY %offmath -O2 -c -o %t --offload-device-only -fno-offload-lto %s 2>&1 | FileCheck %s --check-prefix=LATE
// LATE: error: {{.*}}offmath: long double math
// RUN: %probe %s
// PROBE: omp-host omp-amdgpu -O1
// PROBE: kernels -O1 -DON_DEVICE
// CHECK-DAG: error: {{.*}}long{{.}}double
#ifdef __cplusplus
#include <cmath>
#define sinl std::sin
#endif
#include <math.h>

#define HOST_CHECKS
#include "../Inputs/probe.h"

int host_checks(double one) {
#ifdef __cplusplus
  const auto root = [](long double x) { return std::cbrt(x); };
  NEAR(root(27 * one), 3);
#endif
  long double (*const pointer)(long double) = one > 0 ? expl : logl;
  CHECK(pointer(one) != exp(one) && sinl((long double)one) != sin(one));
  return 0;
}

#ifdef INDIRECTLY
static inline double mixed(double x) { return std::atan2(x, 1.0L); }
static inline double shared(double x) { return mixed(x); }
double on_host(double x) { return shared(x); }
#endif

DEVICE int probe(double one) {
#ifdef INDIRECTLY
  return shared(one) > 1;
#elif defined(ON_DEVICE)
  // CHECK-DAG: long-double.c:[[@LINE+1]]:
  return sinl((long double)one) > 1;
#else
  return one != 1;
#endif
}
