/* Runs an evaluator's calls on a model of a GPU (../model). The source is
 * compiled twice: as device code with ON_MODEL, and for its main loop. */
#if !defined(ON_MODEL)
#define DEVICE static inline
#define RUNNER(run, call) void run(const Slot *, Slot *, int, int);
#else
#include "../model/entry.h"
#define DEVICE static inline MODEL_DEVICE
#define RUNNER(run, call)                                                      \
  MODEL_ENTRY(void run(const Slot *in, Slot *out, int width, int count) {      \
    for (int i = 0; i < count; ++i)                                            \
      call(in + i * width, out + 2 * i);                                       \
  })
#endif
