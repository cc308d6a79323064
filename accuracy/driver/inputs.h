// The inputs that a function is tried on. None depends on the host's libm,
// unless a family's own generator does.
#ifndef OFFMATH_ACCURACY_INPUTS_H
#define OFFMATH_ACCURACY_INPUTS_H

#include "format.h"

namespace accuracy {

// A stream of its own for each function and batch, whatever the threads do.
Random seeded(const Signature &signature, std::uint64_t seed, size_t batch);

// The cross product of the special values.
std::vector<Args> special_inputs(const Signature &signature);
// Both sides of each threshold, and the hard inputs.
std::vector<Args> directed_inputs(const Signature &signature,
                                  const Function &function, Random &random);
// Bit patterns over the whole domain.
Args pattern_input(const Signature &signature, Random &random);
// Moderate numbers, where most of a function's branches lie.
Args moderate_input(const Signature &signature, Random &random);

} // namespace accuracy

#endif
