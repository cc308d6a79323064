#include "sweep.h"

#include "parallel.h"

#include <algorithm>

namespace accuracy {

std::vector<Args> sweep(const Job &job, const Subject &subject) {
  // A GPU thread takes one run; a group of runs shares a yardstick.
  constexpr size_t kRun = 1 << 14, kRunsPerGroup = 16;
  constexpr size_t kGroup = kRun * kRunsPerGroup,
                   kGroups = (1ULL << 32) / kGroup;
  const Format &format = job.signature.format;

  std::vector<Number> scales(kGroups + 1);
  if (job.limit > 1)
    in_parallel(job, kGroups, [&](size_t group, Oracle &oracle) {
      scales[group] = std::fabs(oracle(format.from_bits(group * kGroup)).scale);
    });
  std::vector<Args> runs;
  for (size_t run = 0; run < kGroups * kRunsPerGroup; ++run) {
    const size_t group = run / kRunsPerGroup;
    runs.emplace_back(run * kRun, kRun / job.sweep_fraction,
                      std::min(scales[group], scales[group + 1]));
  }

  const Signature screening{job.signature.name + ":sweep", Format(64), "qqr",
                            "qr"};
  const std::vector<Outputs> worst = (*subject.evaluator)(screening, runs);
  std::vector<Args> suspects;
  for (auto group = worst.begin(); group != worst.end();
       group += kRunsPerGroup) {
    const auto run =
        std::ranges::max_element(group, group + kRunsPerGroup, {},
                                 [](const Outputs &o) { return o[1]; });
    if ((*run)[1] > 0)
      suspects.emplace_back(format.from_bits(static_cast<Slot>((*run)[0])));
  }
  return suspects;
}

} // namespace accuracy
