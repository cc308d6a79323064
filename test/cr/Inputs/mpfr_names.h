/* Puts MPFR behind the functions of examples/chaos.c. */
#include <math.h>
#include <string.h>

#include "functions.h"
#include "reference.h"

#define sin(x) correctly_rounded(true_sin, x, 0, 53)
#define cos(x) correctly_rounded(true_cos, x, 0, 53)
