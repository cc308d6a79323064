// Runs evaluators beside the reference, and keeps their worst errors.
#include "inputs.h"
#include "parallel.h"
#include "registry.h"
#include "score.h"
#include "screens.h"
#include "search.h"
#include "sweep.h"

#include <algorithm>
#include <span>
#include <utility>

namespace accuracy {
namespace {

// Inputs from one source, and their true results.
struct Batch {
  std::string source;
  std::vector<Args> inputs;
  const Vector *vectors = nullptr; // one per input, if they come from a file
  std::vector<Expected> expected = {}; // NOLINT: keeps -Wextra quiet

  bool has_quota() const { return vectors && vectors->quota; }
};

// One call, judged.
struct Verdict {
  size_t index;
  double error;
  Outputs got, want;
};

using Results = std::vector<Outputs>;
using ResultSpan = std::span<const Outputs>;

// Visits each batch with its part of the results of them all.
template <class Visit>
void each_part(const std::vector<Batch> &batches, Visit visit) {
  size_t first = 0;
  for (const Batch &batch : batches) {
    visit(batch, [&](ResultSpan all) {
      return all.subspan(first, batch.inputs.size());
    });
    first += batch.inputs.size();
  }
}

class Trial {
public:
  explicit Trial(const Job &job)
      : job(job), signature(job.signature), function(find_function(signature)),
        exact(job.limit == 0), scores(job.subjects.size()) {
    add_batches("given", job.given_inputs);
    for (const Vector &vector : job.vectors) {
      if (fixed.empty() || fixed.back().source != vector.file ||
          fixed.back().inputs.size() > 64)
        fixed.push_back({vector.file, {}, &vector});
      fixed.back().inputs.push_back(vector.args);
    }
    if (!job.own_inputs)
      return;
    Random random = seeded(signature, job.seed, 0);
    add_batches("special values", special_inputs(signature));
    add_batches("directed", directed_inputs(signature, function, random));
    for (size_t s = 0; job.sweep_fraction && s < scores.size(); ++s)
      if (job.subjects[s].twin == s)
        add_batches("sweep", sweep(job, job.subjects[s]));
    for (size_t s = 0; job.search_tries && s < scores.size(); ++s)
      if (job.subjects[s].twin == s && job.subjects[s].ours)
        add_batches("search", find_worst(s));

    samples = job.samples / function.slowness;
    if (job.deep_samples && signature.format.bits == 64) {
      screen = exact ? Screen() : find_screen(signature.name);
      if (screen || (signature.inputs == "r" && function.slowness == 1))
        samples = job.deep_samples;
    }
    batch_size = std::clamp<size_t>(samples / 256, 1, 65536);
  }

  void run() {
    in_parallel(job, fixed.size(), [&](size_t i, Oracle &oracle) {
      submit(std::move(fixed[i]), oracle);
    });
    // A screen starts from the worst of the fixed inputs.
    if (screen)
      try_waiting();
    in_parallel(
        job, (samples + batch_size - 1) / batch_size,
        [&](size_t i, Oracle &oracle) { submit(sampled_batch(i), oracle); });
    try_waiting();
    for (const Score &score : scores)
      score.print_json();
  }

private:
  void add_batches(const char *source, const std::vector<Args> &inputs) {
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (i % 128 == 0)
        fixed.push_back({source, {}});
      fixed.back().inputs.push_back(signature.fit(inputs[i]));
    }
  }

  std::vector<Args> find_worst(size_t s) {
    std::vector<Args> starts;
    for (const auto *known : {&job.given_inputs, &function.hard_inputs})
      for (const Args &args : *known)
        starts.push_back(signature.fit(args));
    Winners winners =
        search(job, job.subjects[s], starts,
               [&](const Args &args, const Expected &want, const Outputs &got) {
                 return error(s, args, want, got);
               });
    scores[s].searched = winners.tries;
    return std::move(winners.inputs);
  }

  // Of every five batches one is bit patterns. In the others the family's
  // shares and moderate numbers take turns.
  Batch sampled_batch(size_t index) {
    Random random = seeded(signature, job.seed, index + 1);
    const size_t shares = function.generators.size();
    const size_t share = (index - index / 5) % (shares + 1);
    Batch batch;
    const auto fill = [&](std::string source, const Generator &generator) {
      batch.source = std::move(source);
      batch.inputs.resize(std::min(batch_size, samples - index * batch_size));
      for (Args &args : batch.inputs)
        args = signature.fit(generator(random));
    };
    if (index % 5 == 4)
      fill("patterns", [&](Random &r) { return pattern_input(signature, r); });
    else if (share == shares)
      fill("moderate", [&](Random &r) { return moderate_input(signature, r); });
    else
      fill(share ? "share " + std::to_string(share + 1) : "typical",
           function.generators[share]);
    if (screen)
      keep_suspects(batch);
    return batch;
  }

