// Draws the benchmark's inputs and judges its results, with the references of
// the accuracy tests. SIGNATURE is NAME BITS INPUTS OUTPUTS HAS_ARRAY.
//
//   oracle SIGNATURE draw FILE CALLS KIND [uniform|logarithmic LOW HIGH]...
//   oracle SIGNATURE judge FILE CALLS LIMIT RESULT_FILE...
//
// KIND is typical, whole-range or zero-part. Ranges, one per input with the
// last repeating, replace the function's own typical inputs. `judge` prints how
// many calls it took, then the worst error in each file.
#include "accuracy/driver/inputs.h"
#include "accuracy/driver/measure.h"
#include "accuracy/driver/registry.h"

#include <fstream>
#include <iostream>
#include <span>

using namespace accuracy;
using Words = std::span<const std::string>;

static Generator typical(const Signature &signature, Words ranges) {
  Function given;
  std::vector<Distribution> distributions;
  for (size_t i = 0; i + 2 < ranges.size(); i += 3)
    distributions.push_back((ranges[i] == "uniform" ? uniform : logarithmic)(
        std::stod(ranges[i + 1]), std::stod(ranges[i + 2])));
  if (!distributions.empty())
    return given.sample_each(distributions).generators.front();
  if (const auto &own = find_function(signature).generators; !own.empty())
    return own.front();
  return given.sample(uniform(-100, 100)).generators.front();
}

static void draw(const Signature &signature, const std::string &path,
                 size_t calls, const std::string &kind, Words ranges) {
  const Generator generator = typical(signature, ranges);
  const size_t width = signature.inputs.size();
  Random random = seeded(signature, 1, 0);
  std::vector<Slot> slots(calls * width);
  for (size_t i = 0; i < calls; ++i) {
    Args args = generator(random);
    // Integers stay typical: some peers take time in proportion to them.
    for (size_t k = 0; kind == "whole-range" && k < width; ++k)
      if (signature.inputs[k] == 'r')
        do
          args[k] = random.pattern();
        while (!std::isfinite(args[k]));
    for (size_t k = 0; kind == "zero-part" && k < width; k += 2)
      args[k + random.coin()] = 0;
    signature.encode(signature.fit(args), &slots[i * width]);
  }
  std::ofstream file(path, std::ios::binary);
  if (!file.write(reinterpret_cast<const char *>(slots.data()),
                  static_cast<std::streamsize>(slots.size() * sizeof(Slot)))
           .flush())
    throw std::runtime_error("cannot write " + path);
}

static std::vector<Slot> read(const std::string &path, size_t count) {
  std::vector<Slot> slots(count);
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char *>(slots.data()),
                 static_cast<std::streamsize>(count * sizeof(Slot))))
    throw std::runtime_error("cannot read " + path);
  return slots;
}

static Args decode_inputs(const Signature &signature, const Slot *slots) {
  Args args;
  for (size_t k = 0; k < signature.inputs.size(); ++k)
    args[k] = signature.inputs[k] == 'r'
                  ? signature.format.from_bits(slots[k])
                  : static_cast<Number>(static_cast<std::int64_t>(slots[k]));
  return args;
}

static void judge(const Signature &signature, const std::string &path,
                  size_t calls, bool exact, Words result_paths) {
  const Function &function = find_function(signature);
  calls = std::max<size_t>(calls / function.slowness, 1);
  const size_t width = signature.inputs.size();
  const std::vector<Slot> inputs = read(path, calls * width);
  Oracle oracle(signature, function, exact);
  std::vector<Expected> expected;
  expected.reserve(calls);
  for (size_t i = 0; i < calls; ++i)
    expected.push_back(oracle(decode_inputs(signature, &inputs[i * width])));

  std::cout << calls;
  for (const std::string &result_path : result_paths) {
    const std::vector<Slot> results = read(result_path, calls * kMaxOutputs);
    double worst = 0;
    for (size_t i = 0; i < calls; ++i) {
      const Outputs got = signature.decode(&results[i * kMaxOutputs]);
      if (!expected[i].skip)
        worst =
            std::max(worst, error_in_ulp(signature, expected[i], got, exact));
    }
    std::cout << ' ' << worst;
  }
  std::cout << '\n';
}

int main(int argc, char **argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 9)
    throw std::runtime_error("bench/run calls this program");
  Signature signature;
  signature.name = words[0];
  signature.format = Format(std::stoi(words[1]));
  signature.inputs = words[2];
  signature.outputs = words[3];
  signature.has_array = words[4] == "1";
  const size_t calls = std::stoul(words[7]);
  const Words rest = Words(words).subspan(9);
  if (words[5] == "draw")
    draw(signature, words[6], calls, words[8], rest);
  else
    judge(signature, words[6], calls, std::stod(words[8]) == 0, rest);
} catch (const std::exception &error) {
  std::cerr << "oracle: " << error.what() << '\n';
  return 1;
}
