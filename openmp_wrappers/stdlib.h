/* <stdlib.h>, with the shims behind abs, labs and llabs. */
#include "../headers/offmath/target/enter_overlay.h"

#ifdef __OM_OPENMP_WRAPPERS
#include "../headers/offmath/shims/hooks/before_stdlib.h"
#endif
#include_next <stdlib.h>

#include "../headers/offmath/target/leave_overlay.h"
