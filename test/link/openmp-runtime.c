// A math call does not keep OpenMP's optimiser from simplifying a kernel.
//
// DEFINE: %{link} = %{omp-nvptx} %offmath -O3 %s -o %t %{link-omp-nvptx}
//
// The runtime keeps no more state in shared memory than it does with no call.
// RUN: %{link} -v 2>&1 | grep 'nvlink.*smem' > %t.sizes
// RUN: %{link} -v '-DCALLS=exp(x)*log(x)*sinf(x)*pow(x,x)' 2>&1 | grep 'nvlink.*smem' >> %t.sizes
// RUN: FileCheck %s --check-prefix=STATE < %t.sizes
// STATE: , [[BYTES:[0-9]+]] bytes smem
// STATE-NEXT: , [[BYTES]] bytes smem
//
// All threads run the serial part, even where a call writes through a pointer.
// DEFINE: %{serial} = %{link} -Rpass=openmp-opt -DSERIAL_PART \
// DEFINE:   '-DCALLS=(sincos(x,&s,&c),s*c)*remquo(x,3,&k)*frexp(x,&k)*jn(k,x)'
// RUN: %{serial} 2>&1 | FileCheck %s --check-prefix=SERIAL
// RUN: %{serial} -DOFFMATH_VENDOR 2>&1 | FileCheck %s --check-prefix=SERIAL
// SERIAL: Transformed generic-mode kernel to SPMD-mode
#define _GNU_SOURCE
#include <math.h>

#ifndef CALLS
#define CALLS x
#endif

static double calls(double x) {
  __attribute__((unused)) double s, c;
  __attribute__((unused)) int k;
  return CALLS;
}

int main(int n, char **words) {
  (void)words;
  double sum = 0;
#ifdef SERIAL_PART
#pragma omp target teams distribute map(sum)
  for (int i = 0; i < n; ++i) {
    const double shared = calls(i);
#pragma omp parallel for
    for (int j = 0; j < n; ++j) {
#pragma omp atomic
      sum += shared * calls(j);
    }
  }
#else
#pragma omp target teams distribute parallel for reduction(+ : sum)
  for (int i = 0; i < n; ++i)
    sum += calls(i);
#endif
  return sum > 0;
}
