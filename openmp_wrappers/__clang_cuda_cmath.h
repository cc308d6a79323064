/* Clang's definitions give way to the shims. */
#include "../headers/offmath/target/enter_overlay.h"

#ifndef __OM_OPENMP_WRAPPERS
#include_next <__clang_cuda_cmath.h>
#else
#include "../headers/offmath/target/workarounds/skip_variants.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
