/* Runs an evaluator's calls in an OpenMP target region. One region serves them
 * all, since each takes long to compile; a runner's line number identifies it.
 */
#define DEVICE static inline

static void launch(int line, const void *in, void *out, int width, int count);

#define RUNNER(run, call)                                                      \
  enum { run##_line = __LINE__ };                                              \
  static __attribute__((noinline)) void run##_one(const Slot *in, Slot *out) { \
    call(in, out);                                                             \
  }                                                                            \
  static void run(const Slot *in, Slot *out, int width, int count) {           \
    launch(run##_line, in, out, width, count);                                 \
  }
