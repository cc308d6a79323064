// A small box of inputs, in which an evaluator climbs without the reference.
#ifndef OFFMATH_ACCURACY_DRIVER_SITE_H
#define OFFMATH_ACCURACY_DRIVER_SITE_H

#include "../evaluator/site.h"
#include "measure.h"

#include <optional>
#include <span>

namespace accuracy {

class Site {
public:
  // Empty where there is nothing to climb on, as at a special value. A double's
  // box shrinks until the function is a plane in it, within `tolerance` ulp.
  static std::optional<Site> around(const Signature &signature,
                                    const Args &corner, const Expected &truth,
                                    Oracle &oracle, double tolerance);

  // The same, once the input `rudder` has been moved to bring an output just
  // under a power of two. Empty if none is near one.
  static std::optional<Site> on_edge(const Signature &signature, Args corner,
                                     size_t rudder, Oracle &oracle,
                                     double tolerance);

  static size_t call_width(size_t climbers);
  void append_calls(std::vector<Slot> &calls, size_t climbers, size_t tries,
                    std::uint64_t seed) const;
  // The worst point in the answers of this site's climbers.
  Args summit(std::span<const Slot> answers) const;

private:
  using Offsets = std::array<std::int64_t, SITE_AXES>;

  Site(const Signature &signature, const Args &corner, const Expected &truth);
  Args point(const Offsets &offsets) const;
  void limit_axes(int bits);
  bool steer(size_t output, Number edge, size_t rudder);
  double fit_plane(const Expected &truth, Oracle &oracle);

  const Signature *signature;
  Args corner;
  size_t first_real, axes;
  std::array<Slot, SITE_SLOTS> slots{};
};

} // namespace accuracy

#endif
