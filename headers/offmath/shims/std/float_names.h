/* std::expf and its kind, which libstdc++ lacked before version 14; and
 * the overloads that come after the library's, under HIP. */
#ifndef __OM_SHIMS_STD_FLOAT_NAMES_H
#define __OM_SHIMS_STD_FLOAT_NAMES_H

#include "../../target/begin_shims.h"

#define __OM_USING(__name) using ::__name __attribute__((__using_if_exists__));
namespace std {
#include "../../generated/names/std_floats.h"
#ifdef __HIP__
#include "../../generated/names/std_doubles.h"
#if !defined(abs) && !defined(OFFMATH_NO_abs)
__OM_USING(abs)
#endif
#endif
} // namespace std

#include "../../target/end_shims.h"

#endif
