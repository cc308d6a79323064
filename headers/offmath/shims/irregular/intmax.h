/* imaxabs and imaxdiv. This follows <inttypes.h>. */
#ifndef __OM_SHIMS_IRREGULAR_INTMAX_H
#define __OM_SHIMS_IRREGULAR_INTMAX_H

#include "quotient.h"

#include "../../target/begin_shims.h"

#if !defined(imaxabs) && !defined(OFFMATH_NO_imaxabs)
__OM_ON_GPUS(imaxabs, intmax_t, (__OM_OPERAND(intmax_t) __n),
             __builtin_llabs(__OM_VALUE(__n)))
#endif

#if !defined(imaxdiv) && !defined(OFFMATH_NO_imaxdiv)
__OM_DIVISION(, imaxdiv, imaxdiv_t, __OM_OPERAND(intmax_t))
#endif

#include "../../target/end_shims.h"

#endif
