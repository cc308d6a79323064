// pow keeps its limit and its special values where the compiler knows the
// exponent, on the model of an NVIDIA chip with the worst estimates allowed.
//
// DEFINE: %{build} = %root/accuracy/model/compile %S/Inputs/check-powers.c
// RUN: %{build} %{cuda} %offmath -I%root -O2 %s -o %t && %t
#include "Inputs/exponents.h"
#include "accuracy/model/entry.h"

#include <math.h>

MODEL_ENTRY(double of_ten(double y) { return pow(10.0, y); })
MODEL_ENTRY(float of_two(float y) { return powf(2.0f, y); })

// Each branch passes a literal.
#define DOUBLE(known)                                                          \
  if (y == (known))                                                            \
    return pow(x, (double)(known));
#define FLOAT(known)                                                           \
  if (y == (known))                                                            \
    return powf(x, (float)(known));
MODEL_ENTRY(double known_power(double x, double y) {
  EACH_EXPONENT(DOUBLE) return 0;
})
MODEL_ENTRY(float known_powerf(float x, float y) {
  EACH_EXPONENT(FLOAT) return 0;
})
