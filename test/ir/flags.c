// Flags that ask for cheap arithmetic get it.
// DEFINE: %{ir} = %offmath -w -O0 -nogpulib --offload-device-only -S -emit-llvm -o - %s
// RUN: %{cuda} %{ir} -fgpu-approx-transcendentals | FileCheck %s --check-prefixes=NV,FULL,EXACT
// RUN: %{hip} %{ir} -fgpu-approx-transcendentals -fcx-limited-range | FileCheck %s --check-prefixes=AMD,BASIC
// RUN: %{omp-nvptx} %{ir} -ffast-math | FileCheck %s --check-prefixes=BASIC,ESTIMATE
// RUN: %{cuda} %{ir} -ffast-math | FileCheck %s --check-prefixes=NV,ESTIMATE
// RUN: %{cuda} %{ir} -ffast-math -DOFFMATH_PORTABLE | FileCheck %s --check-prefixes=EXACT
// RUN: %{omp-amdgpu} %{ir} -fcomplex-arithmetic=basic | FileCheck %s --check-prefixes=BASIC
// RUN: %{omp-host} %{ir} | FileCheck %s --check-prefixes=FULL
#include <math.h>

#if defined(__CUDA__) || defined(__HIP__)
#define DEVICE extern "C" __attribute__((device))
#else
#define DEVICE
#pragma omp declare target
#endif

// NV: call {{.*}}@__nv_fast_sinf(
// NV: call {{.*}}@__nv_fast_logf(
// AMD: call {{.*}}@__ocml_native_sin_f32(
// AMD: call {{.*}}@__ocml_native_log_f32(
DEVICE float approximate(float x) { return sinf(x) + logf(x); }

// ESTIMATE: call {{.*}}@__nv_sqrtf(
// EXACT: call {{.*}}__om_sqrt_quick_f32
DEVICE float root(float x) { return sqrtf(x); }

// FULL: define {{.*}}@__divdc3(
// BASIC-NOT: {{__divdc3|__muldc3|cdiv|cmul}}
DEVICE double _Complex arithmetic(double _Complex z, double _Complex w) {
  return z * w / w;
}

#if !defined(__CUDA__) && !defined(__HIP__)
#pragma omp end declare target
#endif
