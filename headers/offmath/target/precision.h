/* The vocabulary of a body that is compiled once per precision.
 *
 * each_precision.h includes such a body with __OM_BITS set to 64, then 32.
 * After `#define __om_exp __OM(exp)`, __om_exp there is __om_exp_f64, then
 * __om_exp_f32. The names below follow the precision too. docs/definitions.md
 * explains them all.
 */
#ifndef __OM_TARGET_PRECISION_H
#define __OM_TARGET_PRECISION_H

#include "refusals.h"
#include "types.h"

#define __OM_PASTE_TOKENS(__a, __b) __a##__b
#define __OM_PASTE(__a, __b) __OM_PASTE_TOKENS(__a, __b)

/* __name is pasted at once, so a user's macro of that name cannot reach it. */
#define __OM(__name) __OM_PASTE(__om_##__name##_f, __OM_BITS)

/* __OM_PICK(for_float, for_double) */
#define __OM_PICK __OM_PASTE(__OM_PICK_, __OM_BITS)
#define __OM_PICK_32(__f32, __f64) (__f32)
#define __OM_PICK_64(__f32, __f64) (__f64)

/* A floating literal in the current precision: __OM_C(0.5). */
#define __OM_C(__literal) __OM_PICK(__literal##f, __literal)

/* __OM_BUILTIN(sqrt) is the compiler's own sqrt in the current precision. */
#ifdef __OM_OPENCL
#define __OM_BUILTIN(__name) __name
#elif defined(__OM_SOFTWARE)
#define __OM_BUILTIN(__name) __OM(soft_##__name)
#elif defined(__OM_NVCC) && defined(__OM_NVPTX)
#define __OM_BUILTIN(__name) __OM_PICK(::__name##f, ::__name)
#else
#define __OM_BUILTIN(__name)                                                   \
  __OM_PICK(__builtin_##__name##f, __builtin_##__name)
#endif

#define __om_real __OM(real) /* float or double */
#define __om_uint __OM(uint) /* the unsigned integer of the same width */
typedef float __om_real_f32;
typedef __om_u32 __om_uint_f32;
#ifndef OFFMATH_NO_DOUBLE
typedef double __om_real_f64;
typedef __om_u64 __om_uint_f64;
#endif

#define __OM_FRACTION_BITS __OM_PICK(23, 52)
#define __OM_BIAS __OM_PICK(127, 1023)
/* What doubling a number adds to its high word. */
#define __OM_BINADE __OM_PICK(0x800000u, 0x100000u)
#define __OM_EPSILON __OM_PICK(0x1p-23f, 0x1p-52)
#define __OM_MIN_NORMAL __OM_PICK(0x1p-126f, 0x1p-1022)
#define __OM_SIGN_MASK ((__om_uint)1 << (__OM_BITS - 1))
#define __OM_FRACTION_MASK (((__om_uint)1 << __OM_FRACTION_BITS) - 1)
#define __OM_EXPONENT_MASK (~__OM_SIGN_MASK & ~__OM_FRACTION_MASK)

#endif
