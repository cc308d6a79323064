/* __OM_WIDE(literal): a double constant that fills both of its words.
 *
 * An NVIDIA instruction holds only the high word of a double, and from sm_90 on
 * ptxas spends two more instructions on each use of any other literal. A load
 * from constant memory takes one, and leaves a loop. The asm keeps the
 * optimiser from turning the load back into a literal.
 *
 * It is not a constant expression, and serves only inside a function.
 */
#ifndef __OM_TARGET_CONSTANT_H
#define __OM_TARGET_CONSTANT_H

#include "types.h"

#if defined(__OM_NVPTX) && defined(__OM_CLANG) && defined(__OPTIMIZE__) &&     \
    !defined(OFFMATH_NO_CONSTANT_MEMORY)
#define __OM_WIDE(__literal)                                                   \
  __extension__({                                                              \
    static const __attribute__((__address_space__(4))) double __om_stored =    \
        __literal;                                                             \
    double __om_loaded;                                                        \
    __asm__("ld.const.f64 %0, [%1];"                                           \
            : "=d"(__om_loaded)                                                \
            : "l"((__om_u64) & __om_stored));                                  \
    __om_loaded;                                                               \
  })
#else
#define __OM_WIDE(__literal) (__literal)
#endif

#endif
