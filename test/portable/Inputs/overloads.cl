/* One function of each signature, in every width and address space: each lane
 * must be what the function with C's name gives for it. */

/* PoCL warns of any call with a vector wider than the processor's. */
#pragma clang diagnostic ignored "-Wpsabi"

#include "expect.h"
#include <offmath/offmath.h>

#define LANES(n) for (int k = 0; k < n; ++k)

/* t is the real type, n the width, and f the suffix of C's names. */
#define CHECK_STORES(t, n, f, space, memory)                                   \
  {                                                                            \
    space t##n *real = (space t##n *)(memory);                                 \
    space int##n *whole = (space int##n *)(real + 2);                          \
    t a, b;                                                                    \
    int e;                                                                     \
    r = offmath_frexp(x, whole);                                               \
    LANES(n) EXPECT(r[k] == offmath_frexp##f(x[k], &e) && (*whole)[k] == e);   \
    r = offmath_remquo(x, y, whole);                                           \
    LANES(n)                                                                   \
    EXPECT(r[k] == offmath_remquo##f(x[k], y[k], &e) && (*whole)[k] == e);     \
    r = offmath_modf(x, real);                                                 \
    LANES(n) EXPECT(r[k] == offmath_modf##f(x[k], &a) && (*real)[k] == a);     \
    r = offmath_sincospi(x, real);                                             \
    LANES(n) {                                                                 \
      offmath_sincospi##f(x[k], &a, &b);                                       \
      EXPECT(r[k] == a && (*real)[k] == b);                                    \
    }                                                                          \
    offmath_sincospi(y, real, real + 1);                                       \
    LANES(n) {                                                                 \
      offmath_sincospi##f(y[k], &a, &b);                                       \
      EXPECT(real[0][k] == a && real[1][k] == b);                              \
    }                                                                          \
  }

#define CHECK_WIDTH(t, n, f)                                                   \
  {                                                                            \
    t##n x = 0, y = 0, r, own[3];                                              \
    int##n i = 0;                                                              \
    LANES(n) {                                                                 \
      i[k] = scratch[127] + k - 3;                                             \
      x[k] = (t)(i[k] + 4) * (t)1.7f;                                          \
      y[k] = (t)(20 - i[k]) * (t)0.03f;                                        \
    }                                                                          \
    r = offmath_exp(x);                                                        \
    LANES(n) EXPECT(r[k] == offmath_exp##f(x[k]));                             \
    EXPECT(all(r == offmath_exp##f(x)));                                       \
    r = offmath_fdim(x, y) + offmath_fdim(x, 3);                               \
    LANES(n)                                                                   \
    EXPECT(r[k] == offmath_fdim##f(x[k], y[k]) + offmath_fdim##f(x[k], 3));    \
    r = offmath_fma(x, y, -x);                                                 \
    LANES(n) EXPECT(r[k] == offmath_fma##f(x[k], y[k], -x[k]));                \
    r = offmath_norm4d(x, y, 1, x + y);                                        \
    LANES(n) EXPECT(r[k] == offmath_norm4d##f(x[k], y[k], 1, x[k] + y[k]));    \
    r = offmath_ldexp(x, i);                                                   \
    LANES(n) EXPECT(r[k] == offmath_ldexp##f(x[k], i[k]));                     \
    EXPECT(all(r == offmath_scalbln(x, i)));                                   \
    EXPECT(all(r == offmath_scalbln(x, convert_long##n(i))));                  \
    EXPECT(all(offmath_scalbln(x, 3) == 8 * x));                               \
    const int##n exponent = offmath_ilogb(x);                                  \
    LANES(n) EXPECT(exponent[k] == offmath_ilogb##f(x[k]));                    \
    const long##n nearest = offmath_llrint(x);                                 \
    LANES(n) EXPECT(nearest[k] == offmath_llrint##f(x[k]));                    \
    r = offmath_jn(i, x);                                                      \
    LANES(n) EXPECT(r[k] == offmath_jn##f(i[k], x[k]));                        \
    r = offmath_hermite(abs(i), y);                                            \
    LANES(n) EXPECT(r[k] == offmath_hermite##f(abs(i[k]), y[k]));              \
    r = offmath_assoc_laguerre(abs(i), 2, y);                                  \
    LANES(n) EXPECT(r[k] == offmath_assoc_laguerre##f(abs(i[k]), 2, y[k]));    \
    CHECK_STORES(t, n, f, __private, own)                                      \
    CHECK_STORES(t, n, f, __global, scratch)                                   \
    CHECK_STORES(t, n, f, __local, shared)                                     \
  }

#define CHECK_TYPE(t, f)                                                       \
  CHECK_WIDTH(t, 2, f)                                                         \
  CHECK_WIDTH(t, 3, f)                                                         \
  CHECK_WIDTH(t, 4, f)                                                         \
  CHECK_WIDTH(t, 8, f)                                                         \
  CHECK_WIDTH(t, 16, f) {                                                      \
    const t x = (t)(scratch[127] + 12);                                        \
    EXPECT(sizeof offmath_exp(x) == sizeof x);                                 \
    EXPECT(offmath_exp(x) == offmath_exp##f(x));                               \
    EXPECT(offmath_frexp(x, scratch) == (t)0.75f && scratch[0] == 4);          \
  }

TEST {
  __local long16 shared[3];
  CHECK_TYPE(float, f)
#ifndef OFFMATH_NO_DOUBLE
  CHECK_TYPE(double, )
#endif
  EXPECT(offmath_ilogb(NAN) == FP_ILOGBNAN && offmath_ilogb(0.0f) == FP_ILOGB0);
  EXPECT(as_uint(offmath_nanf("0x21")) == 0x7fc00021);
}
