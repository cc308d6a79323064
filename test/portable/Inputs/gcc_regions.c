/* In a region of GCC's, the functions that have no digest give the host's bits,
 * and the caller's product is rounded before offmath adds to it. */
#include <offmath/cr.h>
#include <offmath/offmath.h>
#include <stdio.h>

#define BOTH_SIDES __attribute__((always_inline))
#include "../../coverage/Inputs/operands.h"

#ifdef _OPENACC
#include <openacc.h>
#define ON_DEVICE acc_on_device(acc_device_not_host)
#else
#include <omp.h>
#define ON_DEVICE !omp_is_initial_device()
#endif

enum { COUNT = 20000 };

static inline BOTH_SIDES Word digest(Word seed) {
  const double a = draw_double(seed), b = draw_double(seed + 1);
  const double c = draw_double(seed + 2);
  double signaling;
  offmath_setpayloadsig(&signaling, (double)seed + 1);
  const double results[] = {
      offmath_fdim(a * b, c),     offmath_fdimf((float)a * (float)b, (float)c),
      offmath_ffma(a, b, c),      offmath_fdiv(a, b),
      offmath_fromfp(a, 3, 40),   offmath_getpayload(&signaling),
      offmath_totalorder(&a, &b), offmath_cr_pow(a, b),
      offmath_cr_sin(a),          offmath_cr_expf((float)a)};
  Word hash = 0;
  for (unsigned k = 0; k < sizeof results / sizeof *results; ++k)
    hash = scramble(
        hash ^ (results[k] == results[k] ? bits_of_double(results[k]) : 1));
  return hash;
}

int main(void) {
  static Word got[COUNT];
  int on_device = 0, wrong = 0;
#pragma omp target teams distribute parallel for map(from : got)               \
    reduction(+ : on_device)
#pragma acc parallel loop copyout(got) reduction(+ : on_device)
  for (int i = 0; i < COUNT; ++i) {
    got[i] = digest(3 * i);
    on_device += ON_DEVICE;
  }
  for (int i = 0; i < COUNT; ++i)
    wrong += got[i] != digest(3 * i);
  printf("%d on the device, %d wrong\n", on_device, wrong);
  return on_device != COUNT || wrong != 0;
}
