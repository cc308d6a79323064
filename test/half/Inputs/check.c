// Compares the host's and the device's results with those that reference.cpp
// wrote to standard input. It is C or C++, in any mode. On accuracy/model it is
// compiled twice, for the device and for the CPU.
#include <stdio.h>

#if defined(ON_MODEL)
#include "../../../accuracy/model/entry.h"
#include "evaluate.h"
MODEL_ENTRY(uint32_t on_model(int which, const Input *input) {
  return evaluate(which, *input);
})
#else
#include "cases.h"

static Input inputs[kMostInputs];
static uint32_t wanted[kMostInputs], results[kMostInputs];

#if !defined(OFFMATH_VERSION)
uint32_t on_model(int which, const Input *input);
static void on_device(int which, int count) {
  for (int i = 0; i < count; ++i)
    results[i] = on_model(which, &inputs[i]);
}
#elif defined(__CUDA__)
#include "evaluate.h"
static __device__ Input device_inputs[kMostInputs];
static __device__ uint32_t device_results[kMostInputs];
static __global__ void kernel(int which) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  device_results[i] = evaluate(which, device_inputs[i]);
}
static void on_device(int which, int count) {
  cudaMemcpyToSymbol(device_inputs, inputs, sizeof inputs);
  kernel<<<count / 128, 128>>>(which);
  cudaMemcpyFromSymbol(results, device_results, sizeof results);
}
#else
#include "evaluate.h"
static void on_device(int which, int count) {
#pragma omp target teams distribute parallel for map(to : inputs)              \
    map(from : results)
  for (int i = 0; i < count; ++i)
    results[i] = evaluate(which, inputs[i]);
}
#endif

static long checked, wrong;

static void compare(const char *side, Case c) {
  int shown = 0;
  for (int i = 0; i < input_count(c); ++i) {
    if (wanted[i] == kUnspecified)
      continue;
    const uint16_t *x = inputs[i].halves;
    if (results[i] != wanted[i] && shown++ < 3)
      printf("%s, %s: %s of %04x %04x %04x %04x, n = %d, is %08x, not %08x\n",
             side, c.fraction_bits == 10 ? "_Float16" : "__bf16", c.name, x[0],
             x[1], x[2], x[3], inputs[i].integer, results[i], wanted[i]);
    ++checked;
  }
  wrong += shown;
  memset(results, 0xaa, sizeof results);
}

int main(void) {
  for (int which = 0; which < kCaseCount; ++which) {
    const int count = input_count(kCases[which]);
    if (fread(wanted, sizeof *wanted, count, stdin) != (size_t)count) {
      puts("the reference's results end early");
      return 2;
    }
    for (int i = 0; i < count; ++i)
      inputs[i] = input_of(kCases[which], i);
    on_device(which, count);
    compare("device", kCases[which]);
#ifdef OFFMATH_VERSION
    for (int i = 0; i < count; ++i)
      results[i] = evaluate(which, inputs[i]);
    compare("host", kCases[which]);
#endif
  }
  printf("%d functions, %ld results, %ld wrong\n", kCaseCount, checked, wrong);
  return wrong != 0;
}
#endif
