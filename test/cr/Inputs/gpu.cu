// Compares the correctly rounded functions on an NVIDIA GPU with MPFR.
//
//   gpu floats      every argument of each one-argument float function
//   gpu SAMPLES     seeded random arguments, on the usual and the slow path
//   gpu bounds      climbs towards the worst error of each double's fast path
//   gpu -           lines of "NAME X [Y]" on the standard input
//
// Built without offmath.cfg, so that the plain names are libdevice's.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <random>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

// Every slow path ends in __om_big_round, so its last call shows all digits.
#include <offmath/cr/big.h>
constexpr unsigned kBlock = 256;
__shared__ __om_big last_big[kBlock];
static __host__ __device__ double watch_rounding(const __om_big *a,
                                                 int digits) {
#ifdef __CUDA_ARCH__
  last_big[threadIdx.x] = *a;
#endif
  return __om_big_round(a, digits);
}
#define __om_big_round watch_rounding
#include <offmath/cr.h>
#undef __om_big_round

#include "functions.h"
#include "reference.h"

struct Call {
  double x, y, result, slow;
};
constexpr unsigned kRoom = 1 << 22;
constexpr int kClimbers = 1 << 19, kSteps = 64;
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
  if (i >= count)
    return;
  const double x = calls[i].x, y = calls[i].y;
  const double slow = F::slow(x, y, digits);
  calls[i].result = digits == 53 ? F::ours(x, y) : F::ours(float(x), float(y));
  calls[i].slow = digits == 53 ? slow : float(slow);
}

// The share of its bound that an estimate uses, by the slow path's 256 bits. It
// is infinite if the two paths round differently.
static __device__ __noinline__ double share(__om_cr_estimate e, double slow) {
  if (!e.__valid)
    return 0;
  if (__om_cr_is_settled(e) && __om_cr_rounded(e) != slow)
    return INFINITY;
  // Of a subnormal, saturated or exact result only the rounding is claimed.
  const double size = fabs(slow), bound = __om_cr_bound(e);
  if (size <= 0x1p-1022 || size == 1 || size == 2 || bound < 0x1p-1000 ||
      last_big[threadIdx.x].__digits.__w3 == 0)
    return 0;
  __om_big miss = last_big[threadIdx.x];
  const double value = e.__value.__hi + e.__value.__lo;
  miss.__exponent += int(rint(log2(fabs(value)) - log2(size)));
  miss.__negative = value > 0;
  __om_big_add_real(&miss, &miss, e.__value.__hi);
  __om_big_add_real(&miss, &miss, e.__value.__lo);
  return (fabs(__om_big_round(&miss, 53)) + 0x1p-53 * fabs(e.__value.__lo)) /
         bound;
}

// Each thread draws the last bits of its worst arguments again, few or many.
template <class F> __global__ void climb(Call *calls) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned long long state = i;
  const auto moved = [&](double x) {
    state = state * 6364136223846793005 + 1442695040888963407;
    return __longlong_as_double(__double_as_longlong(x) ^
                                (state << 6 >> 12 >> (state >> 59)));
  };
  Call worst = {calls[i].x, calls[i].y, 0, 0}, next = worst;
  for (int step = 0; step < kSteps; ++step) {
    last_big[threadIdx.x].__digits.__w3 = 0;
    const double slow = F::slow(next.x, next.y, 53);
    next.result = share(F::estimate(next.x, next.y), slow);
    if (!(next.result <= worst.result))
      worst = next;
    next = {moved(worst.x), moved(worst.y), 0, 0};
  }
  calls[i] = worst;
}

struct Call_lgamma;

