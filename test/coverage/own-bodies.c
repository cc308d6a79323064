// Under OpenMP, a program may have defined these for the device itself. C++
// allows no second body, so there it takes a switch.
// RUN: %probe %s
// PROBE: omp-nvptx -O2
// PROBE: omp-nvptx -O2 -xc++ -DOFFMATH_NO_div -DOFFMATH_NO_fegetround
#include <fenv.h>
#include <stdlib.h>

#include "probe.h"

#ifdef __cplusplus
#define AS_DECLARED noexcept
#else
#define AS_DECLARED
#endif

int fegetround(void) AS_DECLARED { return FE_TONEAREST; }
div_t div(int a, int b) AS_DECLARED {
  const div_t result = {a / b, a % b};
  return result;
}

DEVICE int probe(double one) {
  CHECK(fegetround() == FE_TONEAREST && div((int)(7 * one), 2).quot == 3);
  return 0;
}
