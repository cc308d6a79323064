// neighbours.c as C++.
// RUN: %probe %s
// PROBE: omp-amdgpu -O2
// FULL-PROBE: openmp -O0
// FULL-PROBE: cuda omp-nvptx clang-22 -O2 -stdlib=libc++ -D_ALLOW_UNSUPPORTED_LIBCPP
#include "neighbours.c"

// Outside a function, too.
Double2 at_start = __builtin_elementwise_exp(Double2{0, 1});
