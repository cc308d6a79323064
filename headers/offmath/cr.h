/* The correctly rounded functions: offmath_cr_exp, offmath_cr_expf and so on,
 * with C's signatures. They serve the host and the device of any compiler that
 * has doubles, and need no flag but the path of this folder's parent.
 * docs/correct-rounding.md lists them.
 */
#ifndef __OM_CR_H
#define __OM_CR_H

#include "version.h"

#include "generated/cr.h"

#endif
