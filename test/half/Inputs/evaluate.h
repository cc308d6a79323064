// evaluate(case, input) makes the call, in C or C++, on the host or the device.
#pragma once

#include "cases.h"

#if defined(__CUDA__) || defined(__HIP__)
#define BOTH_SIDES __attribute__((host, device))
#else
#define BOTH_SIDES
#endif

#ifdef __cplusplus
#include <cmath>
#include <complex>
#define EITHER(in_cxx, in_c) in_cxx
#define COMPLEX(T, re, im) std::complex<T>(re, im)
#else
#include <tgmath.h>
#define EITHER(in_cxx, in_c) in_c
#define COMPLEX(T, re, im)                                                     \
  (_Float16 _Complex) { (float)re, (float)im }
#endif

// With no overload for float or double, a result of either would not compile.
#define CODE static inline BOTH_SIDES __attribute__((overloadable)) uint32_t
CODE code(_Float16 x) {
  return x != x ? +kNaN : __builtin_bit_cast(uint16_t, x);
}
CODE code(__bf16 x) { return x != x ? +kNaN : __builtin_bit_cast(uint16_t, x); }
CODE code(int n) { return (uint32_t)n; }
CODE code(long n) { return (uint32_t)n; }
CODE code(long long n) { return (uint32_t)n; }
#ifdef __cplusplus
template <class T> CODE code(std::complex<T> z) {
  return code(z.real()) | code(z.imag()) << 16;
}
#else
CODE code(_Float16 _Complex z) {
  return code(__real__ z) | code(__imag__ z) << 16;
}
#endif

// The second result of a signature, as far as C specifies it.
#define SECOND(signature)                                                      \
  (#signature[2] == 'z' || !#signature[3] ? 0                                  \
   : #signature[3] == 'R'                 ? code(#signature[0] == 'v' ? q : p) \
   : #signature[3] == 'I' ? (a - a == 0 ? (uint32_t)exponent : 0)              \
   : first != kNaN        ? (uint32_t)(exponent % 8)                           \
                          : 0)

#define HALF(T, k) __builtin_bit_cast(T, input.halves[k])
#define CASE(T, signature, ...)                                                \
  case __COUNTER__ - kFirst: {                                                 \
    __attribute__((unused)) T a = HALF(T, 0), b = HALF(T, 1), c = HALF(T, 2),  \
                              p = a, q = a;                                    \
    __attribute__((unused)) const __auto_type z = COMPLEX(T, a, b);            \
    __attribute__((unused)) const __auto_type w = COMPLEX(T, c, HALF(T, 3));   \
    const uint32_t first = code(__VA_ARGS__);                                  \
    return first | SECOND(signature) << 16;                                    \
  }
#define F16(name, ...) CASE(_Float16, __VA_ARGS__)
#define BF16(name, ...) CASE(__bf16, __VA_ARGS__)

static BOTH_SIDES uint32_t evaluate(int which, Input input) {
  enum { kFirst = __COUNTER__ + 1 };
  const int n = input.integer;
  int exponent = 0;
  switch (which) {
#include "list.h"
  }
  return 0;
}
