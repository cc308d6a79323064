/* Reads lines of "NAME X [Y]", makes the calls on the OpenMP device if there is
 * one, and compares them with MPFR. With FINITE it leaves out what -ffast-math
 * gives up. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "dispatch.h"
#include "reference.h"

#define ROW(name, ...) {#name, #name "f", true_##name},
static const struct {
  const char *name, *float_name;
  Reference *reference;
} functions[] = {EACH_UNARY(ROW)
                     EACH_BINARY(ROW){"sincos", "sincosf", true_sin}};

enum { ROOM = 1 << 14 };
static struct {
  int number, digits;
  double x, y, result;
} stored[ROOM];

static int is_judged(double x) {
#ifdef FINITE
  unsigned long long bits;
  memcpy(&bits, &x, 8);
  return (bits >> 52 & 0x7ff) - (1023 - 90) < 90 + 127;
#else
  return (void)x, 1;
#endif
}

int main(void) {
  __typeof__(&stored[0]) calls = stored;
  char line[256], name[32];
  int count = 0, wrong = 0;
  while (count < ROOM && fgets(line, sizeof line, stdin)) {
    double x = 0, y = 1;
    if (sscanf(line, "%31s %la %la", name, &x, &y) < 2)
      continue;
    for (int f = 0; f <= number_sincos; ++f) {
      const int is_float = !strcmp(name, functions[f].float_name);
      if (!is_float && strcmp(name, functions[f].name) != 0)
        continue;
      calls[count].number = f;
      calls[count].digits = is_float ? 24 : 53;
      calls[count].x = is_float ? (double)(float)x : x;
      calls[count++].y = is_float ? (double)(float)y : y;
    }
  }

#ifdef _OPENMP
#pragma omp target teams distribute parallel for map(calls[ : count])
#endif
  for (int i = 0; i < count; ++i)
    calls[i].result =
        dispatch(calls[i].number, calls[i].x, calls[i].y, calls[i].digits);

  for (int i = 0; i < count; ++i) {
    const double x = calls[i].x, y = calls[i].y;
    const double expected = correctly_rounded(
        functions[calls[i].number].reference, x, y, calls[i].digits);
    if (is_judged(x) && is_judged(y) && is_judged(expected) &&
        !is_same(calls[i].result, expected) && wrong++ < 10)
      printf("FAILED %s(%a, %a) to %d digits: %a, not %a\n",
             functions[calls[i].number].name, x, y, calls[i].digits,
             calls[i].result, expected);
  }
  printf("%d calls, %d wrong\n", count, wrong);
  return wrong || !count || count == ROOM;
}
