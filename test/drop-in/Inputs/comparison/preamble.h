// What the questions in C and C++ share. An answer is read from a warning.
#ifndef CXX_HEADERS_ALONE
#include <complex.h>
#include <math.h>
#include <stdlib.h>
#endif

enum Plain { kPlain };

#ifndef __cplusplus
typedef enum Plain Plain;
typedef _Bool bool_type;
#define ASK(...)                                                               \
  struct Answer *answer = (__typeof__(__VA_ARGS__) *)0;                        \
  (void)(__VA_ARGS__)
#else
#include <cmath>
#include <complex>
#include <cstdlib>
#include <limits>

#if defined(__HIP__)
#include <hip/hip_runtime.h>

// Newer Clangs cannot read HIP 5.2's.
#if __clang_major__ < 22
#include <hip/hip_fp16.h>
#endif
#elif defined(__CUDA__)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#else
#define __host__
#define __device__
#endif
#define BOTH __host__ __device__

typedef bool bool_type;
enum Wide : long long { kWide };

template <class T> struct To {
  BOTH operator T() const;
};
template <class T> struct MutableTo {
  BOTH operator T();
};
struct ToSeveral {
  BOTH operator float() const;
  BOTH operator int() const;
  BOTH operator unsigned() const;
};
struct ToEitherReal {
  BOTH operator float() const;
  BOTH operator double() const;
};
// As the half types of many libraries are.
struct WithLimits {
  BOTH operator float() const;
};
template <>
struct std::numeric_limits<WithLimits> : std::numeric_limits<float> {};

template <class F> BOTH F callable(F);
template <class F, F *> struct Given {};

// The built-in comma serves a void, which therefore gives no warning.
struct Answer {};
template <class T> [[deprecated]] BOTH void operator,(const T &, Answer);
#define ASK(...) (__VA_ARGS__), Answer()
#endif
