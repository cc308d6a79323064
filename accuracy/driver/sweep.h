#ifndef OFFMATH_ACCURACY_DRIVER_SWEEP_H
#define OFFMATH_ACCURACY_DRIVER_SWEEP_H

#include "job.h"

namespace accuracy {

// Has a subject screen the 2^32 inputs of a float function, or the job's share
// of them, against its double version. Returns the worst of every 2^18.
std::vector<Args> sweep(const Job &job, const Subject &subject);

} // namespace accuracy

#endif
