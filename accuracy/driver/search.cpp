// An error is large where two things meet: inputs at which the method magnifies
// its roundings, and last bits that make them all fall the same way. So there
// are two climbs. Here a population moves over the whole domain. Around each of
// its points the evaluator climbs on the last bits (evaluator/climb.h), and the
// reference then measures the summit.
#include "search.h"

#include "inputs.h"
#include "parallel.h"
#include "registry.h"
#include "site.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <map>
#include <utility>

namespace accuracy {
namespace {

constexpr size_t kRounds = 32, kSamplingRounds = 4, kRoundOfStarts = 26;
constexpr size_t kPopulation = 512, kWinners = 32;
constexpr size_t kFewestTriesPerClimber = 16, kMostTriesPerClimber = 4096;

struct Point {
  Args args;
  double height = -1;
};

// Points of like size compete for one place in the population, so that one hill
// cannot take it all. The more inputs there are, the coarser the niches.
using Niche = std::array<int, kMaxInputs>;

Niche niche_of(const Args &args, const Signature &signature) {
  const size_t width = signature.inputs.size();
  Niche niche{};
  for (size_t k = 0; k < width; ++k) {
    if (!std::isnormal(args[k]))
      continue;
    const int exponent = std::ilogb(args[k]);
    const auto distance = static_cast<unsigned>(std::abs(exponent));
    auto band = static_cast<int>(std::bit_width(distance));
    if (exponent < signature.format.min_exponent + 4)
      band = 63;
    else if (width > 2)
      band /= 3;
    else if (width == 1)
      band = static_cast<int>(std::min(distance, 16U + band));
    niche[k] = 64 + (exponent < 0 ? -band : band);
    if (width == 1 && args[k] < 0)
      niche[k] = -niche[k];
  }
  return niche;
}

// Under 2^bits, and of any length as likely as of another.
std::int64_t any_length(Random &random, int bits) {
  return random.integer(0, (std::int64_t{1} << random.integer(0, bits)) - 1);
}

class Search {
public:
  Search(const Job &job, const Subject &subject, const Grade &grade)
      : job(job), signature(job.signature), function(find_function(signature)),
        evaluator(*subject.evaluator), grade(grade) {
    const size_t samples = std::max(job.samples, kRounds);
    sites_per_round =
        std::max<size_t>(samples / function.slowness / kRounds, 1);
    const size_t per_site = (job.search_tries + samples - 1) / samples;
    // A slow reference goes with a slow function, and a GPU's thread is slow.
    const size_t most =
        kMostTriesPerClimber / std::clamp(function.slowness / 4, 1, 16);
    climbers = (per_site + most - 1) / most;
    wanted_tries = (per_site + climbers - 1) / climbers;
    tries_per_climber = wanted_tries;
    if (job.search_seconds > 0)
      tries_per_climber = std::min(wanted_tries, kFewestTriesPerClimber);
  }

  Winners run(const std::vector<Args> &starts) {
    for (size_t round = 0; round < kRounds; ++round) {
      // The streams of the sampled batches count up from 0.
      Random random = seeded(signature, job.seed, ~round);
      parents = std::max<size_t>(kPopulation >> round * 8 / kRounds, 1);
      // The known peaks come late, or they would draw every climber.
      std::vector<Args> corners;
      if (round == kRoundOfStarts)
        admit(measured(corners = starts));
      for (size_t i = 0; i < sites_per_round; ++i)
        corners.push_back(round < kSamplingRounds || population.empty()
                              ? sample(random)
                              : offspring(random));
      admit(measured(summits(corners, random)));
    }
    Winners winners{{}, tries};
    for (size_t i = 0; i < std::min(kWinners, population.size()); ++i)
      winners.inputs.push_back(population[i].args);
    return winners;
  }

private:
  Args sample(Random &random) const {
    const size_t shares = function.generators.size();
    const size_t share = random.next() % (shares + 2);
    return signature.fit(share < shares    ? function.generators[share](random)
                         : share == shares ? moderate_input(signature, random)
                                           : pattern_input(signature, random));
  }

  // Ever fewer of the highest points are parents.
  const Args &parent(Random &random) const {
    return population[random.next() % std::min(parents, population.size())]
        .args;
  }

