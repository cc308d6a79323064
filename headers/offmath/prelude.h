/* The one header that offmath.cfg forces into every compile. */
#include "target/offload.h"

#ifdef __OM_ACTIVE
#include "generated/switches.h"
#include "target/workarounds/compiler_cache.h"
/* No declaration may precede a module unit's first line. There, the first math
 * header brings these. A host's pass needs them only for the builtins of
 * halves, so in C++20 it always waits. */
#if !defined(OFFMATH_MODULE_UNIT) &&                                           \
    (defined(__OM_SHIM_PASS) || !defined(__cplusplus) ||                       \
     __cplusplus < 202002L)
#include "shims/hooks/before_everything.h"
#endif
#elif !defined(__clang__) && !defined(__OM_REFUSED) &&                         \
    !defined(__ASSEMBLER__) && (defined(_OPENMP) || defined(__CUDACC__))
#error                                                                         \
    "offmath: the standard names need Clang 19 or later; <offmath/offmath.h> works with any compiler"
#endif
