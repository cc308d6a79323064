/* abs, labs and llabs, for integers. */
#ifndef __OM_SHIMS_IRREGULAR_ABS_H
#define __OM_SHIMS_IRREGULAR_ABS_H

#include "../../vendor/library.h"
#include "../publish/device_twin.h"
#include "../publish/rename.h"

#include "../../target/begin_shims.h"

#if __OM_BY_VENDOR(1, 0, 0)
__OM_VENDOR_FUNCTION int __om_shim_abs(int) __asm__("__nv_abs");
__OM_VENDOR_FUNCTION long long __om_shim_llabs(long long) __asm__("__nv_llabs");
#else
#define __om_shim_abs __builtin_abs
#define __om_shim_llabs __builtin_llabs
#endif

#if !defined(abs) && !defined(OFFMATH_NO_abs)
__OM_RENAME(abs, int, (int __n), __om_shim_abs(__n))
__OM_DEVICE_TWIN(abs, int, (int __n), __om_shim_abs(__n))
__OM_DEVICE_TWIN(abs, long, (long __n), (long)__om_shim_llabs(__n))
__OM_DEVICE_TWIN(abs, long long, (long long __n), __om_shim_llabs(__n))
#endif
#if !defined(labs) && !defined(OFFMATH_NO_labs)
__OM_RENAME(labs, long, (long __n), (long)__om_shim_llabs(__n))
__OM_DEVICE_TWIN(labs, long, (long __n), (long)__om_shim_llabs(__n))
#endif
#if !defined(llabs) && !defined(OFFMATH_NO_llabs)
__OM_RENAME(llabs, long long, (long long __n), __om_shim_llabs(__n))
__OM_DEVICE_TWIN(llabs, long long, (long long __n), __om_shim_llabs(__n))
#endif

#include "../../target/end_shims.h"

#endif
