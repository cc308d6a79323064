/* libstdc++'s special functions, compiled only where they are used. */
#include "../../headers/offmath/target/enter_overlay.h"

#ifdef __OM_KERNELS
#include "../../headers/offmath/shims/before_specfun.h"
#include_next <bits/specfun.h>
#include "../../headers/offmath/shims/after_specfun.h"
#else
#include_next <bits/specfun.h>
#endif

#include "../../headers/offmath/target/leave_overlay.h"
