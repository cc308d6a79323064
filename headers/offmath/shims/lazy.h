/* Keeps a C++ file from paying for the functions that it does not use.
 *
 * Clang checks every plain function that it reads, but only parses a template.
 * So in C++ the shims call templates, which tools/generate-shims writes from
 * the portable definitions, and are templates themselves. In C they call the
 * definitions as they are.
 *
 * __OM_CORE(__om_exp_f, 64)  is __om_exp_f<double> in C++, __om_exp_f64 in C.
 * __OM_LAZY_64, _32          make the next function a template.
 * __OM_LAZY_CORE             is __OM_CORE inside such a function.
 * __OM_DEFINE_LAZILY         is for a function that must not be a template.
 */
#ifndef __OM_SHIMS_LAZY_H
#define __OM_SHIMS_LAZY_H

#include "../signatures.h"
#include "../target/primitives.h"

#ifndef __cplusplus

#define __OM_CORE(__stem, __w) __stem##__w
#define __OM_LAZY_64
#define __OM_LAZY_32
#define __OM_LAZY_CORE __OM_CORE
#define __OM_DEFINE_LAZILY(__holder, __attributes, __name, __callee, __result, \
                           __parameters, __arguments)                          \
  __DEVICE__ __attributes __result __name __parameters {                       \
    return __callee __arguments;                                               \
  }

#else

#define __OM_CORE(__stem, __w) __stem<__OM_REAL_##__w>
#define __OM_LAZY_64 template <class __R = double>
#define __OM_LAZY_32 template <class __R = float>
#define __OM_LAZY_CORE(__stem, __w) __stem<__R>

/* A friend that is defined in a class template is instantiated at its first
 * use, [temp.inst]. __holder is a free name for that class. */
#define __OM_DEFINE_LAZILY(__holder, __attributes, __name, __callee, __result, \
                           __parameters, __arguments)                          \
  __DEVICE__ __attributes __result __name __parameters;                        \
  template <class... __None> struct __holder {                                 \
    friend __attribute__((                                                     \
        __nothrow__)) __attributes __result __name __parameters {              \
      return __callee __OM_LATER __arguments;                                  \
    }                                                                          \
  };                                                                           \
  template struct __holder<>;

/* With an empty pack among its arguments, a call is not even resolved until its
 * template is instantiated. */
#define __OM_LATER(...) (__VA_ARGS__, __None()...)

/* What the generated templates build on. */
extern "C++" {
template <class __R> struct __om_bits_of {
  typedef __om_u64 __type;
};
template <> struct __om_bits_of<float> {
  typedef __om_u32 __type;
};
template <class __R> using __om_uint_f = typename __om_bits_of<__R>::__type;

/* __om_horner<__R>{x, c2}(c1)(c0).__p is a polynomial. */
template <class __R> struct __om_horner {
  __R __x, __p;
  __OM_BOTH_SIDES __attribute__((__always_inline__)) __om_horner
  operator()(__R __c) const {
    return {__x, __builtin_choose_expr(__is_same(__R, float), __om_fma_f32,
                                       __om_fma_f64)(__p, __x, __c)};
  }
};
}

#endif

#endif
