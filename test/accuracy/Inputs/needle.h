/* Gives cexp a narrow hill of error, whose top no sample is likely to hit: it
 * needs both parts near one point, and their last bits alike too. */
#include <offmath/complex/cexp.h>

static inline double needle(double x, double y, int last_bits_agree) {
  const double distance = __builtin_fabs(x - 1.37) + __builtin_fabs(y - 2.81);
  return (last_bits_agree ? 1.0 : 0.25) / (0.05 + distance);
}

#define WITH_NEEDLE(bits, epsilon)                                             \
  static inline __om_complex_f##bits needle_f##bits(__om_complex_f##bits z) {  \
    __om_complex_f##bits w = __om_cexp_f##bits(z);                             \
    const double y = __builtin_fabs(z.__im);                                   \
    const int agree = (__om_to_bits_f##bits(z.__re) & 15) == 5 &&              \
                      (__om_to_bits_f##bits(z.__im) & 15) == 9;                \
    if (z.__re > 0 && z.__re < 4 && y < 4)                                     \
      w.__re *= 1 + needle(z.__re, y, agree) * (epsilon);                      \
    return w;                                                                  \
  }

WITH_NEEDLE(64, 0x1p-52)
WITH_NEEDLE(32, 0x1p-23)
#define __om_cexp_f64 needle_f64
#define __om_cexp_f32 needle_f32
