// Conversions of Arb's real balls, and what further.cpp and incomplete.cpp
// share.
#ifndef OFFMATH_ACCURACY_BALL_TOOLS_H
#define OFFMATH_ACCURACY_BALL_TOOLS_H

#include "ball.h"

namespace accuracy {

// The midpoint. One far outside the range of Number stays just inside it.
inline void to_mpfr(mpfr_ptr y, arb_srcptr ball) {
  const arf_srcptr middle = arb_midref(ball);
  if (!arf_is_special(middle) && arf_cmpabs_2exp_si(middle, 16000) > 0)
    mpfr_set_si_2exp(y, arf_sgn(middle), 16000, MPFR_RNDN);
  else if (!arf_is_special(middle) && arf_cmpabs_2exp_si(middle, -16000) < 0)
    mpfr_set_si_2exp(y, arf_sgn(middle), -16000, MPFR_RNDN);
  else
    arf_get_mpfr(y, middle, MPFR_RNDN);
}

inline Number to_number(arb_srcptr ball) {
  const Real y(64);
  to_mpfr(y, ball);
  return mpfr_get_ld(y, MPFR_RNDN);
}

// Keeps all the bits of x, which Ball's constructor does not.
inline void set_number(arb_ptr ball, Number x) {
  const Real y(64);
  mpfr_set_ld(y, x, MPFR_RNDN);
  arb_zero(ball);
  arf_set_mpfr(arb_midref(ball), y);
}

inline void log_beta(arb_ptr y, Number a, Number b, slong precision) {
  const Ball part;
  arb_add(y, Ball(a).real(), Ball(b).real(), precision);
  arb_lgamma(y, y, precision);
  arb_neg(y, y);
  for (const Number each : {a, b}) {
    arb_lgamma(part.real(), Ball(each).real(), precision);
    arb_add(y, y, part.real(), precision);
  }
}

} // namespace accuracy

#endif
