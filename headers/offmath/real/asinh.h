/* asinh and acosh: the inverse hyperbolic sine and cosine.
 *
 * Method   log(|x| + sqrt(x^2 +- 1)), with the argument as a pair. The root and
 *          its correction both come from one rough reciprocal root, which is
 *          cheaper than a rounded root and a division.
 * Special  asinh(+-0) = +-0, asinh(+-inf) = +-inf; acosh(1) = +0,
 *          acosh(x < 1) = NaN, acosh(+inf) = +inf.
 * Error    The last rounding, and 0.15 ulp from the logarithm and the root.
 */
#if !defined(__OM_REAL_ASINH_H)
#define __OM_REAL_ASINH_H

#include "log_kernel.h"
#include "rsqrt.h"

#define __om_root_from_inverse __OM(root_from_inverse)
#define __om_log_of_sum __OM(log_of_sum)
#define __om_acosh_rare __OM(acosh_rare)
#define __om_asinh __OM(asinh)
#define __om_acosh __OM(acosh)

#define __OM_BODY "../real/asinh.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

/* The root of a positive u, from y near its reciprocal. The relative error is
 * 1.5 times the square of y's. Not normalised. */
__OM_FN __om_pair __om_root_from_inverse(__om_pair __u, __om_real __y) {
  const __om_real __root = __om_mul(__u.__hi, __y);
  const __om_real __rest =
      __om_add(__om_fma(-__root, __root, __u.__hi), __u.__lo);
  return __om_make_pair(__root, __om_mul(__rest, __om_mul(__y, __OM_C(0.5))));
}

/* log(larger + smaller + low). */
__OM_FN __om_real __om_log_of_sum(__om_real __larger, __om_real __smaller,
                                  __om_real __low) {
  const __om_pair __sum = __om_fast_two_sum(__larger, __smaller);
  return __om_log_of_pair(
      __om_fast_two_sum(__sum.__hi, __om_add(__sum.__lo, __low)));
}

/* Both functions where x^2 may overflow; also acosh(x <= 1). */
__OM_COLD __om_real __om_acosh_rare(__om_real __x) {
  if (!(__x > 1))
    return __x == 1 ? 0 : __om_quiet_nan();
  if (!__om_isfinite(__x))
    return __x;
  return __om_pair_round(__om_log_sum_quick(__om_log_reduce(__x, 1)));
}

__OM_FN __om_real __om_asinh(__om_real __x) {
  const __om_real __a = __om_fabs(__x);
  if (__OM_UNLIKELY(!__om_in_binades(__a, __OM_PICK(-13, -28), 60)))
    return __a > 1 ? __om_copysign(__om_acosh_rare(__a), __x) : __x;
  const __om_pair __u = __om_fast_two_fma(__a, __a, 1);
  /* For small x the root's error counts against x, so the seed will not do. */
  const __om_real __seed = __om_rsqrt_seed(__u.__hi);
  const __om_real __y =
      __om_mul(__seed, __om_fma(__om_mul(__u.__hi, __seed),
                                __om_mul(__seed, __OM_C(-0.5)), __OM_C(1.5)));
  const __om_pair __root = __om_root_from_inverse(__u, __y);
  return __om_copysign(__om_log_of_sum(__root.__hi, __a, __root.__lo), __x);
}

__OM_FN __om_real __om_acosh(__om_real __x) {
  if (__OM_UNLIKELY(!__om_in_binades(__x, 0, 60) || __x == 1))
    return __om_acosh_rare(__x);
  const __om_pair __square = __om_two_product(__x, __x);
  const __om_pair __u =
      __om_make_pair(__om_sub(__square.__hi, 1), __square.__lo);
  const __om_pair __root =
      __om_root_from_inverse(__u, __om_rsqrt_seed(__u.__hi));
  return __om_log_of_sum(__x, __root.__hi, __root.__lo);
}

#endif
