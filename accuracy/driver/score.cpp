#include "score.h"

#include <algorithm>
#include <cstdio>
#include <tuple>
#include <utility>

namespace accuracy {

constexpr size_t kFindingsKept = 8;

bool Score::would_keep(double error) const {
  return findings.size() < kFindingsKept || error >= findings.back().error;
}

void Score::keep(Finding finding) {
  // Ties go by the inputs, so that the order of the threads does not show.
  const auto before = [](const Finding &a, const Finding &b) {
    return std::tie(b.error, a.inputs) < std::tie(a.error, b.inputs);
  };
  const auto place = std::ranges::lower_bound(findings, finding, before);
  if (place == findings.end() || before(finding, *place))
    findings.insert(place, std::move(finding));
  if (findings.size() > kFindingsKept)
    findings.pop_back();
}

// Errors are strings, since JSON has no infinity.
void Score::print_json() const {
  std::printf(R"({"screened": %zu, "searched": %zu, )"
              R"("worst_finite": %.17g, "sources": {)",
              screened, searched, worst_finite);
  const char *comma = "";
  for (const auto &[source, t] : by_source)
    std::printf(R"(%s"%s": {"count": %zu, "failures": %zu, "gross": %zu, )"
                R"("worst": "%.17g"})",
                std::exchange(comma, ", "), source.c_str(), t.count, t.failures,
                t.gross, t.worst);
  std::printf(R"(}, "findings": [)");
  comma = "";
  for (const Finding &f : findings)
    std::printf(R"(%s{"error": "%.17g", "source": "%s", "inputs": "%s", )"
                R"("got": "%s", "want": "%s"})",
                std::exchange(comma, ", "), f.error, f.source.c_str(),
                f.inputs.c_str(), f.got.c_str(), f.want.c_str());
  std::printf("]}\n");
}

} // namespace accuracy
