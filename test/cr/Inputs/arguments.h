/* The arguments of `check SAMPLES`. */
static unsigned long long state;

/* SplitMix64 (Steele, Lea and Flood 2014). */
static unsigned long long random_word(void) {
  unsigned long long z = state += 0x9e3779b97f4a7c15ull;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9ull;
  z = (z ^ z >> 27) * 0x94d049bb133111ebull;
  return z ^ z >> 31;
}

static int below(int n) { return (int)(random_word() % (unsigned)n); }

static double uniform(double low, double high) {
  return low + (high - low) * ((double)(random_word() >> 1) * 0x1p-63);
}

static double in_binades(int low, int high) {
  return ldexp(below(2) ? uniform(1, 2) : -uniform(1, 2),
               low + below(high - low));
}

/* Where a formula, a range test or the format changes. */
static const double landmarks[] = {0,
                                   0x1p-1074,
                                   0x1p-1022,
                                   0x1p-900,
                                   0x1p-400,
                                   0x1p-149,
                                   0x1p-126,
                                   0x1p-54,
                                   0x1p-27,
                                   0.00270760617,
                                   0x1p-7,
                                   0.0122718463,
                                   0.125,
                                   0.5,
                                   0.70710678,
                                   0.78125,
                                   0.96875,
                                   1,
                                   1.5707963267948966,
                                   2,
                                   2.4570247382208006,
                                   2.7476826467274127,
                                   3,
                                   3.141592653589793,
                                   3.1435808883499798,
                                   3.93,
                                   3.9552942848585979,
                                   5,
                                   6,
                                   10.05,
                                   20,
                                   26.55,
                                   27.23,
                                   35.04,
                                   38.53,
                                   40,
                                   45.15,
                                   64,
                                   87.33,
                                   88.72,
                                   89.41,
                                   103.97,
                                   128,
                                   150,
                                   171.62,
                                   177.5,
                                   183.5,
                                   200,
                                   308.25,
                                   323.6,
                                   708.39,
                                   709.78,
                                   710.47,
                                   745.13,
                                   1024,
                                   1075,
                                   0x1p23,
                                   0x1p28,
                                   0x1p30,
                                   0x1p43,
                                   0x1p52,
                                   0x1.fffffep127,
                                   0x1p400,
                                   0x1p500,
                                   0x1p900,
                                   0x1p1000,
                                   0x1.754d9278b51a8p1014,
                                   0x1.fffffffffffffp1023,
                                   INFINITY,
                                   NAN};

static double draw(const double *range, int digits) {
  const double sign = below(2) ? 1 : -1;
  switch (below(8)) {
  case 0:
    return digits == 53 ? in_binades(-1074, 1024) : in_binades(-149, 128);
  case 1:
    return in_binades(-60, 60);
  case 2:
  case 3:
    return in_binades(-12, 10);
  case 4: /* Few digits, for exact and halfway results. */
    return ldexp(sign * below(1 << below(14)), -below(6));
  case 5:
  case 6:
    return sign * landmarks[below(COUNT(landmarks))] *
           (1 + in_binades(-digits, -3));
  default:
    return uniform(range[0], range[1]);
  }
}

/* A second argument that makes the most of the first. */
static double partner(int f, double x, int digits) {
  if (functions[f].call != call_pow)
    return x * in_binades(-30, 30);
  return (digits == 53 ? uniform(-750, 712) : uniform(-105, 90)) / log(fabs(x));
}

static void check_samples(int f, long samples) {
  const double *range = functions[f].range;
  const int binary = functions[f].arity == 2;
  state = (unsigned)f;
  for (int digits = 24; digits <= 53; digits += 29) {
    for (int i = 0; i < 2 * COUNT(landmarks); ++i) {
      const double x = i % 2 ? -landmarks[i / 2] : landmarks[i / 2];
      const double seconds[] = {0,        -0.0,      0.5, 1,         -1,
                                2,        3,         -3,  0x1p-1074, 0x1p1023,
                                INFINITY, -INFINITY, NAN};
      for (int j = 0; j < (binary ? COUNT(seconds) : 1); ++j)
        check(f, x, seconds[j], digits);
    }
    long unsettled = 0;
    for (long i = 0; i < samples; ++i) {
      const double typical = uniform(range[0], range[1]);
      unsettled += !check(f, typical, uniform(range[2], range[3]), digits);
      for (int j = 0; j < 3; ++j) {
        const double x = draw(range, digits);
        check(f, x,
              !binary ? 0
              : j     ? partner(f, x, digits)
                      : draw(range + 2, digits),
              digits);
      }
    }
    if (unsettled > 3 + samples / 2000)
      fail(f, "typical arguments leave the fast path", 0, 0, digits);
  }
}

/* For each function, a few arguments of each kind, and the first typical ones
 * that are too near halfway for the fast path. */
static void print_hard_arguments(void) {
  for (int f = 0; f < COUNT(functions); ++f)
    for (int digits = 24; digits <= 53; digits += 29) {
      const double *range = functions[f].range;
      for (int i = 0, found = 0; i < 500000 && found < 8; ++i) {
        const double x =
            i < 100 ? draw(range, digits) : uniform(range[0], range[1]);
        const double y =
            i < 100 ? partner(f, x, digits) : uniform(range[2], range[3]);
        if (i >= 100 && functions[f].settles(x, y, digits))
          continue;
        found += i >= 100;
        printf("%s%s %a %a\n", functions[f].name, digits == 24 ? "f" : "", x,
               y);
      }
    }
}
