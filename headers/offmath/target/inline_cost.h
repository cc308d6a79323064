/* Keeps our code out of the inliner's estimate of a user's function. Otherwise
 * a few math calls can make that function too big to inline, which on a GPU
 * costs far more than they do.
 *
 * __OM_WEIGHS_ONE_CALL(type, sum, statement) opens a shim, given the sum of its
 * arguments. While inlining goes on, the compiler believes that `statement`
 * runs, and that the rest of the shim is dead. Afterwards the reverse is true,
 * and `statement` is removed. It returns __guess, which comes from a function
 * that has no definition, so it could not stay in silence.
 *
 * LLVM resolves a dynamic object size only after inlining, and always to a
 * constant here. A known sum skips all this, so that the call folds at once.
 *
 * A __OM_LIGHT_SHIM is one that opens so. It is then light enough to be inlined
 * without force, and is simplified once instead of at each of its calls.
 */
#ifndef __OM_TARGET_INLINE_COST_H
#define __OM_TARGET_INLINE_COST_H

#include "attributes.h"
#include "known.h"
#include "types.h"

#if defined(__OM_NVPTX) && defined(__OM_CLANG) && defined(__OPTIMIZE__) &&     \
    !defined(__OPTIMIZE_SIZE__) && !defined(__NO_INLINE__)
/* Were it no leaf, OpenMP's optimiser would think that it may call the runtime,
 * and keep the runtime's state in every kernel that reaches it. */
__OM_BOTH_SIDES __attribute__((__const__, __leaf__, __nothrow__)) double
__om_stand_in(double);

__OM_FN int __om_inlining_is_over(double __x) {
  __SIZE_TYPE__ __size = __builtin_dynamic_object_size(
      (const char *)__builtin_bit_cast(__om_u64, __x), 0);
  return __OM_KNOWN(__x) | __OM_KNOWN(__size);
}

#define __OM_WEIGHS_ONE_CALL(__type, __sum, __statement)                       \
  if (!__om_inlining_is_over((double)(__sum))) {                               \
    const __type __guess = (__type)__om_stand_in((double)(__sum));             \
    __statement;                                                               \
  }
#define __OM_LIGHT_SHIM                                                        \
  static __inline__ __OM_BOTH_SIDES __attribute__((__nothrow__, __unused__))
#else
#define __OM_WEIGHS_ONE_CALL(__type, __sum, __statement)
#define __OM_LIGHT_SHIM __OM_SHIM
#endif

#endif
