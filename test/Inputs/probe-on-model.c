// The host's half of a probe (probe.h) that runs on a model of the GPU.
#include <stdio.h>

int probe_on_model(double one);

int main(int argc, char **argv) {
  const int line = probe_on_model(argc);
  if (line != 0)
    printf("%s: the check on line %d failed\n", argv[0], line);
  return line != 0;
}
