// Compares the correctly rounded functions on an NVIDIA GPU with MPFR.
//
//   gpu floats      every argument of each one-argument float function
//   gpu SAMPLES     seeded random arguments, in both precisions
//   gpu -           lines of "NAME X [Y]" on the standard input
//
// Built without offmath.cfg, so that the plain names are libdevice's.
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <random>
#include <string>
#include <thread>
#include <vector>

#include <offmath/cr.h>

#include "functions.h"
#include "reference.h"

struct Call {
  double x, y, result;
};
constexpr unsigned kRoom = 1 << 22;
static Call *calls_on_gpu;
__device__ unsigned doubts;

static void require(cudaError_t status) {
  if (status == cudaSuccess)
    return;
  std::fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
  std::exit(2);
}

template <class F>
__global__ void call_each(Call *calls, unsigned count, int digits) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count)
    calls[i].result = digits == 53
                          ? F::ours(calls[i].x, calls[i].y)
                          : F::ours(float(calls[i].x), float(calls[i].y));
}

// A float is right if all within 2^-42 of libdevice's double rounds to it. MPFR
// judges the rest.
template <class F> __global__ void sweep(Call *calls) {
  for (unsigned low = 0; low < 256; ++low) {
    const float x = __uint_as_float(blockIdx.x << 16 | low << 8 | threadIdx.x);
    const float y = F::ours(x, x);
    const double near = F::vendor(x);
    const unsigned bits = __float_as_uint(y);
    if ((y != y && near != near) ||
        (bits == __float_as_uint(float(near * (1 + 0x1p-42))) &&
         bits == __float_as_uint(float(near * (1 - 0x1p-42)))))
      continue;
    const unsigned i = atomicAdd(&doubts, 1);
    if (i < kRoom)
      calls[i] = {x, 0, y};
  }
}

#define DEFINE(name, ...)                                                      \
  struct Call_##name {                                                         \
    static __device__ double ours(double x, double y) {                        \
      return (void)y, offmath_cr_##name(ARGUMENTS);                            \
    }                                                                          \
    static __device__ float ours(float x, float y) {                           \
      return (void)y, offmath_cr_##name##f(ARGUMENTS);                         \
    }                                                                          \
    static __device__ double vendor(double x, double y = 0) {                  \
      return (void)y, name(ARGUMENTS);                                         \
    }                                                                          \
  };
#define ARGUMENTS x
EACH_UNARY(DEFINE)
#undef ARGUMENTS
#define ARGUMENTS x, y
EACH_BINARY(DEFINE)

// sincos is judged as a sine and as a cosine.
template <bool kCosine> struct Call_sincos {
  static __device__ double ours(double x, double) {
    double s, c;
    offmath_cr_sincos(x, &s, &c);
    return kCosine ? c : s;
  }
  static __device__ float ours(float x, float) {
    float s, c;
    offmath_cr_sincosf(x, &s, &c);
    return kCosine ? c : s;
  }
  static __device__ double vendor(double x) {
    return kCosine ? cos(x) : sin(x);
  }
};

struct Function {
  std::string name;
  Reference *reference;
  void (*call_each)(Call *, unsigned, int);
  void (*sweep)(Call *);
  double range[4];
};
#define UNARY(name, _, ...)                                                    \
  {#name,                                                                      \
   true_##name,                                                                \
   call_each<Call_##name>,                                                     \
   sweep<Call_##name>,                                                         \
   {__VA_ARGS__}},
