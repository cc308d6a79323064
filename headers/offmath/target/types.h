/* The types whose names differ between C and OpenCL. */
#ifndef __OM_TARGET_TYPES_H
#define __OM_TARGET_TYPES_H

#include "compiler.h"

/* __om_text is the type of a string literal. */
#ifdef __OM_OPENCL
typedef __constant char *__om_text;
typedef long __om_i64;
typedef unsigned long __om_u64;
#else
typedef const char *__om_text;
typedef long long __om_i64;
typedef unsigned long long __om_u64;
#endif
typedef unsigned __om_u32;

#endif
