// The builtins that Clang evaluates in constant expressions keep that power,
// and those that it lacks are offmath's.
// DEFINE: %{ir} = %offmath -w -O1 -nogpulib --offload-device-only -S -emit-llvm -o - %s | FileCheck %s
// RUN: %{cuda-22} -DNEW_CLANG %{ir}
// RUN: %{omp-amdgpu-22} -x c -D_GNU_SOURCE -DNEW_CLANG %{ir}
// RUN: %{cuda} %{ir}
#include <math.h>

#ifdef __cplusplus
#define CONSTANT constexpr
#else
#define CONSTANT static const
#endif

CONSTANT double size = __builtin_fmax(__builtin_fabs(-40.0), 1.0);
#ifdef NEW_CLANG
CONSTANT double larger = __builtin_fmaximum_num(1.0, 2.0);
CONSTANT float smaller = __builtin_fminimum_numf(1.0f, 2.0f);
#else
#define larger __builtin_fmaximum_num(1.0, 2.0)
#define smaller __builtin_fminimum_numf(1.0f, 2.0f)
#endif

// CHECK: ret double 4.2
#pragma omp declare target
#ifdef __CUDA__
__attribute__((device, used))
#endif
double
answer(void) {
  return size + larger * smaller;
}
#pragma omp end declare target
