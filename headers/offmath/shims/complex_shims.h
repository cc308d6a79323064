/* The shims of the complex functions. */
#ifndef __OM_SHIMS_COMPLEX_SHIMS_H
#define __OM_SHIMS_COMPLEX_SHIMS_H

#include "../prelude.h"
#include "c_complex.h"

#include "begin.h"
__OM_DECLARE_TARGET
#include "../generated/complex/shims.h"
__OM_END_DECLARE_TARGET
#include "end.h"

#endif
