/* Publishes a function that the C library declares, under OpenMP and
 * OFFMATH_HOST: its symbol becomes that of a private function, which calls the
 * shim. That catches every call, and the function's address too.
 *
 * __OM_RENAME(exp, double, (double __a), __om_shim_exp(__a))
 *
 * It must precede the library's declaration. __OM_RENAME_MIRRORED is for the
 * functions that may be template arguments.
 */
#ifndef __OM_SHIMS_PUBLISH_RENAME_H
#define __OM_SHIMS_PUBLISH_RENAME_H

#include "../../target/offload.h"
#include "../../target/workarounds/region_names.h"

#ifdef __OM_RENAMING_PASS
/* The label keeps the symbol unmangled. */
#define __OM_RENAME(__name, __result, __parameters, __call)                    \
  __DEVICE__ __result __om_shim_##__name##_symbol __parameters __asm__(        \
      "__om_shim_" #__name "_symbol");                                         \
  __DEVICE__ __result __om_shim_##__name##_symbol __parameters {               \
    return __call;                                                             \
  }                                                                            \
  __OM_REDIRECT_SYMBOL(__name, __om_shim_##__name##_symbol)
#else
#define __OM_RENAME(...)
#endif

#ifdef __OM_MIRRORS_RENAMES
#define __OM_RENAME_MIRRORED(__name, ...) __OM_REDIRECT_SYMBOL(__name, __name)
#else
#define __OM_RENAME_MIRRORED __OM_RENAME
#endif

#endif
