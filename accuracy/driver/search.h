// Looks for the inputs on which a function errs most.
#ifndef OFFMATH_ACCURACY_SEARCH_H
#define OFFMATH_ACCURACY_SEARCH_H

#include "job.h"
#include "measure.h"

namespace accuracy {

struct Winners {
  std::vector<Args> inputs;
  size_t tries = 0;
};

// The error of one call, or a negative number if the call does not count.
using Grade =
    std::function<double(const Args &, const Expected &, const Outputs &)>;

// Starts from the given inputs and from samples. The outcome depends on the
// job's seed, and not on its threads.
Winners search(const Job &job, const Subject &subject,
               const std::vector<Args> &starts, const Grade &grade);

} // namespace accuracy

#endif
