/* fegetround: a GPU rounds to nearest. This follows <fenv.h>. */
#if !defined(__OM_SHIMS_IRREGULAR_FEGETROUND_H) && defined(FE_TONEAREST) &&    \
    !defined(fegetround) && !defined(OFFMATH_NO_fegetround)
#define __OM_SHIMS_IRREGULAR_FEGETROUND_H

#include "../publish/inline_body.h"

#include "../../target/begin_shims.h"

#ifdef __OM_KERNELS
/* With no parameter to match badly, it yields by being a template. */
template <int = 0>
#endif
__OM_ON_GPUS(fegetround, int, (void), FE_TONEAREST)
__OM_ALSO_IN_STD(fegetround)

#include "../../target/end_shims.h"

#endif
