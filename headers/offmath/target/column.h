/* One column of a long multiplication. */
#ifndef __OM_TARGET_COLUMN_H
#define __OM_TARGET_COLUMN_H

#include "integer.h"

/* A word, and what it carries into the next. */
typedef struct {
  __om_u64 __carry, __word;
} __om_column;

/* a * b + c + d, which cannot overflow. A 128-bit type lets the compiler use
 * the chip's carry flag. */
__OM_FN __om_column __om_column_of(__om_u64 __a, __om_u64 __b, __om_u64 __c,
                                   __om_u64 __d) {
#if defined(__SIZEOF_INT128__) && !defined(__OM_OPENCL)
  const __uint128_t __sum = (__uint128_t)__a * __b + __c + __d;
  const __om_column __column = {(__om_u64)(__sum >> 64), (__om_u64)__sum};
#else
  const __om_u64 __first = __a * __b + __c, __word = __first + __d;
  const __om_column __column = {
      __om_mul_high64(__a, __b) + (__first < __c) + (__word < __d), __word};
#endif
  return __column;
}

#endif
