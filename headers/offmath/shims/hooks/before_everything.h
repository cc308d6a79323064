/* What comes before the user's first line. It serves code that includes
 * nothing: complex * and /, and the __builtin_ spellings. It declares only
 * reserved names and reads no system header, so the user's feature-test macros
 * still come in time.
 */
#ifndef __OM_SHIMS_HOOKS_BEFORE_EVERYTHING_H
#define __OM_SHIMS_HOOKS_BEFORE_EVERYTHING_H

#include "../../target/offload.h"
#include "../../target/refusals.h"
#include "../../target/types.h"

#ifdef __OM_SHIM_PASS
#include "../../generated/shims/c99.h"
#include "../irregular/complex_operators.h"
#endif

#include "../../target/half.h"
#ifdef __OM_HALVES
#include "../half/irregular.h"
#endif

#endif
