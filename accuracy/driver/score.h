// How one evaluator fared on one function.
#ifndef OFFMATH_ACCURACY_SCORE_H
#define OFFMATH_ACCURACY_SCORE_H

#include <map>
#include <string>
#include <vector>

namespace accuracy {

struct Finding {
  double error;
  std::string source, inputs, got, want;
};

struct Tally {
  size_t count = 0;    // calls judged
  size_t failures = 0; // of them, beyond the limit
  size_t gross = 0;    // half the digits wrong: as if another function
  double worst = 0;
};

struct Score {
  std::map<std::string, Tally> by_source;
  std::vector<Finding> findings; // the worst first
  size_t screened = 0;           // calls that a screen cleared
  size_t searched = 0;           // tries of the search
  double worst_finite = 0;       // wrong special values aside

  bool would_keep(double error) const;
  void keep(Finding finding);
  void print_json() const;
};

} // namespace accuracy

#endif
