/* IEEE 754 operations, each rounded once, to nearest, whatever the user's
 * floating-point flags. Portable code does all its arithmetic through these,
 * which is what makes its bits the same on every target.
 *
 * NVPTX has instructions that are never fused (add.rn, mul.rn). Elsewhere each
 * result is pinned: it passes through an empty asm, so that the optimiser can
 * neither fuse nor reassociate across it.
 *
 * GCC's offloading can use neither chip's instructions by name, and NVIDIA's
 * assembler, which sees no pin, fuses GCC's plain sums and products. So there
 * each is a multiply-add, with a 1 or a -0 that GCC cannot see.
 */
#if !defined(__OM_TARGET_ARITHMETIC_H)
#define __OM_TARGET_ARITHMETIC_H

#include "bits.h"
#include "workarounds/callers_fast_math.h"
#include "workarounds/unfolded_builtins.h"
#ifdef __OM_SOFTWARE
#include "software.h"
#endif

#ifdef __OM_NVCC
#define __OM_PTX(__op) __OM_PICK(__f##__op##_rn, __d##__op##_rn)
#else
#define __OM_PTX(__op) __OM_PICK(__nvvm_##__op##_rn_f, __nvvm_##__op##_rn_d)
#endif

/* x86's instructions by name, since -ffast-math would put estimates in place of
 * a float division or root, and a root would otherwise set errno. */
#define __OM_SSE_32 "ss"
#define __OM_SSE_64 "sd"
#define __OM_SSE_NAME(__op) #__op __OM_PASTE(__OM_SSE_, __OM_BITS)
#ifdef __AVX__
#define __OM_SSE(__op, __a, __b)                                               \
  __asm__("v" __OM_SSE_NAME(__op) " {%2, %1, %0|%0, %1, %2}"                   \
          : "=x"(__a)                                                          \
          : "x"(__a), "x"(__b))
#else
#define __OM_SSE(__op, __a, __b)                                               \
  __asm__(__OM_SSE_NAME(__op) " {%1, %0|%0, %1}" : "+x"(__a) : "x"(__b))
#endif

#define __om_pin __OM(pin)
#define __om_add __OM(add)
#define __om_sub __OM(sub)
#define __om_mul __OM(mul)
#define __om_div __OM(div)
#define __om_recip __OM(recip)
#define __om_fma __OM(fma)
#define __om_sqrt __OM(sqrt)
#define __om_rint __OM(rint)
#define __om_floor __OM(floor)
#define __om_trunc __OM(trunc)
#define __om_min __OM(min)
#define __om_max __OM(max)

#if defined(__OM_NVPTX) && defined(__OM_CLANG) && defined(__OPTIMIZE__)
#define __OM_GUARDS_UNIT_FACTORS
#define __om_unguarded_fma __OM(unguarded_fma)
#endif

#define __OM_BODY "arithmetic.h"
#include "each_precision.h"
#elif defined(__OM_BITS)

/* x, with its origin hidden from the optimiser. */
__OM_FN __om_real __om_pin(__om_real __x) {
#if defined(__OM_OPENCL) && defined(__FAST_RELAXED_MATH__)
  const volatile __om_real __stored = __x;
  __x = __stored;
#elif defined(__OM_NVPTX) || defined(__OM_OPENCL) || defined(__OM_SOFTWARE)
#elif defined(__OM_OTHER_DEVICE)
  const volatile __om_real __stored = __x;
  __x = __stored;
#elif defined(__OM_AMDGCN)
  __OM_MOVABLE { __asm__("" : "+v"(__x)); }
#elif defined(__OM_GCC_OFFLOAD) && defined(__OM_SSE2)
  /* Each back end passes over a letter that it does not know. */
  __asm__("" : "+xr"(__x));
#elif defined(__OM_GCC_OFFLOAD) && defined(__aarch64__)
  __asm__("" : "+wr"(__x));
#elif defined(__OM_GCC_OFFLOAD)
  __asm__("" : "+r"(__x));
#elif defined(__OM_SSE2)
  __asm__("" : "+x"(__x));
#elif defined(__aarch64__)
  __asm__("" : "+w"(__x));
#elif defined(__VSX__)
  __asm__("" : "+wa"(__x));
#else
  __asm__("" : "+m"(__x));
#endif
  return __x;
}

__OM_FN __om_real __om_add(__om_real __a, __om_real __b) {
#ifdef __OM_NVPTX
  return __OM_FOLDED(__a + __b, __OM_PTX(add)(__a, __b));
#else
#ifdef __OM_GCC_OFFLOAD
  if (__OM_IS_OFFLOADED)
    return __om_pin(__OM_BUILTIN(fma)(__a, __om_pin(1), __b));
#endif
  return __om_pin(__a + __b);
#endif
}

__OM_FN __om_real __om_sub(__om_real __a, __om_real __b) {
#if defined(__OM_NVPTX) || defined(__OM_GCC_OFFLOAD)
  return __om_add(__a, -__b);
#else
  return __om_pin(__a - __b);
#endif
}

