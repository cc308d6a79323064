/* The form that div, ldiv, lldiv and imaxdiv share. */
#ifndef __OM_SHIMS_IRREGULAR_QUOTIENT_H
#define __OM_SHIMS_IRREGULAR_QUOTIENT_H

#include "../publish/inline_body.h"

/* __operand is the parameters' type, or a class that wraps it. */
#define __OM_DIVISION(__attributes, __name, __result, __operand)               \
  __OM_ON_GPUS(__name, __attributes __result, (__operand __a, __operand __b),  \
               (__extension__(__result){__OM_VALUE(__a) / __OM_VALUE(__b),     \
                                        __OM_VALUE(__a) % __OM_VALUE(__b)}))

#endif
