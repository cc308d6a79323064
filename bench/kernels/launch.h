// Times a kernel under CUDA or OpenMP, and prints its name, type, milliseconds
// and the mean size of its results. A kernel is a struct with
// `DEVICE static T run(T u, T a)`: u differs between threads, within (0, 1),
// and a is 1.25, which the compiler does not know.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int kThreads = 1 << 21, kRepeats = 40;

#ifdef __CUDACC__
#define DEVICE __device__
#else
#define DEVICE
#endif

// Neighbours get distant values, as the lanes of a real program may.
template <class T> DEVICE T spread(unsigned thread) {
  return (T((thread * 2654435761u) >> 12) + T(0.5)) * T(0x1p-20);
}

#ifdef __CUDACC__
inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
    std::exit(1);
  }
}

template <class Kernel, class T> __global__ void kernel(T *out, T a) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  out[thread] = Kernel::run(spread<T>(thread), a);
}
#endif

// The host's noise only ever adds, and would swamp a short kernel's median.
template <class Launch> double least_milliseconds(Launch launch) {
  double least = INFINITY;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    launch();
    const std::chrono::duration<double, std::milli> time =
        std::chrono::steady_clock::now() - start;
    least = std::min(least, time.count());
  }
  return least;
}

template <class Kernel, class T> void measure(const char *name, T a) {
  std::vector<T> results(kThreads, NAN);
#ifdef __CUDACC__
  T *out = nullptr;
  check(cudaMalloc(&out, kThreads * sizeof(T)));
  const double time = least_milliseconds([&] {
    kernel<Kernel><<<kThreads / 128, 128>>>(out, a);
    check(cudaGetLastError());
    check(cudaDeviceSynchronize());
  });
  check(cudaMemcpy(results.data(), out, kThreads * sizeof(T),
                   cudaMemcpyDeviceToHost));
  check(cudaFree(out));
#else
  T *out = results.data();
#pragma omp target enter data map(to : out[ : kThreads])
  const double time = least_milliseconds([out, a] {
#pragma omp target teams distribute parallel for map(alloc : out[ : kThreads])
    for (int thread = 0; thread < kThreads; ++thread)
      out[thread] = Kernel::run(spread<T>(thread), a);
  });
#pragma omp target exit data map(from : out[ : kThreads])
#endif
  double sum = 0;
  for (const T result : results)
    sum += result < 0 ? -result : result;
  std::printf("%s\t%s\t%.5f\t%.9g\n", name, sizeof(T) == 4 ? "float" : "double",
              time, sum / kThreads);
}

template <template <class> class Kernel> void measure_both(const char *name) {
  static volatile float a = 1.25f;
  measure<Kernel<float>, float>(name, a);
  measure<Kernel<double>, double>(name, a);
}
