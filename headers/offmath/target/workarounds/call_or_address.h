/* Needed by Clang 19 to 23.
 *
 * C++ cannot keep an overload for calls alone, or for addresses alone. But
 * Clang evaluates an enable_if as a constant for a call, and merely folds it
 * for an address. Like __OM_PREFERRED, each of these also wins a tie.
 */
#ifndef __OM_TARGET_WORKAROUNDS_CALL_OR_ADDRESS_H
#define __OM_TARGET_WORKAROUNDS_CALL_OR_ADDRESS_H

#define __OM_CALL_ONLY                                                         \
  __attribute__((__enable_if__(__builtin_is_constant_evaluated(), "")))
#define __OM_ADDRESS_ONLY                                                      \
  __attribute__((__enable_if__(!__builtin_is_constant_evaluated(), "")))

#endif
