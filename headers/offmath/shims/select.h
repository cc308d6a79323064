/* Choices made while a macro is being expanded. */
#ifndef __OM_SHIMS_SELECT_H
#define __OM_SHIMS_SELECT_H

#define __OM_NOTHING(...)

/* __OM_UNLESS(flag, macro) is the macro, or one that swallows its arguments if
 * the flag is defined as __OM_SET. */
#define __OM_SET ~, ~
#define __OM_FOURTH(__1, __2, __3, __4, ...) __4
#define __OM_UNLESS(__flag, __macro)                                           \
  __OM_FOURTH(__flag, ~, __OM_NOTHING, __macro, ~)

#endif
