/* Needed by HIP 5 with libc++ 22.
 *
 * HIP's headers specialise this template, which libc++ no longer has.
 */
#ifndef __OM_TARGET_WORKAROUNDS_HIP_NUMERIC_TYPE_H
#define __OM_TARGET_WORKAROUNDS_HIP_NUMERIC_TYPE_H

#include "../offload.h"

#ifdef __OM_LIBCXX
_LIBCPP_BEGIN_NAMESPACE_STD
template <class> struct __numeric_type;
_LIBCPP_END_NAMESPACE_STD
#endif

#endif
