/* run_opencl OPTIONS FILE...: joins the files into one OpenCL source, and runs
 * its kernel `test` once. The kernel counts its checks and failures; see
 * expect.h. */
#include "accuracy/evaluator/opencl_host.h"

static void append(FILE *source, const char *path) {
  FILE *file = fopen(path, "r");
  if (!file) {
    perror(path);
    exit(2);
  }
  for (int c = getc(file); c != EOF; c = getc(file))
    putc(c, source);
  fclose(file);
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fputs("usage: run_opencl OPTIONS FILE...\n", stderr);
    return 2;
  }
  char *text = NULL;
  size_t size = 0;
  FILE *source = open_memstream(&text, &size);
  for (int i = 2; i < argc; ++i)
    append(source, argv[i]);
  fclose(source);

  const Device device = open_device();
  cl_kernel kernel = build_kernel(device, text, argv[1], "test");
  int tally[2] = {0, 0};
  cl_mem buffer = copy_in(device, tally, sizeof tally);
  char zeros[512] = {0};
  cl_mem scratch = copy_in(device, zeros, sizeof zeros);
  CHECK(clSetKernelArg(kernel, 0, sizeof(cl_mem), (const void *)&buffer));
  CHECK(clSetKernelArg(kernel, 1, sizeof(cl_mem), (const void *)&scratch));
  run_kernel(device, kernel, 1);
  copy_out(device, buffer, tally, sizeof tally);
  free(text);
  printf("%d checks, %d failed\n", tally[0], tally[1]);
  return tally[0] == 0 || tally[1] != 0;
}
