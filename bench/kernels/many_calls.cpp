// For bench/compile-time --calls: five device functions with ten calls each.
#include <cmath>
#include <complex>

#if defined(__CUDA__) || defined(__HIP__)
#define DEVICE __attribute__((device, used))
#else
#define DEVICE
#pragma omp declare target
#endif

#ifndef REAL
#define REAL double
#endif

#define TEN_CALLS(name)                                                        \
  DEVICE void name(REAL *p) {                                                  \
    p[0] = std::exp(p[0]);                                                     \
    p[1] = std::log(p[1]);                                                     \
    p[2] = std::sin(p[2]);                                                     \
    p[3] = std::cos(p[3]);                                                     \
    p[4] = std::sqrt(p[4]);                                                    \
    p[5] = std::tanh(p[5]);                                                    \
    p[6] = std::erf(p[6]);                                                     \
    p[7] = std::atan(p[7]);                                                    \
    p[8] = std::pow(p[8], p[10]);                                              \
    p[9] = std::atan2(p[9], p[11]);                                            \
  }
TEN_CALLS(first)
TEN_CALLS(second)
TEN_CALLS(third)
TEN_CALLS(fourth)
TEN_CALLS(fifth)

#if !defined(__CUDA__) && !defined(__HIP__)
#pragma omp end declare target
#endif

int main(int count, char **) {
#pragma omp target map(count)
  --count;
  return count;
}
