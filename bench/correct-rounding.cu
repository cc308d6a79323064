// Times the correctly rounded functions beside libdevice's and the portable
// doubles, and their slow paths alone. Built without offmath.cfg, so that the
// plain names are libdevice's. docs/correct-rounding.md has the commands.
//
// The other benchmarks repeat one input in each thread, which would hold a few
// threads on the slow path for the whole run. Here each result moves the next
// argument a little.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

#include <offmath/cr.h>
#include <offmath/offmath.h>

#include "../test/cr/Inputs/functions.h"

constexpr int kThreads = 1 << 20, kBlock = 256, kRounds = 1024, kUnrolled = 4;

static void require(cudaError_t status) {
  if (status == cudaSuccess)
    return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

// One instruction each, and neither comes back to an earlier argument for long.
static __device__ double moved(double x, double by, unsigned round) {
  return __hiloint2double(__double2hiint(x),
                          int(round + __double2loint(x) + __double2loint(by)));
}
static __device__ float moved(float x, float by, unsigned) {
  return __uint_as_float(__float_as_uint(x) + (__float_as_uint(by) >> 28));
}

enum Path { kVendor, kPortable, kRounded, kSlow };

template <class F, class T, Path kPath>
__global__ void chain(const double *in, double *out, int rounds) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  T x = T(in[i]), y = T(in[kThreads + i]), result = 0;
#pragma unroll 1
  for (int first = 0; first < rounds; first += kUnrolled)
#pragma unroll
    for (int k = 0; k < kUnrolled; ++k) {
      result = F::call(x, y, kPath);
      x = moved(x, result, first + k);
      y = moved(y, result, first + k);
    }
  out[i] = result;
}

using Kernel = void (*)(const double *, double *, int);
static double *in, *out;

// The median of five launches, in seconds per round.
static double time_of(Kernel kernel, int threads, int rounds) {
  cudaEvent_t start, stop;
  require(cudaEventCreate(&start));
  require(cudaEventCreate(&stop));
  const int block = std::min(threads, kBlock);
  float milliseconds[5];
  for (float &each : milliseconds) {
    require(cudaEventRecord(start));
    kernel<<<threads / block, block>>>(in, out, rounds);
    require(cudaEventRecord(stop));
    require(cudaEventSynchronize(stop));
    require(cudaEventElapsedTime(&each, start, stop));
  }
  std::sort(milliseconds, milliseconds + 5);
  return 1e-3 * milliseconds[2] / rounds;
}

template <class F>
static void report(const char *name, std::vector<double> range) {
  const Kernel kernels[] = {
      chain<F, double, kVendor>, chain<F, double, kPortable>,
      chain<F, double, kRounded>, chain<F, float, kVendor>,
      chain<F, float, kRounded>};
  std::mt19937_64 random(1);
  std::vector<double> inputs(2 * kThreads);
  range.resize(4);
  for (int i = 0; i < 2 * kThreads; ++i) {
    const double *ends = &range[i / kThreads * 2];
    inputs[i] = std::uniform_real_distribution<>(ends[0], ends[1])(random);
  }
  require(cudaMemcpy(in, inputs.data(), inputs.size() * sizeof(double),
                     cudaMemcpyHostToDevice));
  std::printf("%-7s", name);
  for (const Kernel kernel : kernels) {
    cudaFuncAttributes attributes;
    require(cudaFuncGetAttributes(&attributes, kernel));
    std::printf(" %6.0f (%3d)",
                1e-9 * kThreads / time_of(kernel, kThreads, kRounds),
                attributes.numRegs);
  }
  const Kernel slow = chain<F, double, kSlow>;
  std::printf(" %6.0f %6.0f\n", 1e6 * time_of(slow, 1, 32),
              1e-6 * kThreads / time_of(slow, kThreads, kUnrolled));
  std::fflush(stdout);
}

#define DEFINE(name, ...)                                                      \
  struct Call_##name {                                                         \
    static __device__ double call(double x, double y, Path path) {             \
      (void)y;                                                                 \
      return path == kVendor     ? name(ARGUMENTS)                             \
             : path == kPortable ? offmath_##name(ARGUMENTS)                   \
             : path == kRounded  ? offmath_cr_##name(ARGUMENTS)                \
                                 : __om_cr_##name##_slow(ARGUMENTS, 53);        \
    }                                                                          \
    static __device__ float call(float x, float y, Path path) {                \
      (void)y;                                                                 \
      return path == kVendor ? name##f(ARGUMENTS)                              \
                             : offmath_cr_##name##f(ARGUMENTS);                \
    }                                                                          \
  };
#define ARGUMENTS x
EACH_UNARY(DEFINE)
#undef ARGUMENTS
#define ARGUMENTS x, y
EACH_BINARY(DEFINE)

#define REPORT(name, _, ...) report<Call_##name>(#name, {__VA_ARGS__});

int main() {
  cudaDeviceProp card;
  require(cudaGetDeviceProperties(&card, 0));
  require(cudaMalloc(&in, 2 * kThreads * sizeof(double)));
  require(cudaMalloc(&out, kThreads * sizeof(double)));
  std::printf("%s\n"
              "Billions of calls a second (registers): libdevice, portable and "
              "correctly rounded in double,\n"
              "then libdevice and correctly rounded in float. Last, the slow "
              "path: microseconds for one\n"
              "call alone, and millions of calls a second.\n",
              card.name);
  EACH_UNARY(REPORT)
  EACH_BINARY(REPORT)
}
