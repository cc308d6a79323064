/* What comes before the system's <stdlib.h>. */
#ifndef __OM_SHIMS_HOOKS_BEFORE_STDLIB_H
#define __OM_SHIMS_HOOKS_BEFORE_STDLIB_H

#include "before_everything.h"

#include "../irregular/abs.h"

#endif
