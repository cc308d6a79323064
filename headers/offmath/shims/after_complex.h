/* What comes after the system's <complex>. */
#ifndef __OM_SHIMS_AFTER_COMPLEX_H
#define __OM_SHIMS_AFTER_COMPLEX_H

#ifdef __OM_SHIM_PASS
#include "std_complex.h"

/* Any earlier, and libstdc++'s own calls would instantiate every shim. */
#include "../generated/complex/builtins.h"
#endif

#endif
