/* One of many files that call the functions with the largest constants. */
#include <math.h>

#ifdef __CUDA__
extern "C" __global__ void unit_000(double *x) {
#else
void unit_000(double *x) {
#pragma omp target map(x[ : 1])
#endif
#ifdef ONLY_FLOATS
  *x = expf((float)*x);
#else
  *x = tgamma(*x) + lgamma(*x) + erf(*x) + erfc(*x) + sin(*x);
#endif
}
