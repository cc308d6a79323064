/* <tgmath.h>. Clang's reaches the shims, but gives nexttoward a long double,
 * and lacks half precision. */
#include "../headers/offmath/target/enter_overlay.h"

#include_next <tgmath.h>

#if defined(__OM_OPENMP_WRAPPERS) && defined(__OM_SHIM_PASS) &&                \
    !defined(__cplusplus) && !defined(OFFMATH_NO_nexttoward)
#undef nexttoward
#define nexttoward(__x, __y) __om_nexttoward(__tg_promote1((__x))(__x), (__y))
#endif

#if defined(__OM_OPENMP_WRAPPERS) && defined(__OM_HALVES) &&                   \
    defined(__tg_promote1)
#include "../headers/offmath/shims/half/tgmath.h"
#endif

#include "../headers/offmath/target/leave_overlay.h"
