/* The kinds of Bessel function. */
#ifndef __OM_SPECIAL_BESSEL_KINDS_H
#define __OM_SPECIAL_BESSEL_KINDS_H

#define __OM_BESSEL_J 0
#define __OM_BESSEL_Y 1
#define __OM_BESSEL_I 2
#define __OM_BESSEL_K 3

/* The bit that Y and K have, and the one that I and K have. */
#define __OM_BESSEL_SECOND 1
#define __OM_BESSEL_MODIFIED 2

#endif
