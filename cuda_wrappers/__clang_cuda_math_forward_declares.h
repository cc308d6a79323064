/* Clang's definitions give way to the shims. */
#include "../headers/offmath/target/enter_overlay.h"

#ifndef __OM_KERNELS
#include_next <__clang_cuda_math_forward_declares.h>
#else
/* The runtime wrapper reads this file before its others. */
#include "../headers/offmath/target/workarounds/leaked_device_macro.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
