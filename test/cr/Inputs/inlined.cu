// Two callers of a function that is short in source, and long in instructions.
#include <cmath>

static __device__ double rate(double x) {
  return std::exp(x) * std::sin(x) + std::pow(x, x) * std::tanh(x) +
         std::log(x) * std::atan(x) + std::erf(x) * std::tgamma(x);
}

__global__ void kernel(double *x) { x[0] = rate(x[1]) + rate(x[2]); }
