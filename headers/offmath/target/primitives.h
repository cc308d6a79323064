/* Everything that portable code may assume of its target. */
#ifndef __OM_TARGET_PRIMITIVES_H
#define __OM_TARGET_PRIMITIVES_H

#include "arithmetic.h"
#include "bits.h"
#include "constant.h"
#include "integer.h"
#include "tables.h"

#endif
