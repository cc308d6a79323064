/* Needed by Clang 19 and 22, under CUDA. Read twice, before and after the
 * culprit.
 *
 * Between its two readings of crt/math_functions.hpp, Clang's runtime wrapper
 * defines nine host overloads, which would clash with a user's own. These
 * macros move them aside. They rely on the names that it gives its parameters.
 */
#ifndef __OM_HOST_OVERLOADS_ARE_ASIDE
#define __OM_HOST_OVERLOADS_ARE_ASIDE
#define rsqrt __attribute__((__unused__)) __om_aside_rsqrt
#define rsqrtf(...) __a
#define rcbrt __attribute__((__unused__)) __om_aside_rcbrt
#define rcbrtf(...) __a
#define sinpi __attribute__((__unused__)) __om_aside_sinpi
#define sinpif(...) __a
#define cospi __attribute__((__unused__)) __om_aside_cospi
#define cospif(...) __a
#define sincospi __attribute__((__unused__)) __om_aside_sincospi
#define sincospif(...) (void)(__a + *__b + *__c)
#define erfcinv __attribute__((__unused__)) __om_aside_erfcinv
#define erfcinvf(...) __a
#define normcdfinv __attribute__((__unused__)) __om_aside_normcdfinv
#define normcdfinvf(...) __a
#define normcdf __attribute__((__unused__)) __om_aside_normcdf
#define normcdff(...) __a
#define erfcx __attribute__((__unused__)) __om_aside_erfcx
#define erfcxf(...) __a
#else
#undef rsqrt
#undef rsqrtf
#undef rcbrt
#undef rcbrtf
#undef sinpi
#undef sinpif
#undef cospi
#undef cospif
#undef sincospi
#undef sincospif
#undef erfcinv
#undef erfcinvf
#undef normcdfinv
#undef normcdfinvf
#undef normcdf
#undef normcdff
#undef erfcx
#undef erfcxf
#endif
