/* __OM_KNOWN(x): whether the optimiser knows the value of x, once the call has
 * been inlined. It may say no at any time, so both answers must be right.
 */
#ifndef __OM_TARGET_KNOWN_H
#define __OM_TARGET_KNOWN_H

#include "compiler.h"

#if defined(__OM_CLANG) && defined(__OPTIMIZE__)
#define __OM_KNOWN(__x) __builtin_constant_p(__x)
#else
#define __OM_KNOWN(__x) 0
#endif

#endif
