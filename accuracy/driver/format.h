// A function's signature, and its numbers as they travel to an evaluator.
#ifndef OFFMATH_ACCURACY_FORMAT_H
#define OFFMATH_ACCURACY_FORMAT_H

#include "../family.h"

namespace accuracy {

// A real as its bits, or an integer in two's complement.
using Slot = std::uint64_t;
using Outputs = std::array<Number, kMaxOutputs>;

struct Format {
  int bits, digits, min_exponent, max_exponent; // 2^min is normal, 2^max is not
  explicit Format(int bits);

  double round(Number x) const;
  Slot to_bits(double x) const;
  double from_bits(Slot slot) const;
  // The place of x among the numbers of this format, and its inverse.
  std::int64_t rank(double x) const;
  double at_rank(std::int64_t rank) const;
};

struct Signature {
  std::string name;
  Format format{64};
  // One letter of functions.def per slot; complex numbers and arrays are reals.
  std::string inputs, outputs;
  bool has_array = false;

  // Rounds each input to its type, and clears those that are not used.
  Args fit(const Args &args) const;
  // Those of `inputs` that a call reads: an array has a length.
  std::string used_inputs(const Args &args) const;
  void encode(const Args &args, Slot *slots) const;
  Outputs decode(const Slot *slots) const;
  std::string show(const Args &args) const;
  std::string show(const Outputs &values) const;
};

Number lowest(char integer_type);
Number highest(char integer_type);

} // namespace accuracy

#endif
