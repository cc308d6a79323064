// A C++ program's own functions and types keep their meaning.
// RUN: %probe %s
// PROBE: all -O1 -std=c++17
#include <algorithm>
#include <cmath>
#include <complex>

#define HOST_CHECKS
#include "probe.h"

using namespace std;

// As a newer C library would.
extern "C" double cospi(double) noexcept;

BOTH_SIDES double rsqrt(double v) { return -v; }
BOTH_SIDES float normcdf(float v) { return 42 * v; }
template <class T> BOTH_SIDES T pown(T v, int n) { return v + n; }
struct erfinv {
  int value;
};

namespace mine {
BOTH_SIDES double tgamma(double v) { return -v; }
} // namespace mine

struct Dual {
  double value;
};
BOTH_SIDES Dual sinpi(Dual v) { return {sinpi(v.value)}; }
BOTH_SIDES Dual exp(Dual v) { return {exp(v.value)}; }

// The usual way to constrain a template must not collide with one of ours.
template <class T, class = enable_if_t<is_same_v<T, Dual>>>
DEVICE double cbrt(T v) {
  return -v.value;
}

#ifdef GPU
// What kernels add for themselves, since the vendors lack it.
__device__ float gamma(float v) { return 2 * v; }
__device__ double nextup(double v) { return v + 1; }
#endif

static BOTH_SIDES int either_side(double one) {
  const struct erfinv record = {3};
  CHECK(rsqrt(4 * one) == -4 && rsqrt(static_cast<int>(one)) == -1);
  CHECK(normcdf(one) == 42 && pown(2 * one, 3) == 5 && record.value == 3);
  CHECK(mine::tgamma(one) == -1 && max(one, 2.0) == 2);
  NEAR(sinpi(Dual{one / 2}).value, 1);
  NEAR(exp(Dual{one}).value, 2.718281828459045);
  NEAR(tgamma(5 * one), 24);
  NEAR(abs(complex<double>(3 * one, 4)) + abs(-1) + sqrt(4), 8);
  return 0;
}

int host_checks(double one) {
  const auto library_function = nextdown;
  CHECK(library_function(one) < 1);
  return either_side(one);
}

DEVICE int probe(double one) {
#ifdef GPU
  CHECK(gamma(one) == 2 && nextup(one) == 2);
#endif
  CHECK(cbrt(Dual{one}) == -1);
  return either_side(one);
}
