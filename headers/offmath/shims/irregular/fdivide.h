/* The vendors' fdivide and fdividef: a plain quotient, which -ffast-math may
 * make approximate like any other.
 */
#ifndef __OM_SHIMS_IRREGULAR_FDIVIDE_H
#define __OM_SHIMS_IRREGULAR_FDIVIDE_H

#include "../publish/address.h"
#include "../publish/supply.h"

#include "../../target/begin_shims.h"

/* clang-format off */
#define __OM_QUOTIENT(__name, __real)                                          \
  __OM_SUPPLY(__name, __real, (__OM_WORST(__real) __a, __OM_WORST(__real) __b), \
              __OM_FROM_WORST(__a) / __OM_FROM_WORST(__b))                     \
  __OM_VENDORS_ADDRESS(__name, __real, (__real __a, __real __b), __a / __b,    \
                       __name, __OM_LATE(__a), __OM_LATE(__b))
/* clang-format on */

#if !defined(fdivide) && !defined(OFFMATH_NO_fdivide)
__OM_QUOTIENT(fdivide, double)
#endif
#if !defined(fdividef) && !defined(OFFMATH_NO_fdividef)
__OM_QUOTIENT(fdividef, float)
#endif

#include "../../target/end_shims.h"

#endif
