#include "inputs.h"

#include <algorithm>

namespace accuracy {

// SplitMix64, by Steele, Lea and Flood.
std::uint64_t Random::next() {
  std::uint64_t z = state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

std::int64_t Random::integer(std::int64_t low, std::int64_t high) {
  const Slot span = static_cast<Slot>(high) - static_cast<Slot>(low) + 1;
  return static_cast<std::int64_t>(low + (span ? next() % span : next()));
}

double Random::uniform(double low, double high) {
  const Number share = static_cast<Number>(next()) * 0x1p-64L;
  return Format(bits).round(low + share * (static_cast<Number>(high) - low));
}

double Random::logarithmic(double low, double high) {
  const Format format(bits);
  const std::int64_t a = format.rank(low), b = format.rank(high);
  return format.at_rank(integer(std::min(a, b), std::max(a, b)));
}

double Random::pattern() { return Format(bits).from_bits(next()); }

double Random::near(double x, std::int64_t ulps) {
  const Format format(bits);
  return format.at_rank(format.rank(x) + integer(-ulps, ulps));
}

Distribution uniform(double low, double high) {
  return [=](Random &random) { return random.uniform(low, high); };
}

Distribution logarithmic(double low, double high) {
  return [=](Random &random) { return random.logarithmic(low, high); };
}

Distribution integers(std::int64_t low, std::int64_t high) {
  return [=](Random &random) { return random.integer(low, high); };
}

Distribution patterns() {
  return [](Random &random) { return random.pattern(); };
}

Distribution one_of(std::vector<Number> values) {
  return [values = std::move(values)](Random &random) {
    return values[random.next() % values.size()];
  };
}

Distribution either_sign(Distribution magnitude) {
  return [magnitude = std::move(magnitude)](Random &random) {
    const Number x = magnitude(random);
    return random.coin() ? -x : x;
  };
}

Distribution around(double centre, double radius) {
  return [=](Random &random) {
    // Distances too small to move the centre are drawn again.
    const double start = random.near(centre, 0);
    const double least = std::fabs(centre) * 0x1p-54;
    double x = start;
    for (int tries = 0; tries < 8 && x == start; ++tries) {
      const double distance = random.logarithmic(least, radius);
      x = random.near(random.coin() ? centre - distance : centre + distance, 0);
    }
    return x;
  };
}

Random seeded(const Signature &signature, std::uint64_t seed, size_t batch) {
  const int bits = signature.format.bits;
  for (const unsigned char letter : signature.name)
    seed = Random(seed + letter, bits).next();
  return {Random(seed + 64 * batch + bits, bits).next(), bits};
}

// The most telling come first: a function of many inputs takes only those.
static std::vector<Number> special_values(char type, const Format &format) {
  if (type != 'r')
    return {0,   1, 2, highest(type), 3,  -1, -2, lowest(type), -3,
            127, 4, 5, -128,          -4, -5, 10, 1024,         -1075};
  const double max = format.at_rank(format.rank(kInf) - 1);
  const double tiny = format.at_rank(1);
  const double normal = std::ldexp(1, format.min_exponent);
  const double integral = std::ldexp(1, format.digits - 1);
  std::vector<Number> values = {0,  -0.0, kInf, -kInf, kNaN, 1,
                                -1, max,  tiny, -max,  -tiny};
  for (const double x :
       {0.5, 2.0, 3.0, normal, 1.5, 2.5, normal - tiny,
        format.at_rank(format.rank(1) - 1), format.at_rank(format.rank(1) + 1),
        integral - 0.5, integral + 1, 2 * integral, 0x1p31, 0x1p63})
    values.insert(values.end(), {x, -x});
  return values;
}

std::vector<Args> special_inputs(const Signature &signature) {
  constexpr size_t kValuesPerInput[] = {0, 64, 64, 15, 9};
  // An array is tried at length 3.
  const size_t first = signature.has_array;
  const size_t end = signature.has_array ? 4 : signature.inputs.size();
  std::vector<Args> product = {Args(3)};
  for (size_t k = first; k < end; ++k) {
    auto values = special_values(signature.inputs[k], signature.format);
    values.resize(std::min(values.size(), kValuesPerInput[end - first]));
    std::vector<Args> longer;
    for (Args args : product)
      for (const Number value : values) {
        args[k] = value;
        if (value >= 0 || signature.inputs[k] != 'u')
          longer.push_back(args);
      }
    product = std::move(longer);
  }
  return product;
}

std::vector<Args> directed_inputs(const Signature &signature,
                                  const Function &function, Random &random) {
  constexpr int kNeighbours = 8;
  const Format &format = signature.format;
  const auto &generators = function.generators;
  std::vector<Args> inputs = function.hard_inputs;
  for (const auto [value, input] : function.edges)
    for (const double edge : {value, -value})
      for (int step = -kNeighbours; step <= kNeighbours; ++step) {
        Args args = generators.empty()
                        ? moderate_input(signature, random)
                        : generators[random.next() % generators.size()](random);
        args[input] = signature.inputs.at(input) == 'r'
                          ? format.at_rank(format.rank(edge) + step)
                          : edge + step;
        inputs.push_back(args);
      }
  return inputs;
}

Args pattern_input(const Signature &signature, Random &random) {
  Args args;
  for (size_t k = 0; k < signature.inputs.size(); ++k) {
    const char type = signature.inputs[k];
    if (type == 'r') {
      args[k] = random.pattern();
    } else {
      // Every length of integer is as likely as any other.
      const auto length = random.integer(1, highest(type) > 0x1p32L ? 63 : 31);
      const auto magnitude =
          static_cast<Number>(random.next() >> (64 - length));
      args[k] = type == 'u' ? magnitude : random.sign() * magnitude;
    }
  }
  return args;
}

Args moderate_input(const Signature &signature, Random &random) {
  Args args;
  for (size_t k = 0; k < signature.inputs.size(); ++k) {
    const char type = signature.inputs[k];
    const int sign = type != 'u' && random.next() % 3 == 0 ? -1 : 1;
    const auto kind = random.next() % 8;
    if (type != 'r')
      args[k] = random.integer(0, kind < 6 ? 12 : 140);
    else if (kind < 2)
      args[k] = random.uniform(0, 1);
    else if (kind < 4)
      args[k] = random.uniform(0, kind == 2 ? 4 : 32);
    else if (kind < 7)
      args[k] = random.logarithmic(kind == 4 ? 0x1p-60 : 0x1p-6,
                                   kind == 4 ? 0x1p60 : 0x1p11);
    else
      args[k] = random.near(static_cast<double>(random.integer(1, 16)) / 2, 3);
    args[k] *= sign;
  }
  return args;
}

} // namespace accuracy
