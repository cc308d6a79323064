/* One set of the overloads of <cmath>. No include guard: CUDA and HIP may need
 * a set for each side. The includer defines these, and this file undefines
 * them:
 *
 * __OM_OVERLOAD      the specifiers and attributes
 * __OM_HIDE_ADDRESS  nothing, or a further parameter with a default
 */

#include "../../generated/names/std_cmath.h"
#ifdef __OM_REFUSE_OVERLOAD
#include "../../generated/names/std_refusals.h"
#endif

#if defined(__OM_KERNELS) && !defined(abs) && !defined(OFFMATH_NO_abs)
__OM_OVERLOAD double abs(double __x __OM_HIDE_ADDRESS) {
  return __builtin_fabs(__x);
}
__OM_OVERLOAD float abs(float __x __OM_HIDE_ADDRESS) {
  return __builtin_fabsf(__x);
}
#endif

#if __cplusplus >= 201703L && !defined(hypot) && !defined(OFFMATH_NO_hypot)
__OM_OVERLOAD double hypot(double __x, double __y,
                           double __z __OM_HIDE_ADDRESS) {
  return __om_hypot3(__x, __y, __z);
}
__OM_OVERLOAD float hypot(float __x, float __y, float __z __OM_HIDE_ADDRESS) {
  return __om_hypot3f(__x, __y, __z);
}
template <
    class... __Named, class __X, class __Y, class __Z,
    typename __om_promotes_named<void(__Named...), __X, __Y, __Z>::__type = 0>
__OM_OVERLOAD double hypot(__X __x, __Y __y, __Z __z, __om_no_address = {}) {
  return __om_hypot3(__x, __y, __z);
}
#endif

#if __OM_HAS_POW_INT && !defined(pow) && !defined(OFFMATH_NO_pow)
template <
    class __T, class __N,
    __om_if<__is_same(__N, int) && __om_promoted<__T, __N>::__value == 64> = 0>
__OM_OVERLOAD __OM_PREFERRED __OM_MERGES double pow(__T __x,
                                                    __N __n __OM_HIDE_ADDRESS) {
  return __om_pow_int(__x, __n);
}
#endif

#undef __OM_OVERLOAD
#undef __OM_HIDE_ADDRESS
