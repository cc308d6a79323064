/* The overloads of <cmath>, as the macros that overloads.h names say, which
 * this file undefines. No include guard: CUDA and HIP may need a set for each
 * side.
 */
#include "../generated/c99/overloads.h"

#ifdef __OM_REFUSE_OVERLOADS
#include "../generated/c99/long_double_overloads.h"
#undef __OM_REFUSE_OVERLOADS
#endif

#if defined(__OM_KERNELS) && !defined(__OM_TAKEN_abs)
__OM_FIXED_OVERLOAD(abs, __builtin_fabs, double, (double __a), (__a))
__OM_FIXED_OVERLOAD(abs, __builtin_fabsf, float, (float __a), (__a))
#endif

#if __cplusplus >= 201703L && !defined(__OM_TAKEN_hypot)
__OM_HYPOT3(__om_hypot3, double)
__OM_HYPOT3(__om_hypot3f, float)
template <class __X, class __Y, class __Z,
          typename __om_promotes<64, __X, __Y, __Z>::__type = 0>
__DEVICE__ __OM_OVERLOAD double hypot __OM_ENCLOSE(__X __x, __Y __y, __Z __z) {
  return __om_hypot3(__x, __y, __z);
}
#endif

#if defined(__OM_POWI_SYMBOL) && !defined(__OM_TAKEN_pow)
template <
    class __T, class __N,
    __om_if<__is_same(__N, int) && __om_promoted<__T, __N>::__value == 64> = 0>
__DEVICE__ __OM_OVERLOAD __OM_PREFERRED double pow __OM_ENCLOSE(__T __x,
                                                                __N __n) {
  return __om_pow_int(__x, __n);
}
#endif

#ifndef __OM_TAKEN_nexttoward
template <class __T, class __U, __om_if<__om_can_step<__T, __U>::__value> = 0>
__DEVICE__ __OM_OVERLOAD __om_floating<__T> nexttoward(__T __x, __U __y) {
  return __om_nexttoward(__om_floating<__T>(__x), __y);
}
#endif

#undef __OM_OVERLOAD
#undef __OM_ON_SIDE
#undef __OM_ENCLOSE
#undef __OM_FURTHER
