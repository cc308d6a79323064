// Every correctly rounded function in one CUDA or HIP kernel.
#include <math.h>

#define SIDE __attribute__((device))
#include "dispatch.h"

__attribute__((global)) void kernel(double *x, int number, int digits) {
  x[0] = dispatch(number, x[0], x[1], digits);
}
