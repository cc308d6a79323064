/* Numbers to and from slots: a real as its bits, an integer sign-extended. The
 * includer defines DEVICE, the qualifiers of a function that the target runs.
 */
#ifndef OFFMATH_ACCURACY_SLOTS_H
#define OFFMATH_ACCURACY_SLOTS_H

#ifdef __OPENCL_C_VERSION__
typedef unsigned long Slot;
#else
typedef unsigned long long Slot;
#endif

typedef union {
  float value;
  unsigned bits;
} Word32;

typedef union {
  double value;
  Slot bits;
} Word64;

DEVICE float get32(Slot slot) {
  Word32 word;
  word.bits = (unsigned)slot;
  return word.value;
}

DEVICE double get64(Slot slot) {
  Word64 word;
  word.bits = slot;
  return word.value;
}

DEVICE Slot put32(float value) {
  Word32 word;
  word.value = value;
  return word.bits;
}

DEVICE Slot put64(double value) {
  Word64 word;
  word.value = value;
  return word.bits;
}

#endif
