/* The functions of special.h as overloads, by the rules of offmath.hpp:
 * offmath::digamma, offmath::gamma_p, offmath::clgamma.
 */
#ifndef __OM_SPECIAL_HPP
#define __OM_SPECIAL_HPP

#include "offmath.hpp"
#include "special.h"

namespace offmath {
#include "generated/prefixed_special.hpp"
} // namespace offmath

#endif
