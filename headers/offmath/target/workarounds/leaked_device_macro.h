/* Needed by Clang 19 and 22. Read twice, before and after the culprit.
 *
 * The headers that we inherit from Clang define __DEVICE__, or undefine it,
 * whether or not the user has a macro of that name.
 */
#ifndef __OM_DEVICE_MACRO_IS_SAVED
#define __OM_DEVICE_MACRO_IS_SAVED
#pragma push_macro("__DEVICE__")
#undef __DEVICE__
#else
#undef __OM_DEVICE_MACRO_IS_SAVED
#pragma pop_macro("__DEVICE__")
#endif
