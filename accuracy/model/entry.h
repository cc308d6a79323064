/* MODEL_ENTRY(definition) makes a device function that host code can call by
 * its C name, once the model has moved it to the CPU. */
#ifndef OFFMATH_ACCURACY_MODEL_ENTRY_H
#define OFFMATH_ACCURACY_MODEL_ENTRY_H

#ifdef __cplusplus
#define MODEL_C_NAME extern "C"
#else
#define MODEL_C_NAME
#endif

#if defined(__HIP__) || defined(__CUDA__)
#define MODEL_DEVICE __attribute__((device))
#define MODEL_ENTRY(...) MODEL_C_NAME __attribute__((device, used)) __VA_ARGS__
#else
#define MODEL_DEVICE
#define MODEL_ENTRY(...)                                                       \
  _Pragma("omp declare target") MODEL_C_NAME                                   \
      __attribute__((used)) __VA_ARGS__ _Pragma("omp end declare target")
#endif

#endif
