#include "evaluator.h"

#include "../evaluator/request.h"

#include <algorithm>
#include <fcntl.h>
#include <spawn.h>
#include <stdexcept>
#include <sys/wait.h>
#include <unistd.h>

namespace accuracy {

Evaluator::Evaluator(std::string program) : path(std::move(program)) {
  int down[2], up[2];
  if (pipe2(down, O_CLOEXEC) || pipe2(up, O_CLOEXEC))
    throw std::runtime_error("cannot open a pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, down[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, up[1], STDOUT_FILENO);
  char *const argv[] = {path.data(), nullptr};
  const int failed =
      posix_spawn(&process, argv[0], &actions, nullptr, argv, environ);
  posix_spawn_file_actions_destroy(&actions);
  close(down[0]);
  close(up[1]);
  if (failed)
    throw std::runtime_error("cannot start " + path);
  requests = fdopen(down[1], "w");
  answers = fdopen(up[0], "r");
}

Evaluator::~Evaluator() {
  std::fclose(requests);
  std::fclose(answers);
  waitpid(process, nullptr, 0);
}

std::vector<Slot> Evaluator::exchange(const std::string &name, int bits,
                                      size_t width,
                                      const std::vector<Slot> &in) {
  if (in.empty())
    return {};
  const size_t count = in.size() / width;
  Request request = {};
  name.copy(request.name, sizeof request.name - 1);
  request.bits = bits;
  request.width = static_cast<int>(width);
  request.count = static_cast<int>(count);
  std::vector<Slot> out(count * kMaxOutputs);
  const std::lock_guard lock(busy);
  std::fwrite(&request, sizeof request, 1, requests);
  std::fwrite(in.data(), sizeof(Slot), in.size(), requests);
  if (std::fflush(requests) ||
      std::fread(out.data(), sizeof(Slot), out.size(), answers) != out.size())
    throw std::runtime_error(path + " died in " + name + ", " +
                             std::to_string(bits) + " bits");
  return out;
}

std::vector<Outputs> Evaluator::operator()(const Signature &signature,
                                           const std::vector<Args> &inputs) {
  // A call without inputs still takes a slot.
  const size_t width = std::max<size_t>(signature.inputs.size(), 1);
  std::vector<Slot> in(inputs.size() * width);
  for (size_t i = 0; i < inputs.size(); ++i)
    signature.encode(inputs[i], &in[i * width]);
  const std::vector<Slot> out =
      exchange(signature.name, signature.format.bits, width, in);
  std::vector<Outputs> results(inputs.size());
  for (size_t i = 0; i < inputs.size(); ++i)
    results[i] = signature.decode(&out[i * kMaxOutputs]);
  return results;
}

} // namespace accuracy
