#include "format.h"

#include <algorithm>
#include <bit>
#include <cstdio>

namespace accuracy {

Format::Format(int bits)
    : bits(bits), digits(bits == 32 ? 24 : 53),
      min_exponent(bits == 32 ? -126 : -1022),
      max_exponent(bits == 32 ? 128 : 1024) {}

double Format::round(Number x) const {
  return bits == 32 ? static_cast<float>(x) : static_cast<double>(x);
}

Slot Format::to_bits(double x) const {
  return bits == 32 ? std::bit_cast<std::uint32_t>(static_cast<float>(x))
                    : std::bit_cast<Slot>(x);
}

double Format::from_bits(Slot slot) const {
  return bits == 32 ? std::bit_cast<float>(static_cast<std::uint32_t>(slot))
                    : std::bit_cast<double>(slot);
}

std::int64_t Format::rank(double x) const {
  const auto magnitude = static_cast<std::int64_t>(to_bits(std::fabs(x)));
  return std::signbit(x) ? -magnitude : magnitude;
}

double Format::at_rank(std::int64_t place) const {
  const double magnitude = from_bits(std::min(std::abs(place), rank(kInf)));
  return place < 0 ? -magnitude : magnitude;
}

Number lowest(char type) {
  return type == 'u' ? 0 : type == 'i' ? -0x1p31L : -0x1p63L;
}

Number highest(char type) {
  return (type == 'u' ? 0x1p32L : type == 'i' ? 0x1p31L : 0x1p63L) - 1;
}

Args Signature::fit(const Args &args) const {
  Args fitted;
  for (size_t k = 0; k < inputs.size(); ++k) {
    const char type = inputs[k];
    if (type == 'r')
      fitted[k] = format.round(args[k]);
    else if (std::fabs(args[k]) >= 1)
      fitted[k] = std::clamp(std::trunc(args[k]), lowest(type), highest(type));
  }
  if (has_array) {
    fitted[0] = std::clamp<Number>(fitted[0], 0, kMaxInputs - 1);
    std::fill(fitted.begin() + 1 + static_cast<int>(fitted[0]), fitted.end(),
              0);
  }
  return fitted;
}

std::string Signature::used_inputs(const Args &args) const {
  return has_array ? inputs.substr(0, 1 + static_cast<size_t>(args[0]))
                   : inputs;
}

void Signature::encode(const Args &args, Slot *slots) const {
  for (size_t k = 0; k < inputs.size(); ++k)
    slots[k] = inputs[k] == 'r'
                   ? format.to_bits(static_cast<double>(args[k]))
                   : static_cast<Slot>(static_cast<std::int64_t>(args[k]));
}

Outputs Signature::decode(const Slot *slots) const {
  Outputs values{};
  for (size_t k = 0; k < outputs.size(); ++k)
    values[k] = outputs[k] == 'r'
                    ? format.from_bits(slots[k])
                    : static_cast<Number>(static_cast<std::int64_t>(slots[k]));
  return values;
}

static std::string show_all(const std::string &types, const Number *values) {
  std::string text;
  for (size_t k = 0; k < types.size(); ++k) {
    char field[48];
    if (types[k] == 'r')
      std::snprintf(field, sizeof field, "%a", static_cast<double>(values[k]));
    else
      std::snprintf(field, sizeof field, "%.20Lg", values[k]);
    text.append(k ? ", " : "").append(field);
  }
  return text;
}

std::string Signature::show(const Args &args) const {
  return show_all(used_inputs(args), args.data());
}

std::string Signature::show(const Outputs &values) const {
  return show_all(outputs, values.data());
}

} // namespace accuracy
