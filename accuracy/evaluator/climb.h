/* Climbs on a function's error within one site (site.h), on the target itself.
 *
 * A float is compared with the double version of the function. A double is
 * compared with a plane through the reference's values, kept as a pair.
 */
#ifndef OFFMATH_ACCURACY_CLIMB_H
#define OFFMATH_ACCURACY_CLIMB_H

#include "site.h"

/* With constant indices, a GPU keeps the arrays in registers. */
#if defined(__clang__) || defined(__NVCC__)
#define UNROLLED _Pragma("unroll") for
#else
#define UNROLLED for
#endif

/* Returns the climber's seed. */
DEVICE Slot read_site(const Slot *in, Slot *site) {
  const unsigned number = (unsigned)in[0], width = (unsigned)(in[0] >> 32);
  const Slot *first = in - number * width;
  UNROLLED(unsigned k = 0; k < SITE_SLOTS; ++k) {
    site[k] = first[1 + k + k / (width - 1)];
  }
  return site[SITE_SEED] + number * 0x9e3779b97f4a7c15;
}

/* One axis in turn always moves, and any other may. Half of the moves are
 * short: they keep the early roundings, and draw the late ones again. */
DEVICE int moved(int offset, unsigned last, int must, int alone, Slot *state) {
  *state = *state * 6364136223846793005 + 1442695040888963407;
  const unsigned dice = (unsigned)(*state >> 32);
  const unsigned shift = alone || dice >> 31 ? 0 : dice >> 27;
  return must || (dice >> 25 & 3) == 0 ? offset ^ (int)((dice & last) >> shift)
                                       : offset;
}

/* A true value, in the site's ulp from its base. */
DEVICE double on_plane(const Slot *site, int k, const int *offsets, int axes) {
  double want = get64(site[SITE_REST + k]);
  UNROLLED(int a = 0; a < axes; ++a) {
    want += get64(site[SITE_SLOPE + SITE_AXES * k + a]) * offsets[a];
  }
  return want;
}

DEVICE double from_base(const Slot *site, int k, Slot y) {
  return (get64(y) - get64(site[SITE_BASE + k])) / get64(site[SITE_ULP + k]);
}

/* How far the true value lies under the edge, in ulp. */
DEVICE double under_edge(const Slot *site, int k, double want) {
  const double gap = get64(site[SITE_EDGE]) - want;
  return site[SITE_BASE + k] >> 63 ? -gap : gap;
}

/* The steps that bring it to within a few ulp. */
DEVICE int steering(const Slot *site, double under) {
  const double steps = (under - 1.5) * get64(site[SITE_STEPS_PER_ULP]);
  if ((under > 0 && under < 3) || !(steps * steps < 0x1p42))
    return 0;
  return (int)(steps < 0 ? steps - 0.5 : steps + 0.5);
}

/* Signed errors in ulp. A result that is not finite, but should be, gives one
 * that is not finite either. */
DEVICE double off_double(const Slot *site, int k, Slot narrow, Slot wide) {
  const double want = get64(wide), scale = get64(site[SITE_SCALE]);
  const double size = get64(wide << 1 >> 1);
  if (site[SITE_ULP + k] == 0 || !(size < 0x1.fffffep127))
    return 0;
  if (site[SITE_BY_MODULUS] || size < scale || size < 0x1p-126)
    return (get32(narrow) - want) / get64(site[SITE_ULP + k]);
  return (get32(narrow) - want) * get64((2046 + 23 - (wide << 1 >> 53)) << 52);
}

DEVICE double off_plane(const Slot *site, int k, Slot got, double want) {
  return site[SITE_ULP + k] ? from_base(site, k, got) - want : 0;
}

/* The square of the error. */
DEVICE float combined(const Slot *site, float first, float second) {
  const float a = first * first, b = second * second;
  if (!(a + b < 1e30f))
    return 1e30f;
  return site[SITE_BY_MODULUS] ? a + b : a > b ? a : b;
}

DEVICE void report(const int *offsets, float error, Slot *out) {
  const unsigned mask = (1U << SITE_OFFSET_BITS) - 1;
  UNROLLED(int k = 0; k < 2; ++k) {
    out[k] = (offsets[2 * k] & mask) |
             (Slot)(offsets[2 * k + 1] & mask) << SITE_OFFSET_BITS |
             put32(error) >> 16 * k << 2 * SITE_OFFSET_BITS;
  }
}

/* The call has `width` inputs, of which `reals` from `first` on are real. A
 * climber also steps a little downhill, lest it stay on the first peak. On an
 * edge, up to three tries after each move steer back to it. */
#define CLIMB(climb, bits, call, call64, width, first, reals, outputs)         \
  DEVICE void climb(const Slot *in, Slot *out) {                               \
    enum { axes = (reals) < SITE_AXES ? (reals) : SITE_AXES };                 \
    Slot site[SITE_SLOTS], state = read_site(in, site);                        \
    int here[SITE_AXES] = {0}, next[SITE_AXES] = {0}, steer = 0, steered = 0;  \
    unsigned moves = 0;                                                        \
    float worst = -1;                                                          \
    for (unsigned t = 0; t < (unsigned)site[SITE_TRIES]; ++t) {                \
      Slot x[width], y[2] = {0, 0}, wide[2] = {0, 0};                          \
      float off[2] = {0, 0};                                                   \
      steered = steer && steered < 3 ? steered + 1 : 0;                        \
      moves += !steered;                                                       \
      UNROLLED(int k = 0; k < (width); ++k) { x[k] = site[SITE_CORNER + k]; }  \
      UNROLLED(unsigned a = 0; a < axes; ++a) {                                \
        if (!steered)                                                          \
          next[a] = moved(here[a], (unsigned)site[SITE_LAST + a],              \
                          moves % axes == a, axes == 1, &state);               \
        else if (a == site[SITE_RUDDER] &&                                     \
                 (unsigned)(next[a] + steer + (1 << 21)) < 1 << 22)            \
          next[a] += steer;                                                    \
        x[(first) + a] += site[SITE_STEP + a] * (Slot)next[a];                 \
      }                                                                        \
      call(x, y);                                                              \
      if ((bits) == 32) {                                                      \
        UNROLLED(int k = (first); k < (first) + (reals); ++k) {                \
          x[k] = put64(get32(x[k]));                                           \
        }                                                                      \
        call64(x, wide);                                                       \
      }                                                                        \
      UNROLLED(unsigned k = 0; k < (outputs); ++k) {                           \
        const double want = (bits) == 32 ? 0 : on_plane(site, k, next, axes);  \
        off[k] = (float)((bits) == 32 ? off_double(site, k, y[k], wide[k])     \
                                      : off_plane(site, k, y[k], want));       \
        if (axes > 1 && site[SITE_STEPS_PER_ULP] &&                            \
            k == site[SITE_EDGE_OUTPUT]) {                                     \
          const double under = under_edge(                                     \
              site, k, (bits) == 32 ? from_base(site, k, wide[k]) : want);     \
          steer = steering(site, under);                                       \
          off[k] *= (bits) == 64 && under <= 0 ? 0.5f : 1;                     \
        }                                                                      \
      }                                                                        \
      const float error = combined(site, off[0], off[1]);                      \
      if (error > 0.75f * worst) {                                             \
        UNROLLED(int a = 0; a < axes; ++a) { here[a] = next[a]; }              \
      }                                                                        \
      if (error > worst)                                                       \
        report(next, worst = error, out);                                      \
    }                                                                          \
  }

#endif
