/* Which compiler and chip this pass is for. */
#ifndef __OM_TARGET_COMPILER_H
#define __OM_TARGET_COMPILER_H

/* A device that we do not know, such as SPIR-V. Its pass defines the host's
 * architecture macros too, and AMD's SPIR-V those of AMD's chips. */
#if defined(__clang__) && !defined(__NVCC__) && defined(__is_target_arch)
#if !__is_target_arch(nvptx) && !__is_target_arch(nvptx64) &&                  \
    !__is_target_arch(amdgcn) &&                                               \
    (defined(__SPIRV__) || defined(__SPIR__) ||                                \
     (defined(__x86_64__) && !__is_target_arch(x86_64)) ||                     \
     (defined(__aarch64__) && !__is_target_arch(aarch64) &&                    \
      !__is_target_arch(aarch64_be)) ||                                        \
     (defined(__PPC64__) && !__is_target_arch(ppc64le) &&                      \
      !__is_target_arch(ppc64)))
#define __OM_OTHER_DEVICE 1
#endif
#endif

/* OpenCL hides the chip. CUDA and HIP define both sides' architecture macros in
 * both passes. */
#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_VERSION__)
#define __OM_OPENCL 1
#elif defined(__OM_OTHER_DEVICE)
#elif defined(__CUDA_ARCH__) || (defined(__NVPTX__) && !defined(__CUDA__))
#define __OM_NVPTX 1
#elif defined(__AMDGCN__) &&                                                   \
    (!defined(__HIP__) || defined(__HIP_DEVICE_COMPILE__))
#define __OM_AMDGCN 1
#elif defined(__SSE2_MATH__) && (defined(__GNUC__) || defined(__clang__))
#define __OM_SSE2 1
#endif

/* Only these NVIDIA chips do doubles at half the rate of floats. The others
 * take 32 or 64 times as long. */
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 600 && __CUDA_ARCH__ != 700 &&  \
    __CUDA_ARCH__ != 800 && __CUDA_ARCH__ != 900 && __CUDA_ARCH__ != 1000
#define __OM_SLOW_DOUBLES 1
#else
#define __OM_SLOW_DOUBLES 0
#endif

#if defined(__OM_OPENCL)
#elif (defined(__NVCC__) && defined(__CUDACC__)) || defined(__CUDACC_RTC__)
#define __OM_NVCC 1
#if !defined(__CUDA_ARCH__) && !defined(__GNUC__)
#define __OM_SOFTWARE 1
#endif
#elif defined(__clang__)
#define __OM_CLANG 1
#elif defined(__GNUC__) && !defined(__TINYC__)
#define __OM_GCC 1
#if (defined(_OPENMP) || defined(_OPENACC)) && defined(__has_builtin)
#if __has_builtin(__builtin_acc_on_device)
#define __OM_GCC_OFFLOAD 1
#endif
#endif
#else
#define __OM_SOFTWARE 1
#endif

/* Inline PTX, for NVRTC and for nvcc over MSVC. */
#if defined(__OM_NVCC) && !defined(__GNUC__)
#define __asm__ asm
#endif

#if defined(__OM_CLANG) && defined(_OPENMP) && !defined(__CUDA__) &&           \
    !defined(__HIP__)
#define __OM_OPENMP_ONLY 1
#endif

#if defined(__OM_OPENCL) && !defined(OFFMATH_NO_DOUBLE)
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#else
#define OFFMATH_NO_DOUBLE 1
#endif
#endif

#endif
