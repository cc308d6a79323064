// A hash of a function's results. Its inputs come from the signature alone, so
// that it changes only when the function does.
#include "inputs.h"
#include "job.h"

#include <cinttypes>

namespace accuracy {

void digest(const Job &job) {
  const Signature &signature = job.signature;
  Random random = seeded(signature, job.seed, 0);
  std::vector<Args> inputs = special_inputs(signature);
  for (size_t i = 0; i < job.samples; ++i)
    inputs.push_back(i % 4 ? moderate_input(signature, random)
                           : pattern_input(signature, random));
  for (Args &args : inputs)
    args = signature.fit(args);

  for (const Subject &subject : job.subjects) {
    std::uint64_t hash = 0;
    for (const Outputs &outputs : (*subject.evaluator)(signature, inputs))
      for (size_t k = 0; k < signature.outputs.size(); ++k) {
        const Number y = outputs[k];
        const Slot slot = std::isnan(y) ? ~Slot()
                          : signature.outputs[k] == 'r'
                              ? signature.format.to_bits(static_cast<double>(y))
                              : static_cast<std::int64_t>(y);
        hash = Random(hash ^ slot, 64).next();
      }
    std::printf("{\"digest\": \"%016" PRIx64 "\"}\n", hash);
  }
}

} // namespace accuracy