// A float is right if all within 2^-42 of libdevice's double rounds to it. MPFR
// judges the rest, and lgamma near its negative zeros, where libdevice loses
// digits.
template <class F> __global__ void sweep(Call *calls) {
  for (unsigned low = 0; low < 256; ++low) {
    const float x = __uint_as_float(blockIdx.x << 16 | low << 8 | threadIdx.x);
    const float y = F::ours(x, x);
    const double near = F::vendor(x);
    const unsigned bits = __float_as_uint(y);
    const bool cancels =
        std::is_same_v<F, Call_lgamma> && x < -2 && fabs(near) < 0x1p-5;
    if ((y != y && near != near) ||
        (!cancels && bits == __float_as_uint(float(near * (1 + 0x1p-42))) &&
         bits == __float_as_uint(float(near * (1 - 0x1p-42)))))
      continue;
    const unsigned i = atomicAdd(&doubts, 1);
    if (i < kRoom)
      calls[i] = {x, 0, y, y};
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
    static __device__ double slow(double x, double y, int digits) {            \
      return (void)y, __om_cr_##name##_slow(ARGUMENTS, digits);                \
    }                                                                          \
    static __device__ __om_cr_estimate estimate(double x, double y) {          \
      return (void)y, __om_cr_##name##_estimate(ARGUMENTS);                    \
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
  static __device__ double slow(double x, double, int digits) {
    return kCosine ? __om_cr_cos_slow(x, digits) : __om_cr_sin_slow(x, digits);
  }
  static __device__ double vendor(double x) {
    return kCosine ? cos(x) : sin(x);
  }
};

struct Function {
  std::string name;
  Reference *reference;
  void (*call_each)(Call *, unsigned, int);
  void (*sweep)(Call *), (*climb)(Call *);
  double range[4];
};
#define UNARY(name, _, ...)                                                    \
  {#name,                                                                      \
   true_##name,                                                                \
   call_each<Call_##name>,                                                     \
   sweep<Call_##name>,                                                         \
   climb<Call_##name>,                                                         \
   {__VA_ARGS__}},
#define BINARY(name, _, ...)                                                   \
  {#name,   true_##name,        call_each<Call_##name>,                        \
   nullptr, climb<Call_##name>, {__VA_ARGS__}},
static const Function functions[] = {{"sincos",
                                      true_sin,
                                      call_each<Call_sincos<false>>,
                                      sweep<Call_sincos<false>>,
                                      nullptr,
                                      {-50, 50}},
                                     {"sincos",
                                      true_cos,
                                      call_each<Call_sincos<true>>,
                                      sweep<Call_sincos<true>>,
                                      nullptr,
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
        const double right = correctly_rounded(f.reference, c.x, c.y, digits);
        if (!(is_same(c.result, right) && is_same(c.slow, right)) &&
            wrong++ < 5)
          std::printf("FAILED %s(%a, %a) = %a, or slowly %a\n", name.c_str(),
                      c.x, c.y, c.result, c.slow);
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
  f.sweep<<<1 << 16, kBlock>>>(calls_on_gpu);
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
    for (Call &c : calls) {
      // Behind nvcc, GCC 12 would vectorise these roundings away.
      const volatile float x = float(c.x), y = float(c.y);
      c = {x, y, 0, 0};
    }
  const unsigned count = unsigned(calls.size());
  require(count <= kRoom ? cudaSuccess : cudaErrorMemoryAllocation);
  require(cudaMemcpy(calls_on_gpu, calls.data(), count * sizeof(Call),
                     cudaMemcpyHostToDevice));
  f.call_each<<<count / kBlock + 1, kBlock>>>(calls_on_gpu, count, digits);
  require(cudaGetLastError());
  return judge(f, calls, digits);
}

// In turn: typical, of moderate size, of any size, and near a small whole
// number.
static std::vector<Call> draw(const Function &f, int count, int digits) {
  std::mt19937_64 random(1);
  const auto uniform = [&](double low, double high) {
    return low + (high - low) * 0x1p-64 * double(random());
  };
  const auto one = [&](int kind, const double *range) {
    if (kind == 3)
      return std::rint(uniform(-5, 5)) +
             std::ldexp(uniform(-1, 1), int(uniform(-digits, 0)));
    const double reach = kind == 1 ? 11 : digits == 53 ? 1074 : 149;
    return kind == 0 ? uniform(range[0], range[1])
                     : std::ldexp(uniform(-1, 1), int(uniform(-reach, reach)));
  };
  std::vector<Call> calls;
  for (int i = 0; i < count; ++i)
    calls.push_back({one(i % 4, f.range), one(i / 4 % 4, f.range + 2), 0, 0});
  return calls;
}

static bool check_bound(const Function &f) {
  std::vector<Call> calls = draw(f, kClimbers, 53);
  const size_t bytes = calls.size() * sizeof(Call);
  require(
      cudaMemcpy(calls_on_gpu, calls.data(), bytes, cudaMemcpyHostToDevice));
  f.climb<<<kClimbers / kBlock, kBlock>>>(calls_on_gpu);
  require(cudaGetLastError());
  require(
      cudaMemcpy(calls.data(), calls_on_gpu, bytes, cudaMemcpyDeviceToHost));
  Call worst = calls[0];
  for (const Call &c : calls)
    if (c.result > worst.result || std::isnan(c.result))
      worst = c;
  const bool holds = worst.result > 0 && worst.result <= 1;
  std::printf("%s%-8s uses %.3f of its bound at (%a, %a)\n",
              holds ? "" : "FAILED ", f.name.c_str(), worst.result, worst.x,
              worst.y);
  std::fflush(stdout);
  return holds;
}

int main(int argc, char **argv) {
  if (argc != 2)
    return std::fputs("usage: gpu floats, gpu SAMPLES, gpu bounds, or gpu -\n",
                      stderr),
           2;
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
      else if (mode == "bounds")
        right &= digits == 24 || !f.climb || check_bound(f);
      else
        right &= check(f,
                       mode == "-" ? lines[f.name + (digits == 24 ? "f" : "")]
                                   : draw(f, std::atoi(argv[1]), digits),
                       digits);
  std::puts(right ? "PASSED" : "FAILED");
  return !right;
}
