/* GCC's offloading, through OpenMP and OpenACC. It reads a file once, for the
 * host, and hands the result to the device's back end. So the same code must
 * serve both chips, and no macro says which one it is for.
 *
 * OpenMP finds what a region needs by itself. Nothing is declared target, since
 * that would make a program with no region go through the device's linker.
 *
 * __OM_IS_OFFLOADED   whether to take the device's form of an operation
 * __OM_ROUTINE_DATA   marks a static array that OpenACC code may read
 * __OM_RETURN_PADDING ends a struct of up to 16 bytes that a function returns
 *                     without being inlined
 */
#ifndef __OM_TARGET_GCC_OFFLOAD_H
#define __OM_TARGET_GCC_OFFLOAD_H

#include "compiler.h"

#if defined(__OM_GCC_OFFLOAD) && defined(__OPTIMIZE__)
/* Each back end resolves this, under OpenMP too. 4 is acc_device_not_host. */
#define __OM_IS_OFFLOADED __builtin_acc_on_device(4)
#elif defined(__OM_GCC_OFFLOAD)
/* The device's forms are right on the host too. */
#define __OM_IS_OFFLOADED 1
#endif

#ifdef __OM_GCC_OFFLOAD
/* GCC 12's pass `nrv` crashes on a result that the host returns in registers
 * and the device in memory. A larger one is in memory on both. */
#define __OM_RETURN_PADDING __extension__ long long : 64, : 64;
#else
#define __OM_RETURN_PADDING
#endif

#if defined(__OM_GCC_OFFLOAD) && defined(_OPENACC)
/* `acc routine` cannot follow the head of a template, so __OM_FN does without,
 * and is inlined even at -O0. */
#define __OM_GCC_OPENACC 1
/* An array in an inlined function takes no directive, but can copy its mark. */
static char __om_marked[1] __attribute__((__unused__));
#pragma acc declare create(__om_marked)
#define __OM_ROUTINE_DATA __attribute__((__copy__(__om_marked)))
#else
#define __OM_ROUTINE_DATA
#endif

#endif
