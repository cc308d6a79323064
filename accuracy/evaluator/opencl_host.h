/* The little of OpenCL's host API that the tests need. Any failure ends the
 * program with status 2. */
#ifndef OFFMATH_ACCURACY_OPENCL_HOST_H
#define OFFMATH_ACCURACY_OPENCL_HOST_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, #call)

static void check(cl_int status, const char *what) {
  if (status != CL_SUCCESS) {
    fprintf(stderr, "OpenCL error %d in %s\n", status, what);
    exit(2);
  }
}

typedef struct {
  cl_device_id id;
  cl_context context;
  cl_command_queue queue;
} Device;

/* The first device of the first platform. */
static Device open_device(void) {
  Device device;
  cl_platform_id platform;
  cl_int status;
  check(clGetPlatformIDs(1, &platform, NULL),
        "clGetPlatformIDs: no platform is installed; see scripts/setup");
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device.id, NULL));
  device.context = clCreateContext(NULL, 1, &device.id, NULL, NULL, &status);
  check(status, "clCreateContext");
  device.queue = clCreateCommandQueue(device.context, device.id, 0, &status);
  check(status, "clCreateCommandQueue");
  return device;
}

/* Prints the compiler's log if it fails. */
static cl_kernel build_kernel(Device device, const char *source,
                              const char *options, const char *name) {
  cl_int status;
  cl_program program =
      clCreateProgramWithSource(device.context, 1, &source, NULL, &status);
  check(status, "clCreateProgramWithSource");
  status = clBuildProgram(program, 1, &device.id, options, NULL, NULL);
  if (status != CL_SUCCESS) {
    size_t size;
    CHECK(clGetProgramBuildInfo(program, device.id, CL_PROGRAM_BUILD_LOG, 0,
                                NULL, &size));
    char *build_log = (char *)calloc(size + 1, 1);
    CHECK(clGetProgramBuildInfo(program, device.id, CL_PROGRAM_BUILD_LOG, size,
                                build_log, NULL));
    fputs(build_log, stderr);
    free(build_log);
  }
  check(status, "clBuildProgram");
  cl_kernel kernel = clCreateKernel(program, name, &status);
  check(status, "clCreateKernel");
  return kernel;
}

static cl_mem copy_in(Device device, const void *data, size_t size) {
  cl_int status;
  cl_mem buffer = clCreateBuffer(device.context, CL_MEM_COPY_HOST_PTR, size,
                                 (void *)data, &status);
  check(status, "clCreateBuffer");
  return buffer;
}

static void copy_out(Device device, cl_mem buffer, void *data, size_t size) {
  CHECK(clEnqueueReadBuffer(device.queue, buffer, CL_TRUE, 0, size, data, 0,
                            NULL, NULL));
}

/* Groups of one, because PoCL compiles the kernel again for each new size. */
static void run_kernel(Device device, cl_kernel kernel, size_t count) {
  const size_t group = 1;
  CHECK(clEnqueueNDRangeKernel(device.queue, kernel, 1, NULL, &count, &group, 0,
                               NULL, NULL));
}

#endif
