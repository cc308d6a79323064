/* The cosine in quads, for the float results that cancel beyond a pair.
 *
 * Method   Taylor's series. The term in t^2 is added first, and exactly if s
 *          and t are floats.
 * Error    That of the steps in quad.h.
 */
#if !defined(__OM_SPECIAL_QUAD_COS_H)
#define __OM_SPECIAL_QUAD_COS_H

#include "../coefficients/zeros.h"
#include "../numbers/quad.h"

#define __OM_BODY "../special/quad_cos.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS) && __OM_BITS == 32

/* 1 + s (cos t - 1) for |t| <= pi. */
__OM_FN __om_quad __om_quad_cos(__om_quad __t, __om_quad __s) {
  const __om_quad __z =
      __om_quad_mul(__om_quad_mul(__t, __om_whole_quad(-1)), __t);
  __om_quad __term = __om_last_cosine_term, __sum = __term;
  for (__om_i64 __k = 44; __k > 4; __k -= 2) {
    __OM_LOCAL(__term) =
        __om_quad_mul(__term, __om_whole_quad(__k * (__k - 1)));
    __OM_LOCAL(__sum) = __om_quad_fma(__sum, __z, __term);
  }
  const __om_quad __sz = __om_quad_mul(__s, __z),
                  __tail = __om_quad_mul(__sum, __z);
  const __om_quad __head =
      __om_quad_fma(__sz, __om_make_quad(1, 0, -1), __om_whole_quad(1));
  return __om_quad_fma(__sz, __tail, __head);
}

#endif
