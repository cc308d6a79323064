/* Valid C, C++, CUDA and OpenCL C, which leaves most of the header unused. */
#include <offmath/offmath.h>
#include <offmath/special.h>

#if defined(__OPENCL_C_VERSION__)
#define ENTRY __kernel void use(__global float *x)
#elif defined(__CUDACC__)
#define ENTRY __global__ void use(float *x)
#else
#define ENTRY void use(float *x)
#endif

ENTRY;
ENTRY {
  x[0] = offmath_lgammaf(x[0]) + offmath_sinf(x[1]);
#ifndef OFFMATH_NO_DOUBLE
  x[1] = (float)offmath_log((double)x[2]);
#endif
}
