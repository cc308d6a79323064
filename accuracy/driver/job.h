// What the driver does for one function in one precision.
#ifndef OFFMATH_ACCURACY_JOB_H
#define OFFMATH_ACCURACY_JOB_H

#include "evaluator.h"

namespace accuracy {

// An evaluator, and what its target promises.
struct Subject {
  Evaluator *evaluator;
  bool ours = true;         // else the vendor's: no limit and no symmetry
  bool finite_only = false; // fast-math: no infinity, NaN or sign of zero
  bool flushes = false;     // no subnormals
  size_t twin = 0; // the first subject that must give its bits; maybe itself
};

// A row of a file of vectors.
struct Vector {
  std::string file, line;
  bool quota = false; // counted in plain ulp, towards a share of its file
  Args args;
  Outputs outputs{};
  bool any_sign[kMaxOutputs] = {};
};

struct Job {
  Signature signature;
  double limit = 0;
  size_t samples = 0;
  size_t deep_samples = 0; // replaces them where the reference can keep up
  std::uint64_t seed = 0;
  unsigned threads = 1;
  size_t sweep_fraction = 0; // sweep one float in this many; 0 for none
  size_t search_tries = 0;
  double search_seconds = 0; // for the climbers of one search; 0 for no bound
  std::vector<Subject> subjects;
  std::vector<Vector> vectors;
  std::vector<Args> given_inputs;
  bool own_inputs = true; // besides those two
};

// Each prints one line of JSON per subject.
void judge(const Job &job);
void digest(const Job &job);

} // namespace accuracy

#endif
