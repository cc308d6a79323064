// Runs `DEVICE int probe(double one)` on the device, in any mode. `one` is 1,
// unknown to the compiler. The probe returns 0, or the line of a failed check.
// Reads no system header, so that a probe decides what is included.
#pragma once

#if defined(__HIP__)
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
#elif defined(__CUDA__)
#define GPU(name) cuda##name
#endif

#ifdef GPU
#define DEVICE __device__
#define BOTH_SIDES __host__ __device__
#else
#define DEVICE
#define BOTH_SIDES
#endif

static inline BOTH_SIDES int is_near(double got, double want,
                                     double tolerance) {
  const double limit = tolerance * (want < 0 ? -want : want);
  return got - want <= limit && want - got <= limit;
}

#define CHECK(...)                                                             \
  if (!(__VA_ARGS__))                                                          \
  return __LINE__
#define NEAR(got, want)                                                        \
  CHECK(is_near(got, want, sizeof(got) == sizeof(float) ? 2e-6 : 1e-14))

DEVICE int probe(double one);

#ifdef ON_MODEL
// probe-on-model.c has the main function.
#include "../../accuracy/model/entry.h"
MODEL_ENTRY(int probe_on_model(double one) { return probe(one); })
#else

#ifdef GPU
static __global__ void kernel(double one, int *line) { *line = probe(one); }

static int succeeded(GPU(Error_t) status) {
  if (status != GPU(Success))
    __builtin_printf("%s\n", GPU(GetErrorString)(status));
  return status == GPU(Success);
}
#endif

static int on_device(double one) {
  int line = -1;
#ifdef GPU
  int *result = 0;
  if (!succeeded(GPU(Malloc)((void **)&result, sizeof line)))
    return -1;
#if defined(__CUDA__) && !defined(__OPTIMIZE__)
  // Probes call through pointers: see the limits in docs/differences.md.
  if (!succeeded(cudaDeviceSetLimit(cudaLimitStackSize, 8192)))
    return -1;
#endif
  kernel<<<1, 1>>>(one, result);
  if (!succeeded(GPU(GetLastError)()) ||
      !succeeded(
          GPU(Memcpy)(&line, result, sizeof line, GPU(MemcpyDeviceToHost))))
    return -1;
#else
#pragma omp target map(from : line)
  line = probe(one);
#endif
  return line;
}

// A probe that defines HOST_CHECKS has a host_checks(one) of the same shape.
#ifdef HOST_CHECKS
int host_checks(double one);
#else
#define host_checks(one) 0
#endif

int main(int argc, char **argv) {
  int line = host_checks(argc);
  if (line == 0)
    line = on_device(argc);
  if (line != 0)
    __builtin_printf("%s: the check on line %d failed\n", argv[0], line);
  return line != 0;
}
#endif
