/* Reads each kind of table on the device, at an index that has two possible
 * values. Clang 19 is apt to take the lower one for both. */
#include <offmath/target/primitives.h>
#include <stdio.h>

__OM_TABLE(double, numbers, ){10, 11, 12, 13};

static double from_file_scope(int i) { return __OM_READ(numbers)[i]; }

static double gathered(int i) {
  __OM_GATHER_TABLE double local[] = {20, 21, 22, 23};
  __OM_GATHER_END(local)
  return local[i];
}

int main(void) {
  int high = 1;
  double first = 0, second = 0;
#pragma omp target map(to : high) map(from : first, second)
  {
    first = high ? from_file_scope(2) : from_file_scope(0);
    second = high ? gathered(2) : gathered(0);
  }
  printf("%g %g\n", first, second);
  return 0;
}
