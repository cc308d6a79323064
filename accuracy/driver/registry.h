#ifndef OFFMATH_ACCURACY_REGISTRY_H
#define OFFMATH_ACCURACY_REGISTRY_H

#include "format.h"

namespace accuracy {

// What the linked families say of a function. Throws if none defines it.
const Function &find_function(const Signature &signature);

} // namespace accuracy

#endif
