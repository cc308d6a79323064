/* Under CUDA, <cmath> takes a class for a number if std::numeric_limits does,
 * as with the half and the wide integer types of many libraries.
 */
#ifndef __OM_SHIMS_STD_NUMBER_CLASSES_H
#define __OM_SHIMS_STD_NUMBER_CLASSES_H

#include <limits>

#include "../../numbers/promotion.h"
#include "../../vendor/library.h"

/* The standard type that such a class counts as. Beside other arguments,
 * Clang's own functions compute even a half in double; so does the vendor's
 * backend. */
template <class __T, bool __alone, class = int> struct __om_counts_as {
  typedef __T __type;
};
template <class __T, bool __alone>
struct __om_counts_as<
    __T, __alone,
    __om_if<__is_class(__T) && std::numeric_limits<__T>::is_specialized>>
    : __om_of_width<std::numeric_limits<__T>::is_integer ||
                            (__OM_ON_REQUEST && !__alone)
                        ? 64
                        : 32> {};

template <class... __T>
struct __om_promotes<64, __T...>
    : __om_enable<__om_promoted<typename __om_counts_as<
                      __T, sizeof...(__T) == 1>::__type...>::__value == 64,
                  int> {};

#endif
