/* OpenCL's overloads of a prefixed name: for the vector types, which work lane
 * by lane, and for results stored in global or local memory.
 *
 * __OM_PUBLIC declares the scalar function f. The macros at the end add the
 * overloads to it, given the types of its result and its parameters.
 */
#ifndef __OM_TARGET_OPENCL_H
#define __OM_TARGET_OPENCL_H

#include "attributes.h"

#ifndef __OM_OPENCL
#define __OM_PUBLIC __OM_FN
#else
#define __OM_PUBLIC __OM_FN __attribute__((__overloadable__))

/* clang-format off */
/* OpenCL has no variadic macros, so each form takes three types. */
#define __OM_EACH_WIDTH(__form, __f, __t, __u, __v)                            \
  __form(__f, __t, __u, __v, 2) __form(__f, __t, __u, __v, 3)                  \
  __form(__f, __t, __u, __v, 4) __form(__f, __t, __u, __v, 8)                  \
  __form(__f, __t, __u, __v, 16)
#define __OM_EACH_SPACE(__form, __f, __t, __u)                                 \
  __form(__f, __t, __u, __global) __form(__f, __t, __u, __local)

#define __OM_BY_LANE(__t, __n, __call)                                         \
  __t##__n __y = 0;                                                            \
  for (int __i = 0; __i < __n; ++__i)                                          \
    __y[__i] = __call;                                                         \
  return __y;

/* In these, t is the result's type, v the last parameter's, u any other's, and
 * n the width. */
#define __OM_LANES_1(__f, __t, __u, __v, __n)                                  \
  __OM_PUBLIC __t##__n __f(__v##__n __a) {                                     \
    __OM_BY_LANE(__t, __n, __f(__a[__i]))                                      \
  }
#define __OM_LANES_2(__f, __t, __u, __v, __n)                                  \
  __OM_PUBLIC __t##__n __f(__u##__n __a, __v##__n __b) {                       \
    __OM_BY_LANE(__t, __n, __f(__a[__i], __b[__i]))                            \
  }
#define __OM_LANES_3(__f, __t, __u, __v, __n)                                  \
  __OM_PUBLIC __t##__n __f(__u##__n __a, __u##__n __b, __v##__n __c) {         \
    __OM_BY_LANE(__t, __n, __f(__a[__i], __b[__i], __c[__i]))                  \
  }
#define __OM_LANES_4(__f, __t, __u, __v, __n)                                  \
  __OM_PUBLIC __t##__n __f(__u##__n __a, __u##__n __b, __u##__n __c,           \
                           __v##__n __d) {                                     \
    __OM_BY_LANE(__t, __n, __f(__a[__i], __b[__i], __c[__i], __d[__i]))        \
  }
#define __OM_LANES_AND_SCALAR(__f, __t, __u, __v, __n)                         \
  __OM_PUBLIC __t##__n __f(__u##__n __a, __v __b) {                            \
    __OM_BY_LANE(__t, __n, __f(__a[__i], __b))                                 \
  }

/* The overloads that store through a pointer into the given space, from the
 * one that stores into private memory. */
#define __OM_IN_SPACE_1(__f, __t, __u, __space)                                \
  __OM_PUBLIC __t __f(__t __a, __space __u *__b) {                             \
    __u __stored;                                                              \
    const __t __y = __f(__a, &__stored);                                       \
    *__b = __stored;                                                           \
    return __y;                                                                \
  }

#define __OM_IN_SPACE_2(__f, __t, __u, __space)                               \
  __OM_PUBLIC __t __f(__t __a, __t __b, __space __u *__c) {                    \
    __u __stored;                                                              \
    const __t __y = __f(__a, __b, &__stored);                                  \
    *__c = __stored;                                                           \
    return __y;                                                                \
  }

/* With OpenCL's own form of sincos, which returns the sine. */
#define __OM_BOTH_IN_SPACE(__f, __t, __u, __space)                               \
  __OM_PUBLIC void __f(__t __a, __space __u *__b, __space __u *__c) {          \
    __u __cosine;                                                              \
    *__b = __f(__a, &__cosine);                                                \
    *__c = __cosine;                                                           \
  }                                                                            \
  __OM_IN_SPACE_1(__f, __t, __u, __space)

#define __OM_RETURN_SINE(__f, __t)                                             \
  __OM_PUBLIC __t __f(__t __a, __t *__b) {                                     \
    __t __sine;                                                                \
    __f(__a, &__sine, __b);                                                    \
    return __sine;                                                             \
  }

#define __OM_LANES_STORING_1(__f, __t, __u, __v, __n)                          \
  __OM_PUBLIC __t##__n __f(__u##__n __a, __v##__n *__b) {                      \
    __OM_BY_LANE(__t, __n, __f(__a[__i], (__v *)__b + __i))                    \
  }                                                                            \
  __OM_EACH_SPACE(__OM_IN_SPACE_1, __f, __t##__n, __v##__n)
#define __OM_LANES_STORING_2(__f, __t, __u, __v, __n)                          \
  __OM_PUBLIC __t##__n __f(__u##__n __a, __u##__n __b, __v##__n *__c) {        \
    __OM_BY_LANE(__t, __n, __f(__a[__i], __b[__i], (__v *)__c + __i))          \
  }                                                                            \
  __OM_EACH_SPACE(__OM_IN_SPACE_2, __f, __t##__n, __v##__n)
#define __OM_LANES_STORING_BOTH(__f, __t, __u, __v, __n)                       \
  __OM_PUBLIC void __f(__t##__n __a, __t##__n *__b, __t##__n *__c) {           \
    for (int __i = 0; __i < __n; ++__i)                                        \
      __f(__a[__i], (__t *)__b + __i, (__t *)__c + __i);                       \
  }                                                                            \
  __OM_RETURN_SINE(__f, __t##__n)                                              \
  __OM_EACH_SPACE(__OM_BOTH_IN_SPACE, __f, __t##__n, __t##__n)

/* For a function of one to four numbers. */
#define __OM_VECTORS(__count, __f, __t, __u, __v)                              \
  __OM_EACH_WIDTH(__OM_LANES_##__count, __f, __t, __u, __v)
/* For one whose second is a long. A scalar would otherwise widen equally well
 * to intN and to longN. */
#define __OM_VECTORS_AND_LONG(__f, __t)                                        \
  __OM_VECTORS(2, __f, __t, __t, int) __OM_VECTORS(2, __f, __t, __t, long)     \
  __OM_EACH_WIDTH(__OM_LANES_AND_SCALAR, __f, __t, __t, long)
/* For one of one or two reals that also stores a v. */
#define __OM_STORING(__count, __f, __t, __v)                                   \
  __OM_EACH_SPACE(__OM_IN_SPACE_##__count, __f, __t, __v)                      \
  __OM_EACH_WIDTH(__OM_LANES_STORING_##__count, __f, __t, __t, __v)
/* For one that stores a sine and a cosine. */
#define __OM_STORING_BOTH(__f, __t)                                            \
  __OM_RETURN_SINE(__f, __t)                                                   \
  __OM_EACH_SPACE(__OM_BOTH_IN_SPACE, __f, __t, __t)                           \
  __OM_EACH_WIDTH(__OM_LANES_STORING_BOTH, __f, __t, __t, __t)
/* clang-format on */
#endif

#endif
