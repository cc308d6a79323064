/* Needed by Clang 19 and 22, under OpenMP.
 *
 * A renamed function is mangled differently as a template argument, which may
 * be part of a target region's name. So the host pass renames it too, to
 * itself; ELF symbols have no prefix that this would drop. Only functions of
 * one or two reals are mirrored, since the host would lose instructions such as
 * fma.
 */
#ifndef __OM_TARGET_WORKAROUNDS_REGION_NAMES_H
#define __OM_TARGET_WORKAROUNDS_REGION_NAMES_H

#include "../offload.h"

#if !defined(__OM_SHIM_PASS) && !defined(__OM_KERNELS) &&                      \
    defined(__cplusplus) && defined(__ELF__)
#define __OM_MIRRORS_RENAMES 1
#endif

#endif
