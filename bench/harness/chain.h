// What every target times. A Case has kInputs, kOutputs, kHalves and call(in,
// out), on the slots of the accuracy tests. The includer defines DEVICE.
#ifndef OFFMATH_BENCH_CHAIN_H
#define OFFMATH_BENCH_CHAIN_H

#include "accuracy/evaluator/slots.h"

#include <algorithm>
#include <vector>

constexpr int kOutputSlots = 2;

// Makes every input depend on the outputs, and uses every output, without
// changing a bit: `zero` is 0, which no compiler can see. On a GPU that is one
// instruction per 32-bit word. Where there are two double inputs to each double
// output (kHalves), each takes half an output into its high word, so that the
// loop adds as little as it can.
template <class Case> DEVICE void feed(Slot *in, const Slot *out, Slot zero) {
  constexpr int kLinks = std::max({Case::kInputs, Case::kOutputs});
#pragma unroll
  for (int k = 0; k < kLinks; ++k) {
    Slot link = out[k % Case::kOutputs];
    if (Case::kHalves)
      link = (k / Case::kOutputs % 2 ? link : link >> 32) << 32;
    in[k % Case::kInputs] ^= link & zero;
  }
}

// The inputs of one case, and room for its first results.
struct Work {
  std::vector<Slot> inputs, outputs;
  unsigned calls = 0; // a power of two
  bool wants_latency = false;
};

// In seconds.
struct Timing {
  double per_call = 0, latency = 0;
};

template <class Timer> double median(Timer timer) {
  double times[5];
  for (double &time : times)
    time = timer();
  std::sort(times, times + 5);
  return times[2];
}

#endif
