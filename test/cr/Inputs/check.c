/* Compares the correctly rounded functions with MPFR, and each of their paths
 * with its stated bound.
 *
 *   check SAMPLES [NAME...]   special, exact and seeded random arguments
 *   check -                   lines of "NAME X [Y]" on the standard input
 *   check hard                prints lines that the fast paths leave open
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "functions.h"
#include "reference.h"

/* Every slow path ends in __om_big_round, so its last call shows all digits. */
#include <offmath/cr/big.h>
static __om_big last_big;
static int big_was_rounded;
static double watch_rounding(const __om_big *a, int digits) {
  last_big = *a;
  big_was_rounded = 1;
  return __om_big_round(a, digits);
}
#define __om_big_round watch_rounding
#include <offmath/cr.h>

/* What each path says of one input. */
typedef struct {
  double result, slow;
  __om_cr_estimate estimate;
  __om_cr_rough rough;
} Answers;

#define DEFINE_CALL(name, ...)                                                 \
  static int settles_##name(double x, double y, int digits) {                  \
    (void)y;                                                                   \
    return digits == 53 ? __om_cr_is_settled(                                  \
                              __om_cr_##name##_estimate(ARGUMENTS(double)))    \
                        : __om_cr_rough_is_settled(                            \
                              __om_cr_##name##_rough(ARGUMENTS(float)));       \
  }                                                                            \
  static void call_##name(Answers *a, double x, double y, int digits) {        \
    (void)y;                                                                   \
    if (digits == 53) {                                                        \
      a->result = offmath_cr_##name(ARGUMENTS(double));                        \
      a->estimate = __om_cr_##name##_estimate(ARGUMENTS(double));              \
    } else {                                                                   \
      a->result = offmath_cr_##name##f(ARGUMENTS(float));                      \
      a->rough = __om_cr_##name##_rough(ARGUMENTS(float));                     \
    }                                                                          \
    big_was_rounded = 0;                                                       \
    a->slow = __om_cr_##name##_slow(ARGUMENTS(double), digits);                \
  }
#define ARGUMENTS(type) (type) x
EACH_UNARY(DEFINE_CALL)
#undef ARGUMENTS
#define ARGUMENTS(type) (type) x, (type)y
EACH_BINARY(DEFINE_CALL)

typedef struct {
  const char *name;
  void (*call)(Answers *, double, double, int);
  int (*settles)(double, double, int);
  Reference *reference;
  int arity;
  double range[4];
} Function;

