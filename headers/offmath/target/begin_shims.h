/* Opens a stretch of shims, which end_shims.h closes. No include guard. */
#pragma push_macro("__DEVICE__")
#undef __DEVICE__
#define __DEVICE__                                                             \
  static __inline__ __attribute__((__always_inline__, __nothrow__, __unused__))
/* A common macro, and CUDA's headers take the attribute's other spelling. */
#pragma push_macro("noinline")
#undef noinline

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"
#pragma clang diagnostic ignored "-Wgcc-compat"
#pragma clang diagnostic ignored "-Wgnu-complex-integer"
#pragma clang diagnostic ignored "-Wc99-extensions"
#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wstatic-in-inline"
/* Under -ffinite-math-only, isnan's overloads would be blamed for existing. */
#pragma clang diagnostic ignored "-Wnan-infinity-disabled"
/* A pending rename skips static overloads, as it should, and says so. */
#pragma clang diagnostic ignored "-Wpragmas"
/* An overload is constexpr wherever the builtin that it calls is. */
#pragma clang diagnostic ignored "-Winvalid-constexpr"
/* workarounds/call_or_address.h asks in an attribute. */
#pragma clang diagnostic ignored "-Wconstant-evaluated"
#ifndef __cplusplus
/* A shim of sincos returns a void expression. */
#pragma clang diagnostic ignored "-Wpedantic"
#endif
/* CUDA's and HIP's passes only declare what the other one emits. */
#pragma clang diagnostic ignored "-Wundefined-internal"
#pragma clang diagnostic ignored "-Wundefined-inline"

#ifdef __cplusplus
extern "C++" {
#endif

/* The host pass may first meet a table inside the user's declare target region,
 * and then expects the device to have declared it too. */
#if defined(__OM_DEVICE_PASS) && !defined(__OM_KERNELS)
#pragma omp declare target
/* No shim calls the runtime, and all threads of a team may repeat its work. In
 * doubt, the optimiser would run a kernel's serial parts in a slower mode. */
#pragma omp begin assumes no_openmp ext_spmd_amenable
#endif
