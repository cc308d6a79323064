// Seeded operands that reach ties, cancellation, underflow, overflow and NaN.
#pragma once

#ifndef BOTH_SIDES
#define BOTH_SIDES
#endif

typedef unsigned long long Word;

// SplitMix64, by Steele, Lea and Flood.
static inline BOTH_SIDES Word scramble(Word z) {
  z += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

// The bits of a number with that many bits of exponent and of fraction.
static inline BOTH_SIDES Word draw(Word seed, int exponent_bits,
                                   int fraction_bits) {
  const Word choice = scramble(seed), noise = scramble(choice);
  const Word top = ((Word)1 << exponent_bits) - 1, bias = top / 2;
  const Word any = (choice >> 32) & top, step = any % 8;
  const Word kind = choice % 8;
  const Word exponent = kind == 0   ? any
                        : kind == 1 ? step / 2
                        : kind == 2 ? top - step / 2
                        : kind == 3 ? bias + any % 70
                        : kind == 4 ? (bias - 150 + step * 4) & top
                                    : bias - 4 + step;
  // A run of equal bits at the end makes exact results and ties.
  const Word mask = ((Word)1 << fraction_bits) - 1;
  const Word run = mask >> (choice >> 8) % (fraction_bits + 1);
  const Word shape = choice >> 4 & 7;
  const Word fraction = shape == 0   ? 0
                        : shape == 1 ? noise | run
                        : shape == 2 ? run
                                     : noise & ~run;
  return (noise >> 63 << exponent_bits | exponent) << fraction_bits |
         (fraction & mask);
}

typedef union {
  Word bits;
  double value;
} Double;

typedef union {
  unsigned bits;
  float value;
} Float;

static inline BOTH_SIDES double draw_double(Word seed) {
  const Double x = {draw(seed, 11, 52)};
  return x.value;
}

static inline BOTH_SIDES float draw_float(Word seed) {
  const Float x = {(unsigned)draw(seed, 8, 23)};
  return x.value;
}

static inline BOTH_SIDES Word bits_of_double(double value) {
  Double x;
  x.value = value;
  return x.bits;
}

static inline BOTH_SIDES Word bits_of_float(float value) {
  Float x;
  x.value = value;
  return x.bits;
}