#define UNARY(name, _, ...)                                                    \
  {#name, call_##name, settles_##name, true_##name, 1, {__VA_ARGS__}},
#define BINARY(name, _, ...)                                                   \
  {#name, call_##name, settles_##name, true_##name, 2, {__VA_ARGS__}},
static const Function functions[] = {EACH_UNARY(UNARY) EACH_BINARY(BINARY)};
#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

typedef struct {
  long calls, failures;
  /* The largest share of its bound that a fast path used. */
  double estimate_share, rough_share;
  /* The binary logarithm of the slow path's largest relative error. */
  long slow_error;
  /* The same of the least distance from halfway, other than none. */
  long hardest;
} Record;
static Record records[COUNT(functions)];

/* The slow path is least exact where lgamma cancels. */
#define SLOW_LIMIT (-172)

static void fail(int f, const char *what, double x, double y, int digits) {
  if (records[f].failures++ < 5)
    printf("FAILED %s%s(%a, %a): %s\n", functions[f].name,
           digits == 24 ? "f" : "", x, y, what);
}

static double estimate_share(__om_cr_estimate e, mpfr_srcptr truth) {
  MPFR_DECL_INIT(miss, 1200);
  const int power = (int)(e.__step << 1) >> 21;
  const int negative = (e.__step - ((unsigned)power << 20)) >> 31;
  int scale = power;
  mpfr_setsign(miss, truth, mpfr_signbit(truth) != negative, MPFR_RNDN);
  /* The step has 11 bits for the power, and wraps around into the sign. */
  if (mpfr_regular_p(miss) && e.__value.__hi != 0 &&
      labs(mpfr_get_exp(miss) - ilogb(e.__value.__hi) - power) > 1500) {
    scale += power < 0 ? 2048 : -2048;
    mpfr_neg(miss, miss, MPFR_RNDN);
  }
  /* A subnormal result has had the least normal number added. */
  if (scale < -960 && ilogb(e.__value.__hi) + scale == -1023 &&
      fabs(mpfr_get_d(miss, MPFR_RNDZ)) < 0x1p-1022) {
    mpfr_add_d(miss, miss, 0x1p-1022, MPFR_RNDN);
    ++scale;
  }
  mpfr_mul_2si(miss, miss, -scale, MPFR_RNDN);
  mpfr_sub_d(miss, miss, e.__value.__hi, MPFR_RNDN);
  mpfr_sub_d(miss, miss, e.__value.__lo, MPFR_RNDN);
  const double error = fabs(mpfr_get_d(miss, MPFR_RNDN));
  const double bound = __om_cr_bound(e);
  /* Where the result is the argument, or is saturated, only the rounding is
   * claimed. */
  const double size = fabs(e.__value.__hi + e.__value.__lo);
  if (bound < 0x1p-1000 || ((size == 1 || size == 2) && error < 0x1p-54))
    return 0;
  return (error + 0x1p-53 * fabs(e.__value.__lo)) / bound;
}

static double rough_share(double value, mpfr_srcptr truth) {
  const double y = mpfr_get_d(truth, MPFR_RNDN);
  return value == y || fabsf((float)y) == 1 ? 0 : fabs(value / y - 1) / 0x1p-37;
}

static long slow_error(mpfr_srcptr truth) {
  MPFR_DECL_INIT(miss, 400);
  const __om_u256 w = last_big.__digits;
  const unsigned long words[] = {w.__w3, w.__w2, w.__w1, w.__w0};
  mpfr_set_ui(miss, 0, MPFR_RNDN);
  for (int i = 0; i < 4; ++i) {
    mpfr_mul_2si(miss, miss, 64, MPFR_RNDN);
    mpfr_add_ui(miss, miss, words[i], MPFR_RNDN);
  }
  mpfr_mul_2si(miss, miss, last_big.__exponent - 256, MPFR_RNDN);
  mpfr_setsign(miss, miss, last_big.__negative, MPFR_RNDN);
  mpfr_sub(miss, miss, truth, MPFR_RNDN);
  return mpfr_zero_p(miss) ? -256
                           : mpfr_get_exp(miss) - mpfr_get_exp(truth) + 1;
}

static long distance_from_halfway(mpfr_srcptr truth, int digits) {
  MPFR_DECL_INIT(rest, 400);
  const long least = digits == 53 ? -1021 : -125,
             exponent = mpfr_get_exp(truth);
  const long shift = digits - (exponent > least ? exponent : least);
  mpfr_mul_2si(rest, truth, shift, MPFR_RNDN);
  mpfr_abs(rest, rest, MPFR_RNDN);
  mpfr_frac(rest, rest, MPFR_RNDN);
  mpfr_sub_d(rest, rest, 0.5, MPFR_RNDN);
  return mpfr_zero_p(rest) ? 0 : mpfr_get_exp(rest) - 1 - shift - exponent;
}

static void check_sincos(int f, double x, int digits) {
  double s, c;
  float s32, c32;
  offmath_cr_sincos(x, &s, &c);
  offmath_cr_sincosf((float)x, &s32, &c32);
  if (!is_same(digits == 53 ? s : s32,
               correctly_rounded(true_sin, x, 0, digits)) ||
      !is_same(digits == 53 ? c : c32,
               correctly_rounded(true_cos, x, 0, digits)))
    fail(f, "sincos misrounded", x, 0, digits);
}

/* Returns whether the fast path settled the result. */
static int check(int f, double x, double y, int digits) {
  MPFR_DECL_INIT(truth, 280);
  Record *record = &records[f];
  Answers a;
  if (digits == 24)
    x = (float)x, y = (float)y;
  functions[f].call(&a, x, y, digits);
  const double expected =
      correctly_rounded(functions[f].reference, x, y, digits);
  evaluate(truth, functions[f].reference, x, y);
  ++record->calls;
  if (!is_same(a.result, expected))
    fail(f, "misrounded", x, y, digits);
  if (!is_same(digits == 24 ? (float)a.slow : a.slow, expected))
    fail(f, "the slow path misrounded", x, y, digits);
  if (big_was_rounded && mpfr_regular_p(truth)) {
    const long error = slow_error(truth);
    if (error > record->slow_error || !record->slow_error)
      record->slow_error = error;
    const long distance = distance_from_halfway(truth, digits);
    if (distance < record->hardest)
      record->hardest = distance;
    if (error > SLOW_LIMIT)
      fail(f, "the slow path lost digits", x, y, digits);
  }
  if (functions[f].call == call_sin || functions[f].call == call_cos)
    check_sincos(f, x, digits);

  if (!(digits == 53 ? a.estimate.__valid : a.rough.__valid))
    return 0;
  const double share = digits == 53 ? estimate_share(a.estimate, truth)
                                    : rough_share(a.rough.__value, truth);
  double *largest =
      digits == 53 ? &record->estimate_share : &record->rough_share;
  *largest = fmax(*largest, share);
  if (!(share <= 1))
    fail(f, "the fast path broke its bound", x, y, digits);
  return functions[f].settles(x, y, digits);
}

#include "arguments.h"

static int find(const char *name, int *digits) {
  for (int f = 0; f < COUNT(functions); ++f) {
    const size_t n = strlen(functions[f].name);
    if (strncmp(name, functions[f].name, n) != 0 ||
        (name[n] && strcmp(name + n, "f") != 0))
      continue;
    *digits = name[n] ? 24 : 53;
    return f;
  }
  fprintf(stderr, "check: unknown function '%s'\n", name);
  exit(2);
}

static void check_lines(void) {
  char line[256], name[32], path[8];
  while (fgets(line, sizeof line, stdin)) {
    char *rest = line;
    int digits, length;
    if (sscanf(line, "%31s%n", name, &length) != 1 || *name == '#')
      continue;
    const int f = find(strncmp(name, "sincos", 6) ? name
                       : name[6]                  ? "sinf"
                                                  : "sin",
                       &digits);
    const double x = strtod(line + length, &rest);
    const double y = functions[f].arity == 2 ? strtod(rest, &rest) : 0;
    const int fast = check(f, x, y, digits);
    /* A line may end with the path that it must take. */
    if (sscanf(rest, "%7s", path) == 1 && !strcmp(path, fast ? "slow" : "fast"))
      fail(f, "took the other path", x, y, digits);
  }
}

int main(int argc, char **argv) {
  int digits, failed = 0;
  long calls = 0;
  if (argc < 2)
    return fputs("usage: check SAMPLES [NAME...], check -, or check hard\n",
                 stderr),
           2;
  if (!strcmp(argv[1], "hard"))
    return print_hard_arguments(), 0;
  if (!strcmp(argv[1], "-"))
    check_lines();
  else
    for (int i = 0; i < (argc > 2 ? argc - 2 : COUNT(functions)); ++i)
      check_samples(argc > 2 ? find(argv[i + 2], &digits) : i, atol(argv[1]));
  for (int f = 0; f < COUNT(functions); ++f) {
    const Record r = records[f];
    if (r.calls)
      printf("%-7s %8ld calls, %ld failures; of the bound: double %.2f, float "
             "%.2f; slow path 2^%ld; hardest 2^%ld\n",
             functions[f].name, r.calls, r.failures, r.estimate_share,
             r.rough_share, r.slow_error, r.hardest);
    failed |= r.failures != 0;
    calls += r.calls;
  }
  return failed || !calls;
}
