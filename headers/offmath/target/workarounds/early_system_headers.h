/* Needed by Clang 19 to 23, under OpenMP. Read twice, before and after Clang's
 * __clang_openmp_device_functions.h.
 *
 * That header comes before the user's first line and reads <cstdlib> and
 * <stdint.h>, which would make the user's feature-test macros come too late.
 * These macros give it what it wants of them, and the overlay of <cstdlib> is
 * empty meanwhile.
 */
#ifndef __OM_BEFORE_THE_USER
#define __OM_BEFORE_THE_USER
#pragma push_macro("malloc")
#pragma push_macro("free")
#pragma push_macro("uint32_t")
#pragma push_macro("uint64_t")
#pragma push_macro("__CLANG_STDINT_H")
#pragma push_macro("_STDINT_H")
#define malloc __builtin_malloc
#define free __builtin_free
#define uint32_t __UINT32_TYPE__
#define uint64_t __UINT64_TYPE__
#define __CLANG_STDINT_H
/* For musl, the C library's <stdint.h> comes before Clang's. */
#define _STDINT_H
#else
#undef __OM_BEFORE_THE_USER
#pragma pop_macro("_STDINT_H")
#pragma pop_macro("__CLANG_STDINT_H")
#pragma pop_macro("uint64_t")
#pragma pop_macro("uint32_t")
#pragma pop_macro("free")
#pragma pop_macro("malloc")
#endif
