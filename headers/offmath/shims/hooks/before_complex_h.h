/* What comes before the system's <complex.h>: C's complex functions. */
#ifndef __OM_SHIMS_HOOKS_BEFORE_COMPLEX_H_H
#define __OM_SHIMS_HOOKS_BEFORE_COMPLEX_H_H

#include "before_everything.h"

#include "../../target/libc.h"

#if __OM_NEEDS_SHIMS(__OM_STATUS_COMPLEX)
#include "../../generated/shims/complex.h"
#endif

#include "../../generated/names/complex.h"

#endif
