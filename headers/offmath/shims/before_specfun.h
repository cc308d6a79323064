/* What comes before libstdc++'s <bits/specfun.h>, a part of its <cmath>.
 *
 * Its plain inline functions, such as betaf and betal, instantiate all of its
 * special functions twice in every pass. Here each is split into a declaration
 * and a template with its body. after_specfun.h joins them again, lazily.
 */
#ifndef __OM_SHIMS_BEFORE_SPECFUN_H
#define __OM_SHIMS_BEFORE_SPECFUN_H

/* It follows "inline float" or "inline long double", and precedes the body. */
#define __OM_SET_ASIDE(__name, __result, ...)                                  \
  __name(__VA_ARGS__);                                                         \
  template <class> inline __result __om_library_##__name(__VA_ARGS__)
#include "../generated/special/set_aside.h"

#endif
