/* div, ldiv and lldiv. This follows <stdlib.h>; a freestanding one, which has
 * no RAND_MAX, may lack their types.
 */
#if !defined(__OM_SHIMS_IRREGULAR_DIV_H) && defined(RAND_MAX)
#define __OM_SHIMS_IRREGULAR_DIV_H

#include "quotient.h"

#include "../../target/begin_shims.h"

#if !defined(div) && !defined(OFFMATH_NO_div)
__OM_DIVISION(, div, div_t, __OM_OPERAND(int))
#ifdef __OM_KERNELS
__OM_DIVISION(__OM_PREFERRED, div, ldiv_t, __om_only<long>)
__OM_DIVISION(__OM_PREFERRED, div, lldiv_t, __om_only<long long>)
#endif
__OM_ALSO_IN_STD(div)
#endif

#if !defined(ldiv) && !defined(OFFMATH_NO_ldiv)
__OM_DIVISION(, ldiv, ldiv_t, __OM_OPERAND(long))
__OM_ALSO_IN_STD(ldiv)
#endif

#if !defined(lldiv) && !defined(OFFMATH_NO_lldiv) &&                           \
    (defined(__cplusplus) || __STDC_VERSION__ >= 199901L)
__OM_DIVISION(, lldiv, lldiv_t, __OM_OPERAND(long long))
__OM_ALSO_IN_STD(lldiv)
#endif

#include "../../target/end_shims.h"

#endif
