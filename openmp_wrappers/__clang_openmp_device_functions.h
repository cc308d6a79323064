/* Clang forces this header into a GPU's pass. Its intrinsics and its operator
 * new are inherited.
 */
#include "../headers/offmath/target/enter_overlay.h"

#ifndef __OM_OPENMP_WRAPPERS
#include_next <__clang_openmp_device_functions.h>
#else
#include "../headers/offmath/shims/hooks/before_everything.h"

#include "../headers/offmath/target/workarounds/early_system_headers.h"
#include "../headers/offmath/target/workarounds/leaked_device_macro.h"
#include_next <__clang_openmp_device_functions.h>
#include "../headers/offmath/target/workarounds/early_system_headers.h"
#include "../headers/offmath/target/workarounds/leaked_device_macro.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