__OM_FN __om_real __om_mul(__om_real __a, __om_real __b) {
#ifdef __OM_NVPTX
  return __OM_FOLDED(__a * __b, __OM_PTX(mul)(__a, __b));
#else
#ifdef __OM_OPENCL
#pragma OPENCL FP_CONTRACT OFF
#endif
#ifdef __OM_GCC_OFFLOAD
  if (__OM_IS_OFFLOADED)
    return __om_pin(__OM_BUILTIN(fma)(__a, __b, __om_pin(-__OM_C(0.0))));
#endif
  return __om_pin(__a * __b);
#endif
}

__OM_FN __om_real __om_div(__om_real __a, __om_real __b) {
#if defined(__OM_NVPTX) && __OM_BITS == 64
  return __OM_KNOWN(__a) && __OM_KNOWN(__b) ? __a / __b
                                            : __om_ptx_divide(__a, __b);
#elif defined(__OM_NVPTX)
  return __OM_FOLDED(__a / __b, __OM_PTX(div)(__a, __b));
#elif defined(__OM_SSE2) && !defined(__OM_GCC_OFFLOAD)
  __OM_SSE(div, __a, __b);
  return __a;
#else
#ifdef __OM_CLANG
#pragma clang fp reciprocal(off)
#endif
  return __om_pin(__a / __om_pin(__b));
#endif
}

/* 1 / x: on a GPU, cheaper than a division. */
__OM_FN __om_real __om_recip(__om_real __x) {
#ifdef __OM_NVPTX
  return __OM_FOLDED(1 / __x, __OM_PTX(rcp)(__x));
#else
  return __om_div(1, __x);
#endif
}

#ifdef __OM_GUARDS_UNIT_FACTORS
/* __om_fma in a body that has one variable: see each_precision.h. */
__OM_FN __om_real __om_unguarded_fma(__om_real __a, __om_real __b,
                                     __om_real __c) {
  __OM_NO_REASSOCIATION
  return __OM_GPU_FMA(+__a, __b, __c);
}
#endif

/* a * b + c. */
__OM_FN __om_real __om_fma(__om_real __a, __om_real __b, __om_real __c) {
#ifdef __OM_CLANG
  /* Reassociation would let a CPU without FMA split it in two. */
  __OM_NO_REASSOCIATION
#endif
#if defined(__OM_CLANG) && (defined(__OM_NVPTX) || defined(__OM_AMDGCN))
  /* Under -fmath-errno the plain builtins are library calls. The plus keeps
   * `a` off OpenMP's device heap: see workarounds/device_heap.h. */
  const __om_real __fused = __OM_GPU_FMA(+__a, __b, __c);
#else
  const __om_real __fused = __OM_BUILTIN(fma)(__a, __b, __c);
#endif
#ifdef __OM_GUARDS_UNIT_FACTORS
  /* With a factor of 1 it would become a plain sum, which may then be fused
   * with the caller's product. The test has no branch, because every call
   * carries it through the optimiser, whose time the branches would double. */
  const int __unit = (__OM_KNOWN(__a) & (__om_fabs(__a) == 1)) |
                     (__OM_KNOWN(__b) & (__om_fabs(__b) == 1));
  const __om_real __sum = __OM_FOLDED(__fused, __OM_PTX(add)(__a * __b, __c));
  return __unit ? __sum : __fused;
#else
  return __om_pin(__fused);
#endif
}

__OM_FN __om_real __om_sqrt(__om_real __x) {
#ifdef __OM_NVPTX
  return __OM_FOLDED(__builtin_elementwise_sqrt(+__x), __OM_PTX(sqrt)(__x));
#elif defined(__OM_SSE2) && !defined(__OM_GCC_OFFLOAD)
  __OM_SSE(sqrt, __x, __x);
  return __x;
#elif defined(__OM_CLANG) && defined(__OM_AMDGCN)
  return __om_pin(__builtin_elementwise_sqrt(__x));
#elif defined(__OM_GCC_OFFLOAD)
  /* The builtin would set errno. */
  return __x < 0 ? __om_quiet_nan() : __om_pin(__OM_BUILTIN(sqrt)(__x));
#else
  return __om_pin(__OM_BUILTIN(sqrt)(__x));
#endif
}

__OM_FN __om_real __om_rint(__om_real __x) {
#ifdef __OM_GCC_OFFLOAD
  /* GCC has an instruction for this one, and a library call for rint. */
  if (__OM_IS_OFFLOADED)
    return __OM_BUILTIN(nearbyint)(__x);
#endif
  return __OM_BUILTIN(rint)(__x);
}

__OM_FN __om_real __om_floor(__om_real __x) { return __OM_BUILTIN(floor)(__x); }
__OM_FN __om_real __om_trunc(__om_real __x) { return __OM_BUILTIN(trunc)(__x); }

/* The smaller and the larger of two numbers. With a NaN, or with zeros of both
 * signs, the result is either operand, and differs between targets. */
__OM_FN __om_real __om_min(__om_real __a, __om_real __b) {
#if defined(__OM_NVPTX) || defined(__OM_AMDGCN)
  return __OM_BUILTIN(fmin)(__a, __b);
#else
  return __a < __b ? __a : __b;
#endif
}

__OM_FN __om_real __om_max(__om_real __a, __om_real __b) {
#if defined(__OM_NVPTX) || defined(__OM_AMDGCN)
  return __OM_BUILTIN(fmax)(__a, __b);
#else
  return __a > __b ? __a : __b;
#endif
}

#endif
