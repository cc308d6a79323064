// c23.c as C++, where glibc's classifications are functions.
// RUN: %probe %s
// PROBE: omp-nvptx -O2
// FULL-PROBE: openmp -O0
#include "c23.c"
