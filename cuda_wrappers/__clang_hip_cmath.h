/* Clang's definitions give way to the shims. */
#include "../headers/offmath/target/enter_overlay.h"

#ifndef __OM_KERNELS
#include_next <__clang_hip_cmath.h>
#else
/* HIP programs have these without asking. */
#include <limits.h>
#include <limits>
#include <stdint.h>
#include <type_traits>
#include <utility>

#include "../headers/offmath/shims/std/global_names.h"
#include "../headers/offmath/target/workarounds/hip_numeric_type.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
