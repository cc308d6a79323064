/* What comes before the system's <complex.h>: C's complex functions. */
#ifndef __OM_SHIMS_BEFORE_COMPLEX_H_H
#define __OM_SHIMS_BEFORE_COMPLEX_H_H

#include "../generated/taken_names.h"
#include "../target/libc.h"
#include "c_complex.h"
#include "names.h"

#if __OM_STATUS_COMPLEX_H == __OM_DECLARED
#define __OM_PUBLISH_COMPLEX __OM_JOINED
#ifdef __OM_SHIM_PASS
#include "complex_shims.h"
#endif
#else
#define __OM_PUBLISH_COMPLEX __OM_YIELDING
#include "complex_shims.h"
#endif

#if defined(_GNU_SOURCE) &&                                                    \
    (__OM_EXTENDS || __OM_STATUS_COMPLEX_H == __OM_DECLARED)
#define __OM_PUBLISH_CLOG10 __OM_PUBLISH_COMPLEX
#endif

#ifdef __cplusplus
__OM_WORST_FORM(c_f64, __om_c_f64)
__OM_WORST_FORM(c_f32, __om_c_f32)
#endif
#include "begin.h"
__OM_DECLARE_TARGET
#include "../generated/complex/names.h"
__OM_END_DECLARE_TARGET
#include "end.h"

#ifdef __OM_SHIM_PASS
#include "../generated/complex/builtins.h"
#endif

#endif
