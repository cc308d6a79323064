/* Runs an evaluator's calls in GCC's OpenMP or OpenACC regions. Its run time
 * falls back to the host in silence, so each region says where it ran. */
#include <stdio.h>
#include <stdlib.h>

#define PRAGMA(...) _Pragma(#__VA_ARGS__)

#ifdef _OPENACC
#include <openacc.h>
#define DEVICE static inline __attribute__((always_inline))
#define ON_HOST acc_on_device(acc_device_host)
#define REGION                                                                 \
  PRAGMA(acc parallel loop gang vector copyin(in [0:count * width + 1])        \
             copy(out [0:2 * count], on_host [0:1]))
#else
#include <omp.h>
#define DEVICE static inline
#define ON_HOST omp_is_initial_device()
#define REGION                                                                 \
  PRAGMA(omp target teams distribute parallel for                         \
         map(to : in[0 : count * width + 1])                                   \
         map(tofrom : out[0 : 2 * count], on_host[0 : 1]))
#endif

#define RUNNER(run, call)                                                      \
  static void run(const Slot *in, Slot *out, int width, int count) {           \
    int on_host[1] = {0};                                                      \
    REGION                                                                     \
    for (int i = 0; i < count; ++i) {                                          \
      call(in + i * width, out + 2 * i);                                       \
      if (i == 0)                                                              \
        on_host[0] = ON_HOST;                                                  \
    }                                                                          \
    if (on_host[0]) {                                                          \
      fputs("GCC's run time found no GPU\n", stderr);                          \
      exit(2);                                                                 \
    }                                                                          \
  }
