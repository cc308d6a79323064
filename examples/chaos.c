/* One chaotic orbit, computed on the CPU and on the GPU: light in a ring cavity
 * (Ikeda's map).
 *
 * A difference in the last bit grows to the size of the attractor within about
 * a hundred steps. So the two orbits part, unless both sides round alike:
 *
 *   -DOFFMATH_CORRECTLY_ROUNDED -DOFFMATH_HOST -ffp-contract=off
 *
 * With those flags the output is also the same with every version of offmath,
 * and with any other library that rounds correctly.
 */
#include <math.h>
#include <stdio.h>

#define STEPS 2000

#pragma omp declare target

/* The real part of the field after each round trip. */
static void follow(double *orbit) {
  double re = 0.1, im = 0.1;
  for (int step = 0; step < STEPS; step++) {
    const double phase = 0.4 - 6 / (1 + re * re + im * im);
    const double c = cos(phase), s = sin(phase);
    const double turned = re * c - im * s;
    im = 0.9 * (re * s + im * c);
    re = 1 + 0.9 * turned;
    orbit[step] = re;
  }
}

#pragma omp end declare target

int main(void) {
  double host[STEPS], device[STEPS];
  follow(host);
#pragma omp target map(from : device)
  follow(device);

  printf("%5s %22s %22s\n", "step", "host", "device");
  for (int step = 1; step <= STEPS; step *= 2)
    printf("%5d %22.17f %22.17f\n", step, host[step - 1], device[step - 1]);

  for (int step = 0; step < STEPS; step++)
    if (host[step] != device[step]) {
      printf("The orbits part at step %d.\n", step + 1);
      return 1;
    }
  printf("The orbits are the same.\n");
  return 0;
}
