/* What comes before the system's <stdlib.h>: abs, labs and llabs. */
#ifndef __OM_SHIMS_BEFORE_STDLIB_H
#define __OM_SHIMS_BEFORE_STDLIB_H

#include "../generated/taken_names.h"
#include "../prelude.h"
#include "names.h"

#include "begin.h"
__OM_DECLARE_TARGET

#define __OM_ABS(__name, __shim, __type)                                       \
  __OM_TAKEN_OVER(__name, __shim, , __type, (__type __n), (__n), , )
#define __OM_ABS_OVERLOAD(__shim, __type)                                      \
  __OM_ON_DEVICE(__shim##_as_abs, __OM_DEVICE_SIDE, abs, __shim, __type,       \
                 (__type __n), (__n))
#ifndef __OM_TAKEN_abs
__OM_ABS(abs, __om_shim_abs, int)
__OM_ABS_OVERLOAD(__om_shim_labs, long)
__OM_ABS_OVERLOAD(__om_shim_llabs, long long)
#endif
#ifndef __OM_TAKEN_labs
__OM_ABS(labs, __om_shim_labs, long)
#endif
#ifndef __OM_TAKEN_llabs
__OM_ABS(llabs, __om_shim_llabs, long long)
#endif

__OM_END_DECLARE_TARGET
#include "end.h"

#endif
