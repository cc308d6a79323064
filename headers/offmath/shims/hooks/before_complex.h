/* What comes before the system's <complex>. */
#ifndef __OM_SHIMS_HOOKS_BEFORE_COMPLEX_H
#define __OM_SHIMS_HOOKS_BEFORE_COMPLEX_H

#include <cmath>

#if defined(__OM_SHIM_PASS) && defined(__GLIBCXX__)
#include "../std/complex.h"
#endif

#endif
