/* <fenv.h>, with fegetround for a GPU. It serves CUDA and HIP too. */
#include "../headers/offmath/target/enter_overlay.h"

#include_next <fenv.h>
#ifdef __OM_ACTIVE
#include "../headers/offmath/shims/irregular/fegetround.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