  // Keeps the inputs on which, by the screen, a subject may exceed its limit or
  // its worst error so far.
  void keep_suspects(Batch &batch) {
    constexpr double kScreenError = 1.0 / 256;
    const std::vector<Results> got = evaluate(batch.inputs);
    std::vector<double> bars;
    for (size_t s = 0; s < scores.size(); ++s) {
      const std::lock_guard lock(recording);
      const double limit = job.subjects[s].ours ? job.limit : kInf;
      bars.push_back(std::min(scores[s].worst_finite, limit) - kScreenError);
    }
    std::vector<Args> suspects;
    for (size_t i = 0; i < batch.inputs.size(); ++i) {
      const Args &args = batch.inputs[i];
      const Estimate y = screen(args[0], args[1]);
      Expected want;
      want.scale = y.scale;
      want.values = {{{y.first, 0, signature.format.round(y.first)},
                      {y.second, 0, signature.format.round(y.second)}}};
      bool suspect = false;
      for (size_t s = 0; s < scores.size(); ++s)
        suspect |= error(s, args, want, got[s][i]) > bars[s];
      if (suspect)
        suspects.push_back(args);
    }
    const std::lock_guard lock(recording);
    for (Score &score : scores)
      score.screened += batch.inputs.size() - suspects.size();
    batch = {"screened " + batch.source, std::move(suspects)};
  }

  // Small batches wait for others, since a GPU is slow to change process.
  void submit(Batch batch, Oracle &oracle) {
    constexpr size_t kWorthALaunch = 4096;
    batch.expected.reserve(batch.inputs.size());
    for (size_t i = 0; i < batch.inputs.size(); ++i)
      batch.expected.push_back(batch.vectors ? expect(batch.vectors[i], oracle)
                                             : oracle(batch.inputs[i]));
    std::unique_lock lock(recording);
    const bool enough =
        (waiting_inputs += batch.inputs.size()) >= kWorthALaunch;
    waiting.push_back(std::move(batch));
    lock.unlock();
    if (enough)
      try_waiting();
  }

  void try_waiting() {
    std::unique_lock lock(recording);
    const std::vector<Batch> batches = std::exchange(waiting, {});
    std::vector<Args> inputs;
    inputs.reserve(std::exchange(waiting_inputs, 0));
    lock.unlock();
    for (const Batch &batch : batches)
      inputs.insert(inputs.end(), batch.inputs.begin(), batch.inputs.end());
    const std::vector<Results> got = evaluate(inputs);
    for (size_t s = 0; s < scores.size(); ++s) {
      each_part(batches, [&](const Batch &batch, auto part) {
        measure(s, batch, part(got[s]));
      });
      if (!job.subjects[s].ours)
        continue;
      for (const Symmetry &symmetry : function.symmetries) {
        const Results images =
            (*job.subjects[s].evaluator)(signature, mirrored(inputs, symmetry));
        each_part(batches, [&](const Batch &batch, auto part) {
          reflect(s, symmetry, batch, part(got[s]), part(images));
        });
      }
    }
  }

  // A vendor's jn and yn take time in proportion to the order: up to minutes.
  bool stalls_vendor(const Args &args) const {
    return signature.inputs == "ir" && std::fabs(args[0]) > 4096;
  }

  Results call(const Subject &subject, const std::vector<Args> &inputs) const {
    const auto stalls = [&](const Args &args) { return stalls_vendor(args); };
    if (subject.ours || std::ranges::none_of(inputs, stalls))
      return (*subject.evaluator)(signature, inputs);
    std::vector<Args> tamed = inputs;
    std::ranges::replace_if(tamed, stalls, Args());
    return (*subject.evaluator)(signature, tamed);
  }

  // Each subject's results. Those that differ from its twin's are recorded.
  std::vector<Results> evaluate(const std::vector<Args> &inputs) {
    const auto same = [](Number a, Number b) {
      return std::isnan(a) ? std::isnan(b)
                           : a == b && std::signbit(a) == std::signbit(b);
    };
    std::vector<Results> got;
    for (size_t s = 0; s < scores.size(); ++s) {
      got.push_back(call(job.subjects[s], inputs));
      const Results &twin = got.at(job.subjects[s].twin);
      if (job.subjects[s].twin == s)
        continue;
      std::vector<Verdict> differing;
      for (size_t i = 0; i < inputs.size(); ++i)
        if (!std::ranges::equal(got[s][i], twin[i], same))
          differing.push_back({i, kInf, got[s][i], twin[i]});
      if (!differing.empty())
        record(s, {"same bits", inputs}, differing);
    }
    return got;
  }

