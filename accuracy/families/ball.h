// Arb's numbers, for the families that use them.
#ifndef OFFMATH_ACCURACY_BALL_H
#define OFFMATH_ACCURACY_BALL_H

#include "../family.h"

#include <acb.h>

namespace accuracy {

// One of Arb's balls that frees itself. Its real part serves as a real ball.
class Ball {
public:
  Ball() { acb_init(value); }
  explicit Ball(Number x) : Ball() { acb_set_d(value, static_cast<double>(x)); }
  Ball(Number re, Number im) : Ball(re) {
    arb_set_d(imag(), static_cast<double>(im));
  }
  Ball(const Ball &) = delete;
  Ball &operator=(const Ball &) = delete;
  ~Ball() { acb_clear(value); }
  operator acb_ptr() const { return value; }
  arb_ptr real() const { return acb_realref(value); }
  arb_ptr imag() const { return acb_imagref(value); }

private:
  mutable acb_t value;
};

} // namespace accuracy

#endif
