#ifndef OFFMATH_VERSION
/* major * 10000 + minor * 100 + patch */
#define OFFMATH_VERSION 200
#endif
