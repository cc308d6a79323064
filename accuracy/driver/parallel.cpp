#include "parallel.h"

#include "registry.h"

#include <atomic>
#include <deque>
#include <future>

namespace accuracy {

void in_parallel(const Job &job, size_t count,
                 const std::function<void(size_t, Oracle &)> &task) {
  const Function &function = find_function(job.signature);
  std::atomic<size_t> next = 0;
  std::deque<Oracle> oracles;
  std::deque<std::future<void>> workers;
  for (unsigned t = 0; t < job.threads; ++t) {
    Oracle &oracle =
        oracles.emplace_back(job.signature, function, job.limit == 0);
    workers.push_back(std::async(std::launch::async, [&] {
      for (size_t index = next++; index < count; index = next++)
        task(index, oracle);
      mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    }));
  }
  for (auto &worker : workers) {
    while (worker.wait_for(std::chrono::seconds(10)) !=
           std::future_status::ready)
      for (Oracle &oracle : oracles)
        oracle.warn_if_stalled();
    worker.get();
  }
}

} // namespace accuracy
