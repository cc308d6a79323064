/* What the driver writes to an evaluator: this, then `count` calls of `width`
 * 64-bit slots each. The answer is two slots per call. */
#ifndef OFFMATH_ACCURACY_REQUEST_H
#define OFFMATH_ACCURACY_REQUEST_H

typedef struct {
  char name[36];
  int bits, width, count;
} Request;

#endif
