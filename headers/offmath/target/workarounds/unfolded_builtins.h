/* Needed by Clang 19, for NVIDIA.
 *
 * Its optimiser cannot evaluate the instructions that are never fused, nor any
 * asm. __OM_FOLDED(plain, exact) is `plain` where that is a constant, and else
 * `exact`, which must have the same value.
 */
#ifndef __OM_TARGET_WORKAROUNDS_UNFOLDED_BUILTINS_H
#define __OM_TARGET_WORKAROUNDS_UNFOLDED_BUILTINS_H

#include "../known.h"

#if defined(__OM_CLANG) && __clang_major__ < 22 && defined(__OPTIMIZE__)
#define __OM_FOLDED(__plain, __exact) (__OM_KNOWN(__plain) ? __plain : __exact)
#else
#define __OM_FOLDED(__plain, __exact) __exact
#endif

#endif
