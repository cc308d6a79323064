/* airy_ai, airy_bi, airy_ai_prime and airy_bi_prime.
 *
 * Method   airy_taylor.h up to |x| = 10 (float: 6), and then airy_far.h.
 * Special  NaN below -2^34 (float: -2^15), where a pair cannot hold the phase,
 *          except that Ai and Bi are 0 at -inf. At +inf, the limits.
 * Error    See those files. For x < 0 it is relative to the envelope.
 */
#if !defined(__OM_SPECIAL_AIRY_H)
#define __OM_SPECIAL_AIRY_H

#include "airy_far.h"
#include "airy_taylor.h"

#define __om_airy __OM(airy)
#define __om_airy_ai __OM(airy_ai)
#define __om_airy_bi __OM(airy_bi)
#define __om_airy_ai_prime __OM(airy_ai_prime)
#define __om_airy_bi_prime __OM(airy_bi_prime)

#define __OM_BODY "../special/airy.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_airy(int __second, int __derivative, __om_real __x) {
  if (__OM_UNLIKELY(__om_isnan(__x) || __x < -__om_airy_phase_end))
    return __om_isinf(__x) && !__derivative ? 0 : __om_quiet_nan();
  if (__om_fabs(__x) <= __om_airy_table_end)
    return __om_airy_taylor(__second, __derivative, __x);
  return __om_airy_far(__second, __derivative, __om_min(__x, 256));
}

__OM_FN __om_real __om_airy_ai(__om_real __x) { return __om_airy(0, 0, __x); }
__OM_FN __om_real __om_airy_bi(__om_real __x) { return __om_airy(1, 0, __x); }
__OM_FN __om_real __om_airy_ai_prime(__om_real __x) {
  return __om_airy(0, 1, __x);
}
__OM_FN __om_real __om_airy_bi_prime(__om_real __x) {
  return __om_airy(1, 1, __x);
}

#endif
