/* What comes after the system's <complex>. */
#ifndef __OM_SHIMS_HOOKS_AFTER_COMPLEX_H
#define __OM_SHIMS_HOOKS_AFTER_COMPLEX_H

#ifdef __OM_SHIM_PASS
#include "../std/complex.h"
#endif

#ifdef __OM_HALVES
#include "../half/complex.h"
#endif

#endif
