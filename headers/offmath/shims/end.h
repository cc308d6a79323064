/* Closes what begin.h opened. No include guard. */
#ifdef __cplusplus
}
#endif

#pragma clang diagnostic pop
#pragma pop_macro("noinline")
#pragma pop_macro("__DEVICE__")
