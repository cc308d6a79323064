/* pow with each exponent that has a shortcut where the compiler knows it. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <offmath/cr.h>

#include "functions.h"
#include "reference.h"

static int is_wrong(double result, double x, double y, int digits) {
  const int wrong = !is_same(result, correctly_rounded(true_pow, x, y, digits));
  if (wrong)
    printf("FAILED pow(%a, %a) to %d digits: %a\n", x, y, digits, result);
  return wrong;
}

#define IS_WRONG(y)                                                            \
  (is_wrong(offmath_cr_pow(x, y), x, y, 53) |                                  \
   is_wrong(offmath_cr_powf((float)x, y), (float)x, y, 24))

int main(void) {
  static const volatile double sizes[] = {
      0,    0x3p-1074, 0x3p-538, 0x3p-149, 0x3p-75,  0.7, 1,
      4097, 134217727, 0x3p126,  0x3p1022, INFINITY, NAN};
  int wrong = 0;
  for (size_t i = 0; i < 2 * sizeof sizes / sizeof *sizes; ++i) {
    const double x = i % 2 ? -sizes[i / 2] : sizes[i / 2];
    wrong |=
        IS_WRONG(0) | IS_WRONG(1) | IS_WRONG(2) | IS_WRONG(-1) | IS_WRONG(0.5);
  }
  return wrong;
}
