#include "site.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace accuracy {

static_assert(SITE_STEP - SITE_CORNER == kMaxInputs && kMaxOutputs == 2);

static Slot to_slot(Number x) {
  return std::bit_cast<Slot>(static_cast<double>(x));
}

Site::Site(const Signature &signature, const Args &corner,
           const Expected &truth)
    : signature(&signature), corner(corner),
      first_real(signature.inputs.find('r')),
      axes(std::min<size_t>(
          std::ranges::count(signature.used_inputs(corner), 'r'), SITE_AXES)) {
  const Format &format = signature.format;
  signature.encode(corner, &slots[SITE_CORNER]);
  slots[SITE_BY_MODULUS] = truth.by_modulus;
  const Number scale = yardstick_scale(truth);
  slots[SITE_SCALE] = to_slot(scale);
  for (size_t k = 0; k < signature.outputs.size(); ++k) {
    const Truth &y = truth.values[k];
    if (signature.outputs[k] != 'r' || truth.ignore[k] ||
        !std::isfinite(y.rounded) || y.rounded == 0)
      continue;
    const Number unit = ulp(std::max(std::fabs(y.hi), scale), format);
    slots[SITE_ULP + k] = to_slot(unit);
    slots[SITE_BASE + k] = to_slot(y.rounded);
    slots[SITE_REST + k] = to_slot((y.hi - y.rounded + y.lo) / unit);
  }
  // An axis runs towards the middle of its binade, where all steps are equal.
  const Slot middle = Slot(1) << (format.digits - 2);
  for (size_t a = 0; a < axes; ++a) {
    const Number x = corner[first_real + a];
    const bool upper_half = slots[SITE_CORNER + first_real + a] & middle;
    slots[SITE_STEP + a] = upper_half ? -1 : 1;
    slots[SITE_LAST + a] = std::isfinite(x) && x != 0 ? ~Slot() : 0;
  }
}

void Site::limit_axes(int bits) {
  for (size_t a = 0; a < axes; ++a)
    slots[SITE_LAST + a] &= (Slot(1) << bits) - 1;
}

Args Site::point(const Offsets &offsets) const {
  Args args = corner;
  for (size_t a = 0; a < axes; ++a)
    args[first_real + a] =
        signature->format.from_bits(slots[SITE_CORNER + first_real + a] +
                                    slots[SITE_STEP + a] * offsets[a]);
  return args;
}

// Lays the plane through the corner and the end of each axis. Returns by how
// many ulp it misses the function at a point well inside the box.
double Site::fit_plane(const Expected &truth, Oracle &oracle) {
  const auto rise = [&](const Offsets &offsets) {
    const Expected there = oracle(point(offsets));
    Outputs ulps{};
    for (size_t k = 0; k < kMaxOutputs; ++k) {
      const Truth &from = truth.values[k], &to = there.values[k];
      if (slots[SITE_ULP + k])
        ulps[k] = there.skip ? kNaN
                             : ((to.hi - from.hi) + (to.lo - from.lo)) /
                                   std::bit_cast<double>(slots[SITE_ULP + k]);
    }
    return ulps;
  };
  Offsets inside{};
  Outputs predicted{};
  for (size_t a = 0; a < axes; ++a) {
    Offsets end{};
    end[a] = static_cast<std::int64_t>(slots[SITE_LAST + a]);
    if (!end[a])
      continue;
    inside[a] = end[a] / 2 + end[a] / 8 * static_cast<int>(a);
    const Outputs ulps = rise(end);
    for (size_t k = 0; k < kMaxOutputs; ++k) {
      slots[SITE_SLOPE + SITE_AXES * k + a] = to_slot(ulps[k] / end[a]);
      predicted[k] += ulps[k] / end[a] * inside[a];
    }
  }
  const Outputs found = rise(inside);
  return static_cast<double>(
      std::hypot(found[0] - predicted[0], found[1] - predicted[1]) /
      truth.condition);
}

std::optional<Site> Site::around(const Signature &signature, const Args &corner,
                                 const Expected &truth, Oracle &oracle,
                                 double tolerance) {
  Site site(signature, corner, truth);
  if (truth.skip || !(site.slots[SITE_ULP] | site.slots[SITE_ULP + 1]))
    return {};
  // A float's box is as large as one yardstick can serve.
  const bool plain = yardstick_scale(truth) == 0 && truth.condition == 1;
  int bits = signature.format.bits == 64 ? 21 : plain ? 19 : 16;
  site.limit_axes(bits);
  if (signature.format.bits == 32)
    return site;
  for (int attempt = 0; attempt < 2; ++attempt) {
    const double miss = site.fit_plane(truth, oracle);
    if (miss <= tolerance)
      return site;
    // The miss grows with the square of the box.
    if (!std::isfinite(miss))
      break;
    bits -= 2 + std::ilogb(miss / tolerance) / 2;
    if (bits < 3)
      break;
    site.limit_axes(bits);
  }
  return {};
}

