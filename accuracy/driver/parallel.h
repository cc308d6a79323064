#ifndef OFFMATH_ACCURACY_PARALLEL_H
#define OFFMATH_ACCURACY_PARALLEL_H

#include "job.h"
#include "measure.h"

namespace accuracy {

// Calls task(0) ... task(count - 1) on the job's threads, each of which has an
// oracle. Says so if a reference stalls, and rethrows what a task throws.
void in_parallel(const Job &job, size_t count,
                 const std::function<void(size_t, Oracle &)> &task);

} // namespace accuracy

#endif
