// A name goes back to libdevice by its own switch, and on a card with slow
// doubles where ours takes more operations on them.
//
// DEFINE: %{ir} = %offmath -w -O0 -nogpulib --offload-device-only -S -emit-llvm -o - %s
// DEFINE: %{geforce} = --no-offload-arch=all --offload-arch=sm_89
// DEFINE: %{hopper} = --no-offload-arch=all --offload-arch=sm_90
// DEFINE: %{check} = FileCheck %s --implicit-check-not='call {{.*}}@__nv_'
// RUN: %{cuda} %{ir} %{hopper} -DOFFMATH_VENDOR_sqrtf | %{check} --check-prefix=ONE
// RUN: %{cuda} %{ir} %{geforce} | %{check} --check-prefix=SLOW
// RUN: %{cuda} %{ir} %{geforce} -DOFFMATH_VENDOR_sqrtf -DOFFMATH_PORTABLE | %{check} --check-prefix=NONE
//
// ONE: call {{.*}}@__nv_sqrtf(
// SLOW: call {{.*}}@__nv_sin(
// NONE: define {{.*}}__om_sin_f64
#include <math.h>

__device__ double calls(double x, float y) {
  return sin(x) + log(x) + sqrtf(y);
}