// Shortens the other axes until the rudder can make up for each.
bool Site::steer(size_t output, Number edge, size_t rudder) {
  const auto real = [&](size_t slot) {
    return std::bit_cast<double>(slots[slot]);
  };
  const auto slope = [&](size_t a) {
    return real(SITE_SLOPE + SITE_AXES * output + a);
  };
  const auto reach = [&](size_t a) {
    return std::fabs(slope(a)) * static_cast<double>(slots[SITE_LAST + a]);
  };
  if (!std::isnormal(reach(rudder)))
    return false;
  for (size_t a = 0; a < axes; ++a)
    while (reach(a) > reach(rudder))
      slots[SITE_LAST + a] >>= 1;
  slots[SITE_EDGE_OUTPUT] = output;
  slots[SITE_EDGE] =
      to_slot((edge - real(SITE_BASE + output)) / real(SITE_ULP + output));
  slots[SITE_RUDDER] = rudder;
  slots[SITE_STEPS_PER_ULP] = to_slot(std::copysign(1, edge) / slope(rudder));
  return true;
}

std::optional<Site> Site::on_edge(const Signature &signature, Args corner,
                                  size_t rudder, Oracle &oracle,
                                  double tolerance) {
  const Format &format = signature.format;
  if (std::ranges::count(signature.used_inputs(corner), 'r') < 2)
    return {};
  Expected truth = oracle(corner);
  const Site start(signature, corner, truth);
  if (truth.skip || yardstick_scale(truth) != 0)
    return {};
  rudder %= start.axes;
  const auto fraction = [&](size_t k) {
    const Number y = std::fabs(truth.values[k].hi);
    return start.slots[SITE_ULP + k] ? std::scalbn(y, -std::ilogb(y)) : 0;
  };
  const size_t k = fraction(1) > fraction(0);
  if (fraction(k) < 1.75 || !start.slots[SITE_LAST + rudder])
    return {};

  // The secant method, aimed a little under the edge.
  const Number edge = truth.values[k].hi / fraction(k) * 2;
  const Number margin = std::ldexp(edge, 8 - format.digits);
  Number &x = corner[start.first_real + rudder];
  Number step = std::ldexp(x, -10), miss = truth.values[k].hi - (edge - margin);
  for (int round = 0; !(std::fabs(miss) < std::fabs(margin)); ++round) {
    if (round == 6 || !(std::fabs(step) < std::fabs(x) / 4))
      return {};
    x = format.round(x + step);
    truth = oracle(corner);
    const Number before =
        std::exchange(miss, truth.values[k].hi - (edge - margin));
    step *= miss / (before - miss);
  }
  std::optional<Site> site =
      around(signature, corner, truth, oracle, tolerance);
  if (site && format.bits == 32)
    site->fit_plane(truth, oracle);
  return site && site->steer(k, edge, rudder) ? site : std::nullopt;
}

size_t Site::call_width(size_t climbers) {
  return 1 + (SITE_SLOTS + climbers - 1) / climbers;
}

void Site::append_calls(std::vector<Slot> &calls, size_t climbers, size_t tries,
                        std::uint64_t seed) const {
  auto site = slots;
  site[SITE_SEED] = seed;
  site[SITE_TRIES] = tries;
  const size_t width = call_width(climbers), first = calls.size();
  calls.resize(first + climbers * width);
  for (size_t number = 0; number < climbers; ++number)
    calls[first + number * width] = number | width << 32;
  for (size_t k = 0; k < site.size(); ++k)
    calls[first + 1 + k + k / (width - 1)] = site[k];
}

Args Site::summit(std::span<const Slot> answers) const {
  constexpr int kShift = SITE_OFFSET_BITS;
  const Slot *best = answers.data();
  Slot highest = 0;
  for (const Slot *two = best; two < answers.data() + answers.size();
       two += 2) {
    // Positive floats are in the order of their bits.
    const Slot error = two[0] >> 2 * kShift | two[1] >> 2 * kShift << 16;
    if (error > highest) {
      highest = error;
      best = two;
    }
  }
  Offsets offsets{};
  for (size_t a = 0; a < axes; ++a) {
    const Slot at_top = best[a / 2] >> a % 2 * kShift << (64 - kShift);
    offsets[a] = static_cast<std::int64_t>(at_top) >> (64 - kShift);
  }
  return point(offsets);
}

} // namespace accuracy
