/* Choices made while a row of the table is being expanded. */
#ifndef __OM_SHIMS_SELECT_H
#define __OM_SHIMS_SELECT_H

#include "../signatures.h"

#define __OM_NOTHING(...)

/* __OM_IF_SET(flag, a, b) is a if flag is defined as __OM_SET, and else b. */
#define __OM_SET ~, ~
#define __OM_FOURTH(__1, __2, __3, __4, ...) __4
#define __OM_IF_SET(__flag, __a, __b) __OM_FOURTH(__flag, ~, __a, __b, ~)

/* The macro, or one that swallows its arguments if the flag is set. */
#define __OM_UNLESS(__flag, __macro)                                           \
  __OM_FOURTH(__flag, ~, __OM_NOTHING, __macro, ~)

/* __OM_SECOND(entry, fallback, ~) is x if entry is defined as "~, x". */
#define __OM_SECOND(__1, __2, ...) __2

/* The body of a function that hands its arguments on. */
#define __OM_FORWARD(__callee, __sig, __spell, __w)                            \
  {                                                                            \
    __sig(__OM_RETURN, __callee, __spell, __w);                                \
  }

#endif