  // Negative for a call that the subject does not answer for.
  double error(size_t s, const Args &args, Expected want,
               const Outputs &got) const {
    const Subject &subject = job.subjects[s];
    const Format &format = signature.format;
    const auto outside = [&](Number x, int margin) {
      if (!std::isfinite(format.round(x)))
        return subject.finite_only;
      return subject.flushes && x != 0 &&
             std::ilogb(x) < format.min_exponent + margin;
    };
    bool skip =
        want.skip || (!subject.ours && (want.ours_only || stalls_vendor(args)));
    if (subject.finite_only || subject.flushes) {
      for (size_t k = 0; k < signature.inputs.size(); ++k)
        skip |= outside(args[k], 0);
      for (size_t k = 0; k < signature.outputs.size(); ++k) {
        // Where an ulp is subnormal, so are the terms that correct the last
        // bit.
        skip |= outside(want.values[k].hi, exact ? 0 : format.digits + 4);
        want.any_sign[k] |= subject.finite_only && want.values[k].rounded == 0;
      }
    }
    return skip ? -1 : error_in_ulp(signature, want, got, exact);
  }

  void measure(size_t s, const Batch &batch, ResultSpan got) {
    std::vector<Verdict> verdicts;
    for (size_t i = 0; i < got.size(); ++i) {
      const Expected &want = batch.expected[i];
      if (const double e = error(s, batch.inputs[i], want, got[i]); e >= 0)
        verdicts.push_back({i, e, got[i], want.rounded()});
    }
    record(s, batch, verdicts);
  }

  // The reference measures more finely than a row's rounded values, and brings
  // its yardstick. Where the two disagree, the row decides.
  Expected expect(const Vector &vector, Oracle &oracle) const {
    Expected expected = vector.quota ? Expected() : oracle(vector.args);
    for (int k = 0; k < kMaxOutputs; ++k)
      expected.any_sign[k] |= vector.any_sign[k];
    if (vector.quota || expected.skip ||
        error_in_ulp(signature, expected, vector.outputs, exact) > 0.501) {
      expected.skip = false;
      expected.listed = true;
      for (int k = 0; k < kMaxOutputs; ++k)
        expected.values[k] = {vector.outputs[k], 0, vector.outputs[k]};
    }
    return expected;
  }

  std::vector<Args> mirrored(std::vector<Args> inputs,
                             const Symmetry &symmetry) const {
    for (Args &args : inputs)
      for (size_t k = 0; k < signature.inputs.size(); ++k)
        if (signature.inputs[k] == 'r' && symmetry.inputs >> k & 1)
          args[k] = -args[k];
    return inputs;
  }

  void reflect(size_t s, const Symmetry &symmetry, const Batch &batch,
               ResultSpan got, ResultSpan images) {
    if (batch.has_quota())
      return;
    std::vector<Verdict> verdicts;
    for (size_t i = 0; i < got.size(); ++i) {
      const Args &args = batch.inputs[i];
      Expected mirror = batch.expected[i];
      // The sign of a NaN is free, so it has no mirror image.
      if (std::ranges::any_of(args, [](Number x) { return std::isnan(x); }) ||
          error(s, args, mirror, got[i]) < 0)
        continue;
      mirror.scale = 0;
      mirror.by_modulus = false;
      for (size_t k = 0; k < signature.outputs.size(); ++k) {
        mirror.values[k].rounded =
            symmetry.outputs >> k & 1 ? -got[i][k] : got[i][k];
        mirror.any_sign[k] |= job.subjects[s].finite_only && got[i][k] == 0;
      }
      const bool differs = error_in_ulp(signature, mirror, images[i], true) > 0;
      verdicts.push_back({i, differs ? kInf : 0, images[i], mirror.rounded()});
    }
    record(s, {"symmetry " + symmetry.name, mirrored(batch.inputs, symmetry)},
           verdicts);
  }

  void record(size_t s, const Batch &batch,
              const std::vector<Verdict> &verdicts) {
    const double gross = exact ? 1 : 1 << signature.format.digits / 2;
    const std::lock_guard lock(recording);
    Score &score = scores[s];
    Tally &tally = score.by_source[batch.source];
    for (const auto &[i, error, got, want] : verdicts) {
      ++tally.count;
      if (error == 0)
        continue;
      tally.failures +=
          batch.has_quota() ? error > job.limit : error >= job.limit;
      tally.gross += error > gross;
      tally.worst = std::max(tally.worst, error);
      if (batch.has_quota())
        continue;
      if (std::isfinite(error))
        score.worst_finite = std::max(score.worst_finite, error);
      if (score.would_keep(error))
        score.keep(
            {error,
             batch.source + (batch.vectors ? ":" + batch.vectors[i].line : ""),
             signature.show(batch.inputs[i]), signature.show(got),
             signature.show(want)});
    }
  }

  const Job &job;
  const Signature &signature;
  const Function &function;
  const bool exact;
  Screen screen;
  std::vector<Score> scores;
  size_t samples = 0, batch_size = 1;
  std::vector<Batch> fixed;
  std::mutex recording; // guards the scores and what is waiting
  std::vector<Batch> waiting;
  size_t waiting_inputs = 0;
};

} // namespace

void judge(const Job &job) { Trial(job).run(); }

} // namespace accuracy
