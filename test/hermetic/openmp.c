// In the form of Clang's own header tests: no toolkit and no system header.
// DEFINE: %{host} =
// DEFINE: %{gpu} = nvptx64-nvidia-cuda
// DEFINE: %{flags} = -x c -DOFFMATH_VENDOR
// DEFINE: %{prefix} = NV
// DEFINE: %{cc1} = clang-19 -cc1 -nostdsysteminc -verify -fopenmp -fopenmp-targets=%{gpu} %{flags} \
// DEFINE:   -internal-isystem %root/openmp_wrappers -internal-isystem %S/Inputs/include \
// DEFINE:   -include %root/headers/offmath/prelude.h %s
// DEFINE: %{check} = %{cc1} -triple %{host} -emit-llvm-bc -o %t.bc && \
// DEFINE:   %{cc1} -triple %{gpu} -aux-triple %{host} -fopenmp-is-target-device \
// DEFINE:     -fopenmp-host-ir-file-path %t.bc -emit-llvm -o - | FileCheck %s --check-prefixes=CHECK,%{prefix}

// REDEFINE: %{host} = powerpc64le-unknown-linux-gnu
// RUN: %{check}
// REDEFINE: %{host} = aarch64-unknown-linux-gnu
// REDEFINE: %{flags} = -x c++ -std=c++11 -DOFFMATH_VENDOR
// RUN: %{check}
// REDEFINE: %{host} = x86_64-unknown-linux-gnu
// REDEFINE: %{flags} = -x c++ -std=c++17 -DOFFMATH_VENDOR
// RUN: %{check}

// REDEFINE: %{gpu} = amdgcn-amd-amdhsa
// REDEFINE: %{prefix} = AMD
// RUN: %{check}
// REDEFINE: %{host} = powerpc64le-unknown-linux-gnu
// REDEFINE: %{flags} = -x c
// RUN: %{check}

// REDEFINE: %{host} = aarch64-unknown-linux-gnu
// REDEFINE: %{flags} = -x c -DOFFMATH_PORTABLE
// REDEFINE: %{prefix} = PORTABLE
// RUN: %{check} --implicit-check-not=__ocml_

// expected-no-diagnostics
#include <math.h>
#include <stdlib.h>

void region(double *x, int *n, double _Complex *z, float _Complex *w) {
#pragma omp target is_device_ptr(x, n, z, w)
  {
    // NV: call double @__nv_sqrt(
    // AMD: call double @__ocml_sqrt_f64(
    // PORTABLE: call double @__om_sqrt_quick_f64(
    x[0] = sqrt(x[0]);
    // NV: call double @__nv_pow(
    // AMD: call double @__ocml_pow_f64(
    // PORTABLE: call double @__om_pow_quick_f64(
    x[1] = pow(x[1], x[2]);
    // NV: call double @__nv_modf(
    // AMD: call double @__ocml_modf_f64(
    x[2] = modf(x[2], x + 3);
    // NV: call double @__nv_fabs(
    // AMD: call double @__ocml_fabs_f64(
    x[4] = fabs(x[4]);
    // NV: call {{(noundef )?}}i32 @__nv_abs(
    // AMD: call {{(noundef )?}}i32 @llvm.abs.i32(
    n[0] = abs(n[0]);
    // CHECK-DAG: define weak {{.*}}{ double, double } @__divdc3(
    // CHECK-DAG: define weak {{.*}} @__mulsc3(
    z[0] /= z[1];
    w[0] *= w[1];
  }
}
