/* The toolkit's overloads give way to the shims. Clang reads this file twice.
 */
#include "../../headers/offmath/target/enter_overlay.h"

#ifndef __OM_KERNELS
#include_next <crt/math_functions.hpp>
#else
#ifndef __OM_OVERLAY_MATH_FUNCTIONS
#define __OM_OVERLAY_MATH_FUNCTIONS
#define __MATH_FUNCTIONS_HPP__
/* CUDA programs have these without asking. */
#include <limits>
#include <math_constants.h>

#include "../../headers/offmath/shims/std/global_names.h"
#endif

#include "../../headers/offmath/target/workarounds/cuda_host_overloads.h"
#endif

#include "../../headers/offmath/target/leave_overlay.h"
