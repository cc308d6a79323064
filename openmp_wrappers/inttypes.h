/* <inttypes.h>, with imaxabs and imaxdiv for a GPU. It serves CUDA and HIP too.
 */
#include "../headers/offmath/target/enter_overlay.h"

#include_next <inttypes.h>
#ifdef __OM_ACTIVE
#include "../headers/offmath/shims/irregular/intmax.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
