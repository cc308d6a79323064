/* factor * exp(x) for any finite pair x, where exp(x) alone may be out of
 * range.
 *
 * Method   exp_kernel.h, with the power of two applied last.
 * Error    Under 1.2 ulp.
 */
#if !defined(__OM_SPECIAL_EXP_PRODUCT_H)
#define __OM_SPECIAL_EXP_PRODUCT_H

#include "../real/exp_kernel.h"
#include "../real/ldexp.h"

#define __om_exp_product __OM(exp_product)

#define __OM_BODY "../special/exp_product.h"
#include "../target/each_precision.h"
#elif defined(__OM_BITS)

__OM_FN __om_real __om_exp_product(__om_pair __x, __om_real __factor) {
  const __om_real __limit = __OM_PICK(256, 2048);
  const int __beyond = __om_fabs(__x.__hi) > __limit;
  const __om_scaled __power =
      __om_exp_pair(__beyond ? __om_exactly(__om_copysign(__limit, __x.__hi))
                             : __om_make_pair(__x.__hi, __x.__lo));
  return __om_ldexp(__om_fma(__factor, __power.__value.__hi,
                             __om_mul(__factor, __power.__value.__lo)),
                    __power.__exponent);
}

#endif
