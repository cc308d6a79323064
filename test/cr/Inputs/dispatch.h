/* Calls a function by its number: under its standard name, or if PREFIXED under
 * that of cr.h. The includer may define SIDE. */
#ifdef PREFIXED
#include <offmath/cr.h>
#define NAME(name) offmath_cr_##name
#else
#define NAME(name) name
#endif
#ifndef SIDE
#define SIDE
#endif

#include "functions.h"

#define NUMBER(name, ...) number_##name,
enum { EACH_UNARY(NUMBER) EACH_BINARY(NUMBER) number_sincos };

#define UNARY_CASE(name, ...)                                                  \
  case number_##name:                                                          \
    return digits == 53 ? NAME(name)(x) : (double)NAME(name##f)((float)x);
#define BINARY_CASE(name, ...)                                                 \
  case number_##name:                                                          \
    return digits == 53 ? NAME(name)(x, y)                                     \
                        : (double)NAME(name##f)((float)x, (float)y);

/* sincos gives its sine. */
static SIDE double dispatch(int number, double x, double y, int digits) {
  double s, c;
  float s32, c32;
  switch (number) {
    EACH_UNARY(UNARY_CASE)
    EACH_BINARY(BINARY_CASE)
  default:
    NAME(sincos)(x, &s, &c);
    NAME(sincosf)((float)x, &s32, &c32);
    return digits == 53 ? s : (double)s32;
  }
}
