/* Runs an evaluator's calls in an OpenCL kernel.
 *
 * The evaluator's source is compiled twice: as the host program, and by that
 * program as OpenCL C, in KERNEL_FOLDER with KERNEL_OPTIONS. A runner's line
 * number identifies it on both sides. One kernel serves them all, since each
 * costs a compilation.
 */
#define DEVICE static inline

#ifdef __OPENCL_C_VERSION__

#define RUNNER(run, call)                                                      \
  enum { run##_line = __LINE__ };                                              \
  static __attribute__((noinline)) void run(const Slot *in, Slot *out) {       \
    call(in, out);                                                             \
  }

#else

#include "opencl_host.h"

#include <math.h>
#include <unistd.h>

#define QUOTE(words) #words
#define VALUE_OF(macro) QUOTE(macro)

/* ilogb follows these macros, and the reference expects the host's values. */
/* clang-format off */
static const char source[] =
    "#undef FP_ILOGB0\n#define FP_ILOGB0 " VALUE_OF(FP_ILOGB0) "\n"
    "#undef FP_ILOGBNAN\n#define FP_ILOGBNAN " VALUE_OF(FP_ILOGBNAN) "\n"
    "#include \"" __BASE_FILE__ "\"\n";
/* clang-format on */

static void launch(int line, const void *in, void *out, int width, int count) {
  static Device device;
  static cl_kernel kernel;
  if (!kernel) {
    CHECK(chdir(KERNEL_FOLDER));
    device = open_device();
    kernel = build_kernel(device, source, KERNEL_OPTIONS, "evaluate");
  }
  /* The inputs are followed by a spare slot, so they are never empty. */
  const size_t output_size = (size_t)count * 2 * sizeof(cl_ulong);
  cl_mem inputs =
      copy_in(device, in, ((size_t)count * width + 1) * sizeof(cl_ulong));
  cl_mem outputs = copy_in(device, out, output_size);
  CHECK(clSetKernelArg(kernel, 0, sizeof line, &line));
  CHECK(clSetKernelArg(kernel, 1, sizeof(cl_mem), &inputs));
  CHECK(clSetKernelArg(kernel, 2, sizeof(cl_mem), &outputs));
  CHECK(clSetKernelArg(kernel, 3, sizeof width, &width));
  run_kernel(device, kernel, (size_t)count);
  copy_out(device, outputs, out, output_size);
  CHECK(clReleaseMemObject(inputs));
  CHECK(clReleaseMemObject(outputs));
}

#define RUNNER(run, call)                                                      \
  static void run(const Slot *in, Slot *out, int width, int count) {           \
    launch(__LINE__, in, out, width, count);                                   \
  }

#endif
