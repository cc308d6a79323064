/* The default backend's pow takes products where the compiler knows a small
 * exponent. An evaluator's exponents arrive at run time, so this sends the
 * small ones the same way. */
#define POW_AS_IF_KNOWN(real, bits)                                            \
  __OM_FN real pow_as_if_known##bits(real x, real y) {                         \
    if (!__om_is_small_exponent_f##bits(y))                                    \
      return __om_pow_f##bits(x, y);                                           \
    const __om_attempt_f##bits first = __om_pow_by_products_f##bits(x, y);     \
    if (first.__holds)                                                         \
      return first.__value;                                                    \
    const __om_attempt_f##bits zero = __om_power_of_zero_f##bits(x, y);        \
    return zero.__holds ? zero.__value : __om_pow_f##bits(x, y);               \
  }
POW_AS_IF_KNOWN(float, 32)
#ifndef OFFMATH_NO_DOUBLE
POW_AS_IF_KNOWN(double, 64)
#endif
#define __om_pow_quick_f32 pow_as_if_known32
#define __om_pow_quick_f64 pow_as_if_known64