  Args offspring(Random &random) const {
    const Format &format = signature.format;
    const size_t width = signature.inputs.size();
    const size_t surely = random.next() % width;
    Args args = parent(random);
    for (size_t k = 0; k < width; ++k) {
      if (k != surely && random.next() % 3)
        continue;
      const auto x = static_cast<double>(args[k]);
      const auto kind = random.next() % 12;
      if (kind == 0)
        args[k] = sample(random)[k];
      else if (kind == 1)
        args[k] = parent(random)[k];
      else if (signature.inputs[k] != 'r')
        args[k] += random.sign() * (1 + any_length(random, 5));
      else if (kind == 2)
        args[k] = std::ldexp(
            x, static_cast<int>(random.sign() * (1 + any_length(random, 5))));
      else
        args[k] = random.near(
            x, std::int64_t{1} << random.integer(
                   kind == 3 ? 0 : format.digits - 12, format.digits));
    }
    return signature.fit(args);
  }

  // Where no site can be laid, the corner stands for its summit.
  std::vector<Args> summits(std::vector<Args> corners, Random &random) {
    const double tolerance = job.limit == 0 ? 0x1p-16 : job.limit / 256;
    std::vector<std::optional<Site>> sites(corners.size());
    in_parallel(job, corners.size(), [&](size_t i, Oracle &oracle) {
      // Every other one tries for an edge, with each input in turn to steer by.
      if (i % 2)
        sites[i] =
            Site::on_edge(signature, corners[i], i / 2, oracle, tolerance);
      if (!sites[i])
        sites[i] = Site::around(signature, corners[i], oracle(corners[i]),
                                oracle, tolerance);
    });
    std::vector<Slot> calls;
    for (const auto &site : sites)
      if (site)
        site->append_calls(calls, climbers, tries_per_climber, random.next());
    const auto start = std::chrono::steady_clock::now();
    const std::vector<Slot> answers =
        evaluator.exchange(signature.name + ":climb", signature.format.bits,
                           Site::call_width(climbers), calls);
    tries += answers.size() / kMaxOutputs * tries_per_climber;
    if (job.search_seconds > 0)
      keep_pace(std::chrono::steady_clock::now() - start);
    std::span<const Slot> rest = answers;
    for (size_t i = 0; i < corners.size(); ++i) {
      if (const auto &site = sites[i]) {
        corners[i] = site->summit(rest.first(climbers * kMaxOutputs));
        rest = rest.subspan(climbers * kMaxOutputs);
      }
    }
    return corners;
  }

  // Fits the next round's tries to its share of the time.
  void keep_pace(std::chrono::duration<double> last_round) {
    const double factor =
        std::min(job.search_seconds / kRounds / last_round.count(), 16.0);
    const auto fitting =
        static_cast<size_t>(factor * static_cast<double>(tries_per_climber));
    tries_per_climber =
        std::min(std::max(fitting, kFewestTriesPerClimber), wanted_tries);
  }

  std::vector<Point> measured(const std::vector<Args> &inputs) {
    const std::vector<Outputs> got = evaluator(signature, inputs);
    std::vector<Point> points(inputs.size());
    in_parallel(job, inputs.size(), [&](size_t i, Oracle &oracle) {
      const Expected truth = oracle(inputs[i]);
      double height = grade(inputs[i], truth, got[i]);
      // A correctly rounded function climbs towards its hard cases.
      if (height == 0 && job.limit == 0)
        height = std::min(error_in_ulp(signature, truth, got[i], false), 0.5);
      points[i] = {inputs[i], height};
    });
    tries += inputs.size();
    return points;
  }

  void admit(const std::vector<Point> &newcomers) {
    std::map<Niche, Point> best;
    for (const auto *points : {&std::as_const(population), &newcomers})
      for (const Point &point : *points)
        if (Point &holder = best[niche_of(point.args, signature)];
            point.height > holder.height)
          holder = point;
    population.clear();
    for (const auto &[niche, point] : best)
      if (point.height >= 0)
        population.push_back(point);
    std::ranges::sort(population, std::greater(), &Point::height);
    population.resize(std::min(population.size(), kPopulation));
  }

  const Job &job;
  const Signature &signature;
  const Function &function;
  Evaluator &evaluator;
  const Grade &grade;
  size_t sites_per_round, climbers, wanted_tries, tries_per_climber;
  size_t parents = 0, tries = 0;
  std::vector<Point> population; // the highest first
};

} // namespace

Winners search(const Job &job, const Subject &subject,
               const std::vector<Args> &starts, const Grade &grade) {
  return Search(job, subject, grade).run(starts);
}

} // namespace accuracy
