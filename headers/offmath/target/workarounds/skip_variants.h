/* Needed by Clang 19 and 22, under OpenMP. No include guard.
 *
 * Clang's <cmath> goes on to define more variants in the block that has
 * included this file. Leave that block for one that no device matches.
 */
#pragma omp end declare variant
#pragma omp begin declare variant match(device = {kind(fpga)})
