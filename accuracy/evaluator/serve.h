/* The main loop of an evaluator: it answers requests (request.h) on standard
 * input until that ends. The includer defines FUNCTIONS(X), which lists
 * X(name, bits, runner). */
#include "request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef void Runner(const Slot *in, Slot *out, int width, int count);

static Runner *find_runner(const Request *request) {
#define MATCH(wanted_name, wanted_bits, runner)                                \
  if (request->bits == (wanted_bits) && !strcmp(request->name, wanted_name))   \
    return runner;
  FUNCTIONS(MATCH)
  fprintf(stderr, "this evaluator was built without %s\n", request->name);
  return NULL;
}

int main(void) {
  Request request;
#ifdef FLUSH_TO_ZERO
  /* Flush results (bit 15) and read subnormal operands as zero (bit 6). */
  __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#endif
  while (fread(&request, sizeof request, 1, stdin) == 1) {
    const size_t inputs = (size_t)request.count * request.width;
    const size_t outputs = (size_t)request.count * 2;
    Slot *in = (Slot *)calloc(inputs + 1 + outputs, sizeof(Slot));
    Runner *run = find_runner(&request);
    if (!run || !in || fread(in, sizeof(Slot), inputs, stdin) != inputs)
      exit(2);
    Slot *out = in + inputs + 1;
    /* A function that never ends must fail the run, not hang it. */
    alarm(300);
    run(in, out, request.width, request.count);
    alarm(0);
    if (fwrite(out, sizeof(Slot), outputs, stdout) != outputs || fflush(stdout))
      exit(2);
    free(in);
  }
  return 0;
}
