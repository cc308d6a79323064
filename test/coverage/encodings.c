// The group ENCODINGS of functions.def, and the directed roundings, against the
// C library and the CPU's own rounding modes, bit for bit.
// DEFINE: %{check} = -O2 -frounding-math -Wall -Werror -I %root/headers %s -lm -o %t && %t
// RUN: clang-19 -march=native -ffp-contract=fast %{check}
// RUN: clang-19 -fsanitize=undefined -fno-sanitize-recover=all -DROUNDS=50000 %{check}
#define _GNU_SOURCE
#include <offmath/offmath.h>
#include <offmath/real/directed.h>

#include <fenv.h>
#include <math.h>
#include <stdio.h>

#include "Inputs/operands.h"

#ifndef ROUNDS
#define ROUNDS 1000000
#endif

static int failures;

static void expect(int same, const char *what, double a, double b, double c) {
  if (!same && failures++ < 20)
    printf("%s differs at (%a, %a, %a)\n", what, a, b, c);
}

static int same_number(double x, double y) {
  return bits_of_double(x) == bits_of_double(y) || (isnan(x) && isnan(y));
}

#define SAME_NUMBER(ours, theirs)                                              \
  expect(same_number(ours, theirs), #ours, a, b, c)
#define SAME_INTEGER(ours, theirs) expect((ours) == (theirs), #ours, a, b, c)

static void narrowing(double a, double b, double c) {
  SAME_NUMBER(offmath_fadd(a, b), fadd(a, b));
  SAME_NUMBER(offmath_fsub(a, b), fsub(a, b));
  SAME_NUMBER(offmath_fmul(a, b), fmul(a, b));
  SAME_NUMBER(offmath_fdiv(a, b), fdiv(a, b));
  SAME_NUMBER(offmath_ffma(a, b, c), ffma(a, b, c));
  SAME_NUMBER(offmath_fsqrt(a), fsqrt(a));
}

// Operands whose double result is, or is next to, a tie between two floats.
static void narrowing_at_a_tie(float low, double b, double c) {
  const double tie = ((double)low + nextupf(low)) / 2;
  narrowing(tie, b, c);
  narrowing(tie - b, b, c);
  narrowing(tie / b, b, c);
  narrowing(tie * b, b, c);
  narrowing(nextup(tie * tie), b, c);
  narrowing(b, c, tie);
  narrowing(b, c, tie - b * c);
}

// glibc's integer result is no more than the nearest end of the range.
#define SAME_FROMFP(name)                                                      \
  do {                                                                         \
    feclearexcept(FE_INVALID);                                                 \
    const double whole = name(a, direction, width);                            \
    const int fits = !fetestexcept(FE_INVALID) && !isnan(whole);               \
    const double ours = offmath_##name(a, direction, width);                   \
    expect(fits ? ours == whole : isnan(ours), #name, a, direction, width);    \
  } while (0)

#define SAME_DIRECTED(real, operation, width, theirs, ...)                     \
  do {                                                                         \
    fesetround(modes[way + 1]);                                                \
    const volatile real want = theirs;                                         \
    fesetround(FE_TONEAREST);                                                  \
    SAME_NUMBER(__om_directed_##operation##_f##width(way, __VA_ARGS__), want); \
  } while (0)

#define DEFINE_CHECKS(real, f, bits)                                           \
  static void encodings##f(real a, real b, real c, Word n) {                   \
    real ours, theirs;                                                         \
    SAME_INTEGER(offmath_totalorder##f(&a, &b), !!totalorder##f(&a, &b));      \
    SAME_INTEGER(offmath_totalordermag##f(&a, &b),                             \
                 !!totalordermag##f(&a, &b));                                  \
    SAME_NUMBER(offmath_getpayload##f(&a), getpayload##f(&a));                 \
    SAME_INTEGER(offmath_canonicalize##f(&ours, &a),                           \
                 canonicalize##f(&theirs, &a));                                \
    SAME_INTEGER(bits_of_##real(ours), bits_of_##real(theirs));                \
    SAME_INTEGER(offmath_setpayload##f(&ours, a),                              \
                 !!setpayload##f(&theirs, a));                                 \
    SAME_INTEGER(bits_of_##real(ours), bits_of_##real(theirs));                \
    SAME_INTEGER(offmath_setpayloadsig##f(&ours, a),                           \
                 !!setpayloadsig##f(&theirs, a));                              \
    SAME_INTEGER(bits_of_##real(ours), bits_of_##real(theirs));                \
    const int direction = n % 5;                                               \
    const unsigned width = (n >> 8) % (n & 128 ? 65 : 6);                      \
    SAME_FROMFP(fromfp##f);                                                    \
    SAME_FROMFP(ufromfp##f);                                                   \
    SAME_FROMFP(fromfpx##f);                                                   \
    SAME_FROMFP(ufromfpx##f);                                                  \
  }                                                                            \
  static void directed##f(volatile real a, volatile real b, volatile real c,   \
                          int way) {                                           \
    const int modes[] = {FE_DOWNWARD, FE_TOWARDZERO, FE_UPWARD};               \
    SAME_DIRECTED(real, add, bits, a + b, a, b);                               \
    SAME_DIRECTED(real, sub, bits, a - b, a, b);                               \
    SAME_DIRECTED(real, mul, bits, (a * b), a, b);                             \
    SAME_DIRECTED(real, div, bits, a / b, a, b);                               \
    SAME_DIRECTED(real, recip, bits, 1 / a, a);                                \
    SAME_DIRECTED(real, sqrt, bits, sqrt##f(a), a);                            \
    SAME_DIRECTED(real, fma, bits, fma##f(a, b, c), a, b, c);                  \
  }                                                                            \
  static void check##f(Word seed) {                                            \
    const real a = draw_##real(seed), b = draw_##real(seed + 1),               \
               c = draw_##real(seed + 2);                                      \
    encodings##f(a, seed % 5 ? b : -a, c, scramble(~seed));                    \
    directed##f(a, b, seed % 4 ? c : -a * b, (int)(scramble(~seed) % 3) - 1);  \
  }
DEFINE_CHECKS(double, , 64)
DEFINE_CHECKS(float, f, 32)

int main(void) {
  for (Word seed = 0; seed < 3 * (Word)ROUNDS; seed += 3) {
    check(seed);
    checkf(seed);
    narrowing(draw_double(seed), draw_double(seed + 1), draw_double(seed + 2));
    if (seed % 4 == 0)
      narrowing_at_a_tie(draw_float(seed), draw_double(seed + 1),
                         draw_double(seed + 2));
  }
  // C23 takes widths that glibc's integers cannot.
  expect(offmath_fromfp(-0x1p100, 0, 101) == -0x1p100 &&
             isnan(offmath_fromfp(0x1p100, 0, 101)) &&
             offmath_ufromfpf(0x1p127f, 0, ~0U) == 0x1p127f &&
             isnan(offmath_fromfp(INFINITY, 0, ~0U)),
         "a wide fromfp", 0, 0, 0);
  return failures != 0;
}
