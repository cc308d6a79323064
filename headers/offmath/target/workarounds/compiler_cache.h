/* Needed by ccache 4.7, under OpenMP.
 *
 * It hashes the preprocessed text in place of the -D flags, and only the host's
 * pass, where most switches change nothing. This pragma, which the compiler
 * ignores, shows the version and every switch there: each name that is defined
 * gives way to its value. The includer has read generated/switches.h.
 */
#ifndef __OM_TARGET_WORKAROUNDS_COMPILER_CACHE_H
#define __OM_TARGET_WORKAROUNDS_COMPILER_CACHE_H

#include "../offload.h"

#ifndef __OM_DEVICE_PASS
#define __OM_SHOW_AS_IS(...) _Pragma(#__VA_ARGS__)
#define __OM_SHOW(...) __OM_SHOW_AS_IS(__offmath __VA_ARGS__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-pragmas"
__OM_SHOW(OFFMATH_VERSION __OM_SWITCHES)
#pragma clang diagnostic pop
#endif

#endif
