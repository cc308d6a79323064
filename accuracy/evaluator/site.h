/* A site: a box of inputs, and what an evaluator needs to know the true results
 * all over it. driver/site.cpp writes one, and climb.h reads it.
 *
 * The climbers of a site are consecutive calls. The first slot of each holds
 * its number, and in its upper half the width of a call. Their other slots
 * together hold the site, so that it travels only once.
 *
 * A climber returns the worst point that it met: in each of its two slots two
 * signed offsets from the corner, and above them half the bits of the error, a
 * float.
 */
#ifndef OFFMATH_ACCURACY_SITE_H
#define OFFMATH_ACCURACY_SITE_H

enum { SITE_AXES = 4, SITE_OFFSET_BITS = 24 };

enum SiteSlot {
  SITE_SEED,
  SITE_TRIES,      /* per climber */
  SITE_BY_MODULUS, /* these two are the yardstick's */
  SITE_SCALE,
  SITE_CORNER, /* the inputs of a call */
  /* Per axis: what a step adds to the input's bits, and the last offset, which
   * is a power of two less one. */
  SITE_STEP = SITE_CORNER + 9,
  SITE_LAST = SITE_STEP + SITE_AXES,
  /* Per output: its ulp, or 0 if it does not count. A double's true value is
   * base + ulp * (rest + the sum of slope * offset over the axes). */
  SITE_ULP = SITE_LAST + SITE_AXES,
  SITE_BASE = SITE_ULP + 2,
  SITE_REST = SITE_BASE + 2,
  SITE_SLOPE = SITE_REST + 2,
  /* An error is largest just under a power of two, where the result may round
   * up to a number with twice the ulp. A site on such an edge says for which
   * output, where the edge lies in ulp from the base, and which axis steers
   * along it, in how many steps per ulp. Any other site has no steps. */
  SITE_EDGE_OUTPUT = SITE_SLOPE + 2 * SITE_AXES,
  SITE_EDGE,
  SITE_RUDDER,
  SITE_STEPS_PER_ULP,
  SITE_SLOTS
};

#endif