#define BINARY(name, _, ...)                                                   \
  {#name, true_##name, call_each<Call_##name>, nullptr, {__VA_ARGS__}},
static const Function functions[] = {{"sincos",
                                      true_sin,
                                      call_each<Call_sincos<false>>,
                                      sweep<Call_sincos<false>>,
                                      {-50, 50}},
                                     {"sincos",
                                      true_cos,
                                      call_each<Call_sincos<true>>,
                                      sweep<Call_sincos<true>>,
                                      {-50, 50}},
                                     EACH_UNARY(UNARY) EACH_BINARY(BINARY)};

// Returns whether all are right.
static bool judge(const Function &f, std::vector<Call> &calls, int digits) {
  require(cudaMemcpy(calls.data(), calls_on_gpu, calls.size() * sizeof(Call),
                     cudaMemcpyDeviceToHost));
  const std::string name = f.name + (digits == 24 ? "f" : "");
  const unsigned step = std::max(1u, std::thread::hardware_concurrency());
  std::atomic<int> wrong{0};
  std::vector<std::thread> threads;
  for (unsigned first = 0; first < step; ++first)
    threads.emplace_back([&, first] {
      for (size_t i = first; i < calls.size(); i += step) {
        const Call c = calls[i];
        if (!is_same(c.result,
                     correctly_rounded(f.reference, c.x, c.y, digits)) &&
            wrong++ < 5)
          std::printf("FAILED %s(%a, %a) = %a\n", name.c_str(), c.x, c.y,
                      c.result);
      }
    });
  for (std::thread &thread : threads)
    thread.join();
  std::printf("%-8s %8zu judged by MPFR, %d wrong\n", name.c_str(),
              calls.size(), wrong.load());
  std::fflush(stdout);
  return wrong == 0;
}

static bool check_every_float(const Function &f) {
  unsigned count = 0;
  require(cudaMemcpyToSymbol(doubts, &count, sizeof count));
  f.sweep<<<1 << 16, 256>>>(calls_on_gpu);
  require(cudaGetLastError());
  require(cudaMemcpyFromSymbol(&count, doubts, sizeof count));
  if (count > kRoom)
    std::printf("FAILED %sf: %u results are in doubt\n", f.name.c_str(), count);
  std::vector<Call> calls(std::min(count, kRoom));
  return judge(f, calls, 24) && count <= kRoom;
}

static bool check(const Function &f, std::vector<Call> calls, int digits) {
  if (calls.empty())
    return true;
  if (digits == 24)
    for (Call &c : calls)
      c = {float(c.x), float(c.y), 0};
  const unsigned count = unsigned(calls.size());
  require(count <= kRoom ? cudaSuccess : cudaErrorMemoryAllocation);
  require(cudaMemcpy(calls_on_gpu, calls.data(), count * sizeof(Call),
                     cudaMemcpyHostToDevice));
  f.call_each<<<count / 256 + 1, 256>>>(calls_on_gpu, count, digits);
  require(cudaGetLastError());
  return judge(f, calls, digits);
}

// A third are typical, a third of moderate size, and a third of any size.
static std::vector<Call> draw(const Function &f, int count, int digits) {
  std::mt19937_64 random(1);
  const auto uniform = [&](double low, double high) {
    return low + (high - low) * 0x1p-64 * double(random());
  };
  const auto one = [&](int kind, const double *range) {
    const double reach = kind == 1 ? 11 : digits == 53 ? 1074 : 149;
    return kind == 0 ? uniform(range[0], range[1])
                     : std::ldexp(uniform(-1, 1), int(uniform(-reach, reach)));
  };
  std::vector<Call> calls;
  for (int i = 0; i < count; ++i)
    calls.push_back({one(i % 3, f.range), one(i % 3, f.range + 2), 0});
  return calls;
}

int main(int argc, char **argv) {
  if (argc != 2)
    return std::fputs("usage: gpu floats, gpu SAMPLES, or gpu -\n", stderr), 2;
  const std::string mode = argv[1];
  std::map<std::string, std::vector<Call>> lines;
  char line[256], name[32];
  while (mode == "-" && std::fgets(line, sizeof line, stdin)) {
    Call c = {};
    if (std::sscanf(line, "%31s %la %la", name, &c.x, &c.y) >= 2)
      lines[name].push_back(c);
  }
  require(cudaMalloc(&calls_on_gpu, kRoom * sizeof(Call)));
  bool right = true;
  for (const Function &f : functions)
    for (const int digits : {53, 24})
      if (mode == "floats")
        right &= digits == 53 || !f.sweep || check_every_float(f);
      else
        right &= check(f,
                       mode == "-" ? lines[f.name + (digits == 24 ? "f" : "")]
                                   : draw(f, std::atoi(argv[1]), digits),
                       digits);
  std::puts(right ? "PASSED" : "FAILED");
  return !right;
}
