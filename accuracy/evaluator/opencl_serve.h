/* The end of an OpenCL evaluator: the host's main loop, or the kernel. */
#ifndef __OPENCL_C_VERSION__
#include "serve.h"
#else

/* The longest call: an array of eight, after its length. */
#define MAX_WIDTH 9

__kernel void evaluate(int line, __global const Slot *inputs,
                       __global Slot *outputs, int width) {
  const size_t i = get_global_id(0);
  Slot in[MAX_WIDTH], out[2] = {0, 0};
  for (int k = 0; k < width; ++k)
    in[k] = inputs[i * width + k];
#define CASE(name, bits, run)                                                  \
  case run##_line:                                                             \
    run(in, out);                                                              \
    break;
  switch (line) { FUNCTIONS(CASE) }
  outputs[2 * i] = out[0];
  outputs[2 * i + 1] = out[1];
}

#endif
