/* The one header that offmath.cfg forces into every compile. */
#include "target/offload.h"

#ifdef __OM_ACTIVE
#include "shims/hooks/before_everything.h"
#elif !defined(__clang__) && !defined(__OM_REFUSED) &&                         \
    !defined(__ASSEMBLER__) && (defined(_OPENMP) || defined(__CUDACC__))
#error                                                                         \
    "offmath: the standard names need Clang 19 or later; <offmath/offmath.h> works with any compiler"
#endif
