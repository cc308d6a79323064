/* Exponents that real/pow_shortcut.h takes by products, and two just beyond. */
/* clang-format off */
#define EACH_EXPONENT(X) \
  X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(12) X(31) X(32) X(33) \
  X(-1) X(-2) X(-3) X(-6) X(-31) X(-32) \
  X(0.5) X(1.5) X(2.5) X(15.5) X(16.5) X(-0.5) X(-1.5) X(-15.5)
/* clang-format on */
