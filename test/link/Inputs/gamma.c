/* One of many files that call the functions with the largest constants. Under
 * OpenMP too it is a bare kernel, so that it links without the runtime. */
#include <math.h>

#if defined(__CUDA__)
#define KERNEL extern "C" __global__
#elif defined(__NVPTX__)
#define KERNEL __attribute__((nvptx_kernel))
#else
#define KERNEL
#endif

KERNEL void unit_000(double *x) {
#ifdef ONLY_FLOATS
  *x = expf((float)*x);
#else
  *x = tgamma(*x) + lgamma(*x) + erf(*x) + erfc(*x) + sin(*x);
#endif
}
#pragma omp declare target to(unit_000)
