/* Runs an evaluator's calls on the host. Each platform has a file like this,
 * which defines DEVICE and RUNNER. */
#define DEVICE static inline

/* Defines `run`, which applies `call` to each of `count` sets of inputs. */
#define RUNNER(run, call)                                                      \
  static void run(const Slot *in, Slot *out, int width, int count) {           \
    for (int i = 0; i < count; ++i)                                            \
      call(in + i * width, out + 2 * i);                                       \
  }
