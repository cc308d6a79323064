/* Calls whose arguments the compiler knows, in CUDA or in OpenMP. With
 * EXPECTED, a program that prints FileCheck's lines for them, from MPFR. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <math.h>

#include "functions.h"

#define ARGUMENT(name) (number_##name == number_acosh ? 1.7 : 0.7)
#define NUMBER(name, ...) number_##name,
enum { EACH_UNARY(NUMBER) EACH_BINARY(NUMBER) };

#ifdef EXPECTED
#include <stdio.h>
#include <string.h>

#include "reference.h"

static void expect(double y) {
  unsigned long long bits;
  memcpy(&bits, &y, sizeof bits);
  printf("CHECK: store volatile double 0x%016llX\n", bits);
}

#define EXPECT(name, ...)                                                      \
  expect(correctly_rounded(true_##name, ARGUMENT(name), 1.3, 53));             \
  expect(correctly_rounded(true_##name, (float)ARGUMENT(name), 1.3f, 24));

int main(void){EACH_UNARY(EXPECT) EACH_BINARY(EXPECT)}
#else

#ifdef __CUDA__
#define KERNEL extern "C" __attribute__((global)) void
#else
#define KERNEL void
#endif

#define UNARY(name, ...)                                                       \
  *out++ = name(ARGUMENT(name));                                               \
  *out++ = name##f((float)ARGUMENT(name));
#define BINARY(name, ...)                                                      \
  *out++ = name(ARGUMENT(name), 1.3);                                          \
  *out++ = name##f((float)ARGUMENT(name), 1.3f);

KERNEL constants(volatile double *out){EACH_UNARY(UNARY) EACH_BINARY(BINARY)}

KERNEL exponents(double *x, float *y) {
  x[0] = pow(x[0], 2) + pow(x[1], 0.5) + pow(x[2], -1.0);
  y[0] = powf(y[0], 2) + powf(y[1], 0.5f) + powf(y[2], -1);
}

#ifdef _OPENMP
#pragma omp declare target to(constants, exponents)
#endif
#endif
