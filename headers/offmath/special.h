/* Further special functions: offmath_digamma, offmath_gamma_p, offmath_airy_ai
 * and so on, beside all the names of offmath.h. docs/special-functions.md lists
 * them. They have a header of their own so that other files need not read them.
 */
#ifndef __OM_SPECIAL_H
#define __OM_SPECIAL_H

#include "offmath.h"

/* Tells a header from tools/extract that these names are here already. */
#define __OFFMATH_HAS_ALL_SPECIAL

#include "generated/prefixed_special.h"

#endif
