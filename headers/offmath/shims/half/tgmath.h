/* Half precision in C's <tgmath.h>. Clang's converts the arguments of exp to
 * the type that __tg_promote gives them, and calls an overload of __tg_exp.
 */
#ifndef __OM_SHIMS_HALF_TGMATH_H
#define __OM_SHIMS_HALF_TGMATH_H

#include "../../generated/half/complex.h"

#include "../../target/begin_shims.h"

#define __OM_GENERIC __OM_SHIM __OM_OVERLOADABLE

__OM_GENERIC _Float16 __tg_promote(_Float16);
__OM_GENERIC __bf16 __tg_promote(__bf16);
__OM_GENERIC _Float16 _Complex __tg_promote(_Float16 _Complex);

#include "../../generated/half/tgmath.h"

#include "../../target/end_shims.h"

#endif
