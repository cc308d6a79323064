// Times each half-precision function of <cmath> that libdevice has, against
// converting to float and calling that. docs/half-precision.md has the command.
//
// Every call takes a fresh argument, since one that repeats would hold a thread
// on the retry for the whole run, or never.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

constexpr int kThreads = 1 << 20, kBlock = 256, kRounds = 512;

static void require(cudaError_t status) {
  if (status == cudaSuccess)
    return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

// A number from the four binades above `least`, in two instructions.
template <class T> static __device__ T draw(unsigned &state, T least) {
  constexpr int kBits = __is_same(T, _Float16) ? 12 : 9;
  state = state * 747796405u + 2891336453u;
  const unsigned code =
      __builtin_bit_cast(unsigned short, least) + (state >> (32 - kBits));
  return __builtin_bit_cast(T, (unsigned short)code);
}

__device__ unsigned sums[kThreads];

template <class F, class T, bool kOurs> __global__ void loop(T least) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned state = i * 2654435761u, sum = 0;
#pragma unroll 4
  for (int round = 0; round < kRounds; ++round) {
    const T x = draw(state, least);
    T y = x;
    if constexpr (F::kTakesTwo)
      y = draw(state, least);
    sum ^= __builtin_bit_cast(unsigned short,
                              kOurs ? F::ours(x, y) : T(F::vendor(x, y)));
  }
  sums[i] = sum;
}

// The median of five launches, in billions of calls a second.
template <class F, class T, bool kOurs> static double rate(float least) {
  cudaEvent_t start, stop;
  require(cudaEventCreate(&start));
  require(cudaEventCreate(&stop));
  // std::fabs is exact, and spares the host a conversion that libgcc may lack.
  const T first = std::fabs(T(least));
  float milliseconds[5];
  for (float &each : milliseconds) {
    require(cudaEventRecord(start));
    loop<F, T, kOurs><<<kThreads / kBlock, kBlock>>>(first);
    require(cudaGetLastError());
    require(cudaEventRecord(stop));
    require(cudaEventSynchronize(stop));
    require(cudaEventElapsedTime(&each, start, stop));
  }
  std::sort(milliseconds, milliseconds + 5);
  return 1e-6 * kThreads * kRounds / milliseconds[2];
}

static double log_sums[2];
static int functions;

template <class F, class T> static void report(float least, double &log_sum) {
  const double vendor = rate<F, T, false>(least),
               ours = rate<F, T, true>(least);
  std::printf(" %6.0f %6.0f %5.2f", vendor, ours, ours / vendor);
  log_sum += std::log(ours / vendor);
}

// Each name, with the least of its arguments.
// clang-format off
#define EACH(ONE, TWO)                                                                          \
  ONE(acos, .0625) ONE(asin, .0625) ONE(atan, .25) ONE(cos, .25) ONE(sin, .25) ONE(tan, .25)    \
  ONE(acosh, 1) ONE(asinh, .25) ONE(atanh, .0625) ONE(cosh, .25) ONE(sinh, .25) ONE(tanh, .25)  \
  ONE(exp, .25) ONE(exp2, .25) ONE(expm1, .25) ONE(log, .25) ONE(log10, .25) ONE(log1p, .25)    \
  ONE(log2, .25) ONE(cbrt, .25) ONE(erf, .125) ONE(erfc, .125) ONE(lgamma, .25)                 \
  ONE(tgamma, .25) ONE(sqrt, .25) TWO(atan2, .25) TWO(hypot, .25) TWO(pow, .25)
// clang-format on

#define DEFINE(name, takes_two, parameters, ...)                               \
  extern "C" __device__ float __nv_##name##f parameters;                       \
  struct Call_##name {                                                         \
    static constexpr bool kTakesTwo = takes_two;                               \
    template <class T> static __device__ T ours(T x, [[maybe_unused]] T y) {   \
      return std::name(__VA_ARGS__);                                           \
    }                                                                          \
    static __device__ float vendor(float x, [[maybe_unused]] float y) {        \
      return __nv_##name##f(__VA_ARGS__);                                      \
    }                                                                          \
  };
#define DEFINE_ONE(name, _) DEFINE(name, false, (float), x)
#define DEFINE_TWO(name, _) DEFINE(name, true, (float, float), x, y)
EACH(DEFINE_ONE, DEFINE_TWO)

#define REPORT(name, least)                                                    \
  std::printf("%-7s", #name);                                                  \
  report<Call_##name, _Float16>(least, log_sums[0]);                           \
  report<Call_##name, __bf16>(least, log_sums[1]);                             \
  std::puts("");                                                               \
  ++functions;

int main() {
  cudaDeviceProp card;
  require(cudaGetDeviceProperties(&card, 0));
  std::printf("%s. Billions of calls a second by libdevice and by offmath, "
              "and their ratio: for _Float16, then __bf16.\n",
              card.name);
  EACH(REPORT, REPORT)
  std::printf("Geometric means: %.2f and %.2f\n",
              std::exp(log_sums[0] / functions),
              std::exp(log_sums[1] / functions));
}
