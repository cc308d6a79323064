// The inputs of each case that list-cases.py puts in list.h, and the form of a
// result: 16 bits for a half, then 16 for any second result; or an integer.
#pragma once

#include <stdint.h>
#include <string.h>

enum { kMostInputs = 1 << 16, kNaN = 0x7fff, kUnspecified = 0x7ffe7ffe };

typedef struct {
  const char *name, *signature;
  int fraction_bits;
} Case;

static const Case kCases[] = {
#define F16(name, signature, ...) {#name, #signature, 10},
#define BF16(name, signature, ...) {#name, #signature, 7},
#include "list.h"
#undef F16
#undef BF16
};
enum { kCaseCount = sizeof kCases / sizeof *kCases };

typedef struct {
  uint16_t halves[4];
  int32_t integer;
} Input;

static inline int is_complex(Case c) {
  return strchr(c.signature + 2, 'z') != 0;
}

// Functions of one real take every number. The others are sampled.
static inline int is_exhaustive(Case c) {
  return c.signature[2] == 'r' && !strpbrk(c.signature + 3, "rilq");
}

static inline int input_count(Case c) {
  return is_complex(c) ? 1024 : kMostInputs;
}

static inline uint32_t next_random(uint64_t *state) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (uint32_t)(*state >> 32);
}

// Short fractions make ties, and the smallest exponents make subnormal ones.
static inline uint16_t random_half(Case c, uint64_t *state) {
  const int bits = c.fraction_bits, infinite = 0x7fff >> bits,
            bias = infinite / 2;
  const uint32_t kind = next_random(state), draw = next_random(state);
  uint32_t fraction = draw >> (32 - bits), exponent = draw & infinite;
  if (is_complex(c))
    exponent = bias - 14 + (draw & 0xffff) % 19;
  else if (kind >> 30)
    exponent =
        kind >> 30 == 1 ? draw % 4 * (draw & 8 ? 1 : 0) : bias - 3 + draw % 8;
  if (kind >> 29 & 1)
    fraction &= ~0u << (kind >> 8 & 0xff) % (bits + 1);
  if ((int)exponent == infinite && fraction)
    fraction |= 1u << (bits - 1); // Libraries differ over signalling NaNs.
  return (uint16_t)((kind >> 28 & 1) << 15 | exponent << bits | fraction);
}

static inline Input input_of(Case c, int index) {
  uint64_t state = (uint64_t)(index + 1) * 0x9e3779b97f4a7c15u;
  Input input;
  for (int k = 0; k < 4; ++k)
    input.halves[k] = random_half(c, &state);
  const uint32_t draw = next_random(&state);
  input.integer = (int32_t)draw >> (draw & 0x100 ? 28 : draw & 0x200 ? 23 : 15);
  if (is_exhaustive(c))
    input.halves[0] = (uint16_t)index;
  return input;
}
