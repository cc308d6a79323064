/* <complex.h>, with the shims behind its functions. */
#include "../headers/offmath/target/enter_overlay.h"

#if defined(__OM_KERNELS) && !defined(__OM_OVERLAY_COMPLEX_H)
#define __OM_OVERLAY_COMPLEX_H
#include "../headers/offmath/shims/hooks/before_complex_h.h"
#include_next <complex.h>
#include "../headers/offmath/shims/hooks/after_complex_h.h"
#else
#include_next <complex.h>
#endif

#include "../headers/offmath/target/leave_overlay.h"
