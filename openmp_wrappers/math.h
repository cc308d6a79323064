/* <math.h>, with the shims behind its functions. In C++, <cmath> adds them. */
#include "../headers/offmath/target/enter_overlay.h"

#if defined(__OM_OPENMP_WRAPPERS) && defined(__cplusplus)
#ifndef __OM_OVERLAY_CMATH
#include <cmath>
#endif
#include_next <math.h>
#if defined(__OM_OVERLAY_CMATH_DONE) && __OM_ON_GPU &&                         \
    !defined(OFFMATH_NO_EXTENSIONS)
#include "../headers/offmath/shims/irregular/min_max.h"
#endif

#elif defined(__OM_OPENMP_WRAPPERS) && !defined(__OM_OVERLAY_MATH_H)
#define __OM_OVERLAY_MATH_H
#include "../headers/offmath/shims/hooks/before_math.h"
#include_next <math.h>
#include "../headers/offmath/shims/hooks/after_math.h"

#else
#include_next <math.h>
#endif

#include "../headers/offmath/target/leave_overlay.h"
