#ifndef OFFMATH_ACCURACY_SCREENS_H
#define OFFMATH_ACCURACY_SCREENS_H

#include "format.h"

namespace accuracy {

struct Estimate {
  Number first, second;
  Number scale; // at most that of the family's yardstick

  Estimate(Number first, Number second = 0, Number scale = 0)
      : first(first), second(second), scale(scale) {}
};

// A double function in long double: much faster than its reference, and good
// enough to pick the inputs that deserve the reference. One that errs or gives
// NaN picks too many, which costs only time.
using Screen = std::function<Estimate(Number x, Number y)>;

// Empty if the function has none.
Screen find_screen(const std::string &name);

} // namespace accuracy

#endif
