/* The default backend's pow takes products where the compiler knows a small
 * exponent. An evaluator's exponents arrive at run time, so this sends the
 * small ones the same way. */
#define POW_AS_IF_KNOWN(bits, x, y)                                            \
  (__om_is_small_exponent_f##bits(y) &&                                        \
           __om_pow_by_products_f##bits(x, y).__holds                          \
       ? __om_pow_by_products_f##bits(x, y).__value                            \
       : __om_pow_f##bits(x, y))
#define __om_pow_quick_f32(x, y) POW_AS_IF_KNOWN(32, x, y)
#define __om_pow_quick_f64(x, y) POW_AS_IF_KNOWN(64, x, y)
