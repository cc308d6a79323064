/* What comes before the system's <stdlib.h>: abs, labs and llabs. */
#ifndef __OM_SHIMS_BEFORE_STDLIB_H
#define __OM_SHIMS_BEFORE_STDLIB_H

#include "../generated/taken_names.h"
#include "../prelude.h"
#include "names.h"

#define __OM_SIG_i_i(__f, __n, __e, __w) __f(__i, __w) __n(__e(__i, __w, __a))
#define __OM_SIG_l_l(__f, __n, __e, __w) __f(__l, __w) __n(__e(__l, __w, __a))
#define __OM_SIG_q_q(__f, __n, __e, __w) __f(__q, __w) __n(__e(__q, __w, __a))

#include "begin.h"

#ifndef __OM_TAKEN_abs
__OM_TAKEN_OVER(abs, __om_shim_abs, __OM_SIG_i_i, 64)
__OM_OVERLOADED(abs, __om_shim_labs, __OM_SIG_l_l, 64)
__OM_OVERLOADED(abs, __om_shim_llabs, __OM_SIG_q_q, 64)
#endif
#ifndef __OM_TAKEN_labs
__OM_TAKEN_OVER(labs, __om_shim_labs, __OM_SIG_l_l, 64)
#endif
#ifndef __OM_TAKEN_llabs
__OM_TAKEN_OVER(llabs, __om_shim_llabs, __OM_SIG_q_q, 64)
#endif

#include "end.h"

#endif
