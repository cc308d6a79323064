/* Includes the portable definitions that __OM_NEEDS accepts, less those that
 * the vendor stands in for. No include guard.
 *
 * The host pass may first meet a table inside the user's declare target region,
 * and then expects the device to have declared it too.
 */
#define __OM_IS_OURS(__feature, __on_nvidia, __on_amd)                         \
  __OM_PASTE(__OM_IS, __OM_VENDOR_CHOICE(__OM_IN_LIBM_##__feature,             \
                                         __OM_CHOICE_##__on_nvidia,            \
                                         __OM_CHOICE_##__on_amd)(64))
#define __OM_IS__OM_USE_PORTABLE 1

__OM_DECLARE_TARGET
#include "../generated/definitions.h"
__OM_END_DECLARE_TARGET
