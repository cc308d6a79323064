// A running evaluator. ../evaluator/request.h describes the protocol.
#ifndef OFFMATH_ACCURACY_EVALUATOR_H
#define OFFMATH_ACCURACY_EVALUATOR_H

#include "format.h"

#include <cstdio>
#include <mutex>
#include <sys/types.h>

namespace accuracy {

class Evaluator {
public:
  explicit Evaluator(std::string path);
  Evaluator(const Evaluator &) = delete;
  Evaluator &operator=(const Evaluator &) = delete;
  ~Evaluator();

  // Any thread may call it. Throws if the evaluator dies.
  std::vector<Outputs> operator()(const Signature &signature,
                                  const std::vector<Args> &inputs);
  // The same in slots: `width` of them go out per call, and two come back.
  std::vector<Slot> exchange(const std::string &name, int bits, size_t width,
                             const std::vector<Slot> &in);

private:
  std::string path;
  pid_t process = 0;
  std::FILE *requests = nullptr, *answers = nullptr;
  std::mutex busy;
};

} // namespace accuracy

#endif
