/* Closes what begin_shims.h opened. No include guard. */
#if defined(__OM_DEVICE_PASS) && !defined(__OM_KERNELS)
#pragma omp end assumes
#pragma omp end declare target
#endif

#ifdef __cplusplus
}
#endif

#pragma clang diagnostic pop
#pragma pop_macro("noinline")
#pragma pop_macro("__DEVICE__")
