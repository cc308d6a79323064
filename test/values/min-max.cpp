// Outside kernels, min and max take any two numbers, and work in their common
// type.
// RUN: %probe %s
// PROBE: cuda hip omp-nvptx -O1 -std=c++17
#include <stdio.h> // First, for the macros of the C library.

#include <math.h>
#include <type_traits>

#define HOST_CHECKS
#include "probe.h"

#if defined(GPU) || defined(__NVPTX__)
enum Level { kLow, kHigh };

template <class A, class B> static bool orders(double one) {
  const A low = static_cast<A>(one - 1);
  const B high = static_cast<B>(one);
  using Common = decltype(+low + +high);
  static_assert(std::is_same_v<decltype(min(low, high)), Common>);
  static_assert(std::is_same_v<decltype(max(low, high)), Common>);
  return min(low, high) == 0 && max(low, high) == 1;
}

template <class... T> struct Types {
  template <class A> static bool after(double one) {
    return (orders<A, T>(one) && ...);
  }
  static bool in_every_pair(double one) { return (after<T>(one) && ...); }
};

static int checks(double one) {
  CHECK(
      Types<char, unsigned short, int, unsigned, long, unsigned long, long long,
            unsigned long long, float, double>::in_every_pair(one));
  CHECK(max(kHigh, 0.5f) == 1 && min(NAN, one) == 1 && max(one, NAN) == 1);
  return 0;
}
#else
static int checks(double) { return 0; }
#endif

int host_checks(double one) { return checks(one); }

DEVICE int probe(double one) {
#ifdef GPU
  CHECK(min(one, 2.0) == 1 && max(static_cast<float>(one), NAN) == 1);
  return 0;
#else
  return checks(one);
#endif
}
