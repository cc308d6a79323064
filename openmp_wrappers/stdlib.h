/* <stdlib.h>, with the shims behind abs, div and their kind. */
#include "../headers/offmath/target/enter_overlay.h"

#ifdef __OM_OPENMP_WRAPPERS
#include "../headers/offmath/shims/hooks/before_stdlib.h"
#endif
#include_next <stdlib.h>
#ifdef __OM_ACTIVE
#include "../headers/offmath/shims/irregular/div.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
