#include "entry.h"

MODEL_ENTRY(int probe_on_model(double one) {
  return __builtin_amdgcn_sinf((float)one) > 0;
})
