/* The end of an OpenMP evaluator: its target region and its main loop. */
#include "serve.h"

#define CALL_AT_LINE(name, bits, run)                                          \
  case run##_line:                                                             \
    run##_one(in + i * width, out + 2 * i);                                    \
    break;

static void launch(int line, const void *inputs, void *outputs, int width,
                   int count) {
  const Slot *in = (const Slot *)inputs;
  Slot *out = (Slot *)outputs;
#pragma omp target teams distribute parallel for thread_limit(64)              \
    map(to : in[0 : count * width + 1]) map(tofrom : out[0 : 2 * count])
  for (int i = 0; i < count; ++i)
    switch (line) { FUNCTIONS(CALL_AT_LINE) }
}
