/* Screens a run of float inputs against the double version of a function.
 *
 * A sweep is called like any function. It takes the bits of the first input,
 * their number, and the yardstick's scale; it returns the bits of the worst
 * input, and its error.
 */
#ifndef OFFMATH_ACCURACY_SWEEP_H
#define OFFMATH_ACCURACY_SWEEP_H

/* How the float result follows from the double one. */
enum Relation { ABSENT, INTEGER, NEAR, ROUNDED, NEXT };

#define SWEEP_WRONG 1e300

DEVICE double magnitude(double x) { return get64(put64(x) << 1 >> 1); }

/* The neighbour of x on the side of `beyond`. */
DEVICE float step_towards(float x, double beyond) {
  const float rounded = (float)beyond;
  if (x != x || beyond == x)
    return x;
  if (x == 0)
    return get32(put32(rounded) + 1);
  return get32(magnitude(beyond) > magnitude(x) ? put32(x) + 1 : put32(x) - 1);
}

DEVICE double screen(enum Relation relation, float x, Slot narrow, Slot wide,
                     double scale) {
  if (relation == ABSENT || relation == INTEGER)
    return relation == ABSENT || narrow == wide ? 0 : SWEEP_WRONG;
  const double want = get64(wide);
  const float got = get32(narrow);
  const float rounded = relation == NEXT ? step_towards(x, want) : (float)want;
  if (got != got || want != want)
    return got != got && want != want ? 0 : SWEEP_WRONG;
  if (put32(rounded) == put32(got) &&
      (relation != NEAR || magnitude(got) >= 0x1p128))
    return 0;
  if (relation != NEAR || (got == rounded && put32(got) != put32(rounded)) ||
      magnitude(want) > SWEEP_WRONG)
    return SWEEP_WRONG;
  double size = magnitude(want) > scale ? magnitude(want) : scale;
  size = size > 0x1p-126 ? size : 0x1p-126;
  const double per_ulp = get64((2046 + 23 - (put64(size) >> 52)) << 52);
  const double finite = got > 0x1p128    ? 0x1p128
                        : got < -0x1p128 ? -0x1p128
                                         : got;
  return magnitude(finite - want) * per_ulp;
}

#define SWEEP(sweep, call32, call64, relation0, relation1)                     \
  DEVICE void sweep(const Slot *in, Slot *out) {                               \
    const double scale = get64(in[2]);                                         \
    double worst = -1;                                                         \
    Slot where = in[0];                                                        \
    for (Slot bits = in[0], end = in[0] + in[1]; bits < end; ++bits) {         \
      const float x = get32(bits);                                             \
      const Slot widened = put64(x);                                           \
      Slot narrow[2] = {0, 0}, wide[2] = {0, 0};                               \
      call32(&bits, narrow);                                                   \
      call64(&widened, wide);                                                  \
      const double e0 = screen(relation0, x, narrow[0], wide[0], scale);       \
      const double e1 = screen(relation1, x, narrow[1], wide[1], scale);       \
      if (e0 > worst || e1 > worst) {                                          \
        worst = e0 > e1 ? e0 : e1;                                             \
        where = bits;                                                          \
      }                                                                        \
    }                                                                          \
    out[0] = where;                                                            \
    out[1] = put64(worst);                                                     \
  }

#endif
