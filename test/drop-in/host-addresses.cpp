// Host code hands math functions to algorithms, and gets the right ones.
// RUN: %{omp-host++} %offmath %s %{link-omp-host} -o %t && %t
// RUN: %{cuda} %offmath --offload-host-only %s -o %t && %t
#include <algorithm>
#include <cmath>
#include <complex>

double sinpi(double) { return 42; }

int main() {
  std::complex<double> z[] = {{-4, 0}};
  double size[1];
  std::transform(z, z + 1, z, std::sqrt<double>);
  std::transform(z, z + 1, size, std::abs<double>);
  double (*const own)(double) = sinpi, (*const supplied)(double) = cospi;
  bool right = size[0] == 2 && own(1) == 42 && supplied(1) == -1;
#ifdef __CUDA__
  float x[] = {16};
  std::transform(x, x + 1, x, rsqrtf);
  right = right && x[0] == 0.25f;
#endif
  return !right;
}
