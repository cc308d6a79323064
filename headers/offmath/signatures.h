/* Turns the signature column of functions.def into C.
 *
 * With sig the macro __OM_SIG_r_ri,
 *   sig(__OM_TYPE, f, __OM_PARAMETER, 32)  is  float f(float __a, int __b)
 *   sig(__OM_RETURN, f, __OM_ARGUMENT, 32) is  return f(__a, __b)
 * Other macros of the same shapes give other spellings.
 */
#ifndef __OM_SIGNATURES_H
#define __OM_SIGNATURES_H

#include "target/precision.h"

/* __f spells the result, __n is the name, and __e spells one parameter. */
/* clang-format off */
#define __OM_SIG_r_r(__f, __n, __e, __w)    __f(__r, __w) __n(__e(__r, __w, __a))
#define __OM_SIG_i_r(__f, __n, __e, __w)    __f(__i, __w) __n(__e(__r, __w, __a))
#define __OM_SIG_l_r(__f, __n, __e, __w)    __f(__l, __w) __n(__e(__r, __w, __a))
#define __OM_SIG_q_r(__f, __n, __e, __w)    __f(__q, __w) __n(__e(__r, __w, __a))
#define __OM_SIG_r_s(__f, __n, __e, __w)    __f(__r, __w) __n(__e(__s, __w, __a))
#define __OM_SIG_r_z(__f, __n, __e, __w)    __f(__r, __w) __n(__e(__z, __w, __a))
#define __OM_SIG_z_z(__f, __n, __e, __w)    __f(__z, __w) __n(__e(__z, __w, __a))
#define __OM_SIG_z_zz(__f, __n, __e, __w)   __f(__z, __w) __n(__e(__z, __w, __a), __e(__z, __w, __b))
#define __OM_SIG_r_rr(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__r, __w, __a), __e(__r, __w, __b))
#define __OM_SIG_r_ri(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__r, __w, __a), __e(__i, __w, __b))
#define __OM_SIG_r_rl(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__r, __w, __a), __e(__l, __w, __b))
#define __OM_SIG_r_rq(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__r, __w, __a), __e(__q, __w, __b))
#define __OM_SIG_r_rI(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__r, __w, __a), __e(__ip, __w, __b))
#define __OM_SIG_r_rR(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__r, __w, __a), __e(__rp, __w, __b))
#define __OM_SIG_r_ir(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__i, __w, __a), __e(__r, __w, __b))
#define __OM_SIG_r_iA(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__i, __w, __a), __e(__cp, __w, __b))
#define __OM_SIG_r_ur(__f, __n, __e, __w)   __f(__r, __w) __n(__e(__u, __w, __a), __e(__r, __w, __b))
#define __OM_SIG_r_rrr(__f, __n, __e, __w)  __f(__r, __w) __n(__e(__r, __w, __a), __e(__r, __w, __b), __e(__r, __w, __c))
#define __OM_SIG_r_rrI(__f, __n, __e, __w)  __f(__r, __w) __n(__e(__r, __w, __a), __e(__r, __w, __b), __e(__ip, __w, __c))
#define __OM_SIG_v_rRR(__f, __n, __e, __w)  __f(__v, __w) __n(__e(__r, __w, __a), __e(__rp, __w, __b), __e(__rp, __w, __c))
#define __OM_SIG_r_uur(__f, __n, __e, __w)  __f(__r, __w) __n(__e(__u, __w, __a), __e(__u, __w, __b), __e(__r, __w, __c))
#define __OM_SIG_r_rrrr(__f, __n, __e, __w) __f(__r, __w) __n(__e(__r, __w, __a), __e(__r, __w, __b), __e(__r, __w, __c), __e(__r, __w, __d))
/* clang-format on */

/* "double name(double __a)" */
#define __OM_PROTOTYPE(__name, __sig, __spell, __w)                            \
  __sig(__OM_TYPE, __name, __spell, __w)
/* "name(__a)" */
#define __OM_APPLY(__name, __sig, __spell, __w)                                \
  __sig(__OM_NO_RESULT, __name, __spell, __w)
#define __OM_NO_RESULT(__kind, __w)

/* __OM_COMPLEX_FORM names the complex type in use, where a row is expanded:
 * __om_c for _Complex, __om_struct for offmath_complex. */
#define __OM_FORM(__suffix) __OM_PASTE(__OM_COMPLEX_FORM, __suffix)

#define __OM_TYPE(__kind, __w) __OM_TYPE##__kind(__w)
#define __OM_TYPE__r(__w) __OM_REAL_##__w
#define __OM_TYPE__rp(__w) __OM_REAL_##__w *
#define __OM_TYPE__cp(__w) const __OM_REAL_##__w *
#define __OM_TYPE__z(__w) __OM_FORM(_f##__w)
#define __OM_TYPE__i(__w) int
#define __OM_TYPE__ip(__w) int *
#define __OM_TYPE__u(__w) unsigned
#define __OM_TYPE__l(__w) long
#define __OM_TYPE__q(__w) __om_i64
#define __OM_TYPE__s(__w) __om_text
#define __OM_TYPE__v(__w) void
#define __OM_REAL_64 double
#define __OM_REAL_32 float

#define __OM_PARAMETER(__kind, __w, __name) __OM_TYPE##__kind(__w) __name
#define __OM_ARGUMENT(__kind, __w, __name) __name

/* __OM_BY_KIND(kind, real, complex, number, pointer, void) picks one. */
#define __OM_BY_KIND(__kind, __1, __2, __3, __4, __5)                          \
  __OM_BY##__kind(__1, __2, __3, __4, __5)
#define __OM_BY__r(__1, __2, __3, __4, __5) __1
#define __OM_BY__z(__1, __2, __3, __4, __5) __2
#define __OM_BY__i(__1, __2, __3, __4, __5) __3
#define __OM_BY__u __OM_BY__i
#define __OM_BY__l __OM_BY__i
#define __OM_BY__q __OM_BY__i
#define __OM_BY__s(__1, __2, __3, __4, __5) __4
#define __OM_BY__ip __OM_BY__s
#define __OM_BY__rp __OM_BY__s
#define __OM_BY__cp __OM_BY__s
#define __OM_BY__v(__1, __2, __3, __4, __5) __5

/* "return", or nothing for a void function. */
#define __OM_RETURN(__kind, __w)                                               \
  __OM_BY_KIND(__kind, return, return, return, return, (void))

/* The body of a function that calls a portable definition. Its real arguments
 * are pinned, or the caller's last product could fuse with our first sum. */
/* clang-format off */
#define __OM_CALL_PORTABLE(__portable, __sig, __w)                             \
  __sig(__OM_OPEN_CORE_RESULT, __portable, __OM_CORE_ARGUMENT, __w))
#define __OM_OPEN_CORE_RESULT(__kind, __w)                                     \
  __OM_BY_KIND(__kind, return, return __OM_FORM(_from_core_f##__w), return,    \
               return, (void)) (
/* clang-format on */
#define __OM_CORE_ARGUMENT(__kind, __w, __name)                                \
  __OM_BY_KIND(__kind, __om_pin_f##__w(__name),                                \
               __OM_FORM(_to_core_f##__w)(__name), __name, __name, __name)

#endif
