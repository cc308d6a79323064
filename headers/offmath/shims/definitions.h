/* Brings in the portable definition of each name for which the includer has
 * defined __OM_CALLS_<name>. No include guard.
 *
 * The host pass may first meet a table inside the user's declare target region,
 * and then expects the device to have declared it too.
 */
#include "dispatch.h"

#include "begin.h"
__OM_DECLARE_TARGET
#include "../generated/shared/needs.h"
__OM_END_DECLARE_TARGET
#include "end.h"
