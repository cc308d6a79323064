/* Runs an evaluator's calls in CUDA or HIP kernels. */
#ifdef __HIP__
#include <hip/hip_runtime.h>
#define API(name) hip##name
#else
#define API(name) cuda##name
#endif

#include <stdio.h>
#include <stdlib.h>

#define DEVICE static inline __device__

static void check(API(Error_t) status) {
  if (status != API(Success)) {
    fprintf(stderr, "GPU: %s\n", API(GetErrorString)(status));
    exit(2);
  }
}

template <class T>
static void launch(void (*kernel)(const T *, T *, int, int), const T *in,
                   T *out, int width, int count) {
  static T *buffer;
  static size_t capacity;
  const size_t inputs = (size_t)count * width, outputs = (size_t)count * 2;
  if (inputs + outputs > capacity) {
    check(API(Free)(buffer));
    capacity = inputs + outputs;
    check(API(Malloc)((void **)&buffer, capacity * sizeof(T)));
  }
  check(API(Memcpy)(buffer, in, inputs * sizeof(T), API(MemcpyHostToDevice)));
  kernel<<<(count + 63) / 64, 64>>>(buffer, buffer + inputs, width, count);
  check(API(GetLastError)());
  check(API(Memcpy)(out, buffer + inputs, outputs * sizeof(T),
                    API(MemcpyDeviceToHost)));
}

#define RUNNER(run, call)                                                      \
  __global__ void run##_kernel(const Slot *in, Slot *out, int width,           \
                               int count) {                                    \
    const int i = blockIdx.x * blockDim.x + threadIdx.x;                       \
    if (i < count)                                                             \
      call(in + i * width, out + 2 * i);                                       \
  }                                                                            \
  static void run(const Slot *in, Slot *out, int width, int count) {           \
    launch(run##_kernel, in, out, width, count);                               \
  }
