/* The prefixed names: offmath_tgamma, offmath_tgammaf, offmath_cexp and so on,
 * with C's signatures. They are always the portable definitions, on the host
 * and on the device, and need no flag but the path of this folder's parent.
 * docs/other-compilers.md lists the compilers.
 */
#ifndef __OM_OFFMATH_H
#define __OM_OFFMATH_H

#include "target/opencl.h"
#include "version.h"

/* Tells a header from tools/extract that its names are here already. */
#define __OFFMATH_HAS_ALL

#ifndef OFFMATH_NO_DOUBLE
typedef struct offmath_complex {
  double re, im;
} offmath_complex;
#endif

typedef struct offmath_complexf {
  float re, im;
} offmath_complexf;

#include "generated/prefixed.h"

#endif
