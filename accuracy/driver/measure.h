// The error of a result, in ulp.
#ifndef OFFMATH_ACCURACY_MEASURE_H
#define OFFMATH_ACCURACY_MEASURE_H

#include "format.h"

#include <mutex>

namespace accuracy {

// A true value as hi + lo, with hi nearest to it, and as its format rounds it.
struct Truth {
  Number hi = 0, lo = 0, rounded = 0;
};

struct Expected : Yardstick {
  std::array<Truth, kMaxOutputs> values;
  bool listed = false; // from a file of vectors, so already rounded
  Outputs rounded() const { return {values[0].rounded, values[1].rounded}; }
};

// Runs a function's reference. Each thread has its own.
class Oracle {
public:
  Oracle(const Signature &signature, const Function &function, bool exact);
  Expected operator()(const Args &args);
  // For another thread: names the input if it is that of the last look.
  void warn_if_stalled();

private:
  const Signature &signature;
  const Function &function;
  mpfr_prec_t precision;
  Call call;
  std::mutex watch;
  enum : std::uint8_t { idle, busy, seen_busy } state = idle;
};

Number ulp(Number x, const Format &format);
// Errors are in ulp of this number, where it exceeds the true value.
Number yardstick_scale(const Expected &expected);

// Infinite for a wrong special value or integer. With `exact`, it is measured
// from the correctly rounded result.
double error_in_ulp(const Signature &signature, const Expected &expected,
                    const Outputs &got, bool exact);

} // namespace accuracy

#endif
