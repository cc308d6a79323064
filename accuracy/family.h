// What a file in families/ needs to describe its functions. See README.md.
#ifndef OFFMATH_ACCURACY_FAMILY_H
#define OFFMATH_ACCURACY_FAMILY_H

#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include <mpc.h>
#include <mpfr.h>

namespace accuracy {

// Holds any float, double or 64-bit integer exactly.
using Number = long double;
static_assert(std::numeric_limits<Number>::digits >= 64);

constexpr int kMaxInputs = 9;
constexpr int kMaxOutputs = 2;
constexpr double kInf = std::numeric_limits<double>::infinity();
constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

// The inputs of one call, in C's order. A complex number takes two, an array
// (after its length) eight. The driver rounds each to its type.
struct Args : std::array<Number, kMaxInputs> {
  template <class... T>
    requires(std::is_arithmetic_v<T> && ...)
  Args(T... values) : array{static_cast<Number>(values)...} {}
};

// A seeded source of numbers, the same on every platform.
class Random {
public:
  Random(std::uint64_t seed, int bits) : state(seed), bits(bits) {}
  std::uint64_t next();
  bool coin() { return next() >> 63; }
  int sign() { return coin() ? -1 : 1; }
  std::int64_t integer(std::int64_t low, std::int64_t high); // inclusive
  // These three return numbers of the current precision.
  double uniform(double low, double high);
  double logarithmic(double low, double high); // both ends of one sign
  double pattern();                            // any bits, NaN too
  // x rounded to the current precision, then moved by up to `ulps` steps.
  double near(double x, std::int64_t ulps);

private:
  std::uint64_t state;
  int bits;
};

using Distribution = std::function<Number(Random &)>;
Distribution uniform(double low, double high);
Distribution logarithmic(double low, double high);
Distribution integers(std::int64_t low, std::int64_t high);
Distribution patterns();
Distribution one_of(std::vector<Number> values);
Distribution either_sign(Distribution magnitude);
// centre + or - a distance, log-uniform between one ulp and `radius`.
Distribution around(double centre, double radius);

// An MPFR number that frees itself.
class Real {
public:
  explicit Real(mpfr_prec_t precision = 128) { mpfr_init2(value, precision); }
  Real(const Real &) = delete;
  Real &operator=(const Real &) = delete;
  ~Real() { mpfr_clear(value); }
  operator mpfr_ptr() const { return value; }
  mpfr_ptr operator->() const { return value; }

private:
  mutable mpfr_t value;
};

// An MPC number that frees itself.
class Complex {
public:
  explicit Complex(mpfr_prec_t precision = 128) { mpc_init2(value, precision); }
  Complex(const Complex &) = delete;
  Complex &operator=(const Complex &) = delete;
  ~Complex() { mpc_clear(value); }
  operator mpc_ptr() const { return value; }
  mpc_ptr operator->() const { return value; }

private:
  mutable mpc_t value;
};

// How the outputs of one call are judged. By default each must lie within the
// limit, in ulp of its own true value, with zeros, infinities and NaN exact.
struct Yardstick {
  bool skip = false;               // this call is outside the contract
  bool ours_only = false;          // C leaves it open, so a vendor is excused
  bool ignore[kMaxOutputs] = {};   // this output is unspecified
  bool any_sign[kMaxOutputs] = {}; // its sign is unspecified
  bool by_modulus = false;         // |error| of both parts, in ulp of |result|
  Number scale = 0;                // use the ulp of this, where it is larger
  Number condition = 1;            // divide the error by this
  int low_bits[kMaxOutputs] = {};  // of an integer, only these and the sign
};

// One evaluation of a reference: it reads args or x, and writes y.
struct Call : Yardstick {
  int bits = 0; // 32 or 64
  Args args;
  Real x[kMaxInputs];
  // The result, then what the pointers receive; or re and im. Integers too.
  Real y[kMaxOutputs];

  mpfr_prec_t precision() const { return mpfr_get_prec(y[0]); }
  long integer(int input) const { return static_cast<long>(args[input]); }
  void set(Number first, Number second = 0);
  void get(mpc_ptr z, int first_input = 0) const;
  void set(mpc_srcptr result);
};

// It runs on several threads at once.
using Reference = std::function<void(Call &)>;
using Generator = std::function<Args(Random &)>;

// Negating the inputs of one bit mask negates the outputs of another, exactly.
struct Symmetry {
  std::string name;
  unsigned inputs, outputs;
};

struct Threshold {
  double value;
  int input;
};

// What is known of one function in one precision.
struct Function {
  // A share of the samples, with one distribution per input; the last serves
  // all further inputs. The first share must be the typical use.
  template <class... More> Function &sample(Distribution first, More... more) {
    return sample_each({std::move(first), Distribution(std::move(more))...});
  }
  Function &sample_each(std::vector<Distribution> distributions);
  // A share of the samples, for inputs that depend on each other.
  Function &generate(Generator generator);
  // Tests the neighbours of each value and of its negative.
  Function &thresholds(const std::vector<double> &values, int input = 0);
  Function &hard(const std::vector<Args> &inputs);
  Function &symmetry(std::string name, unsigned inputs, unsigned outputs);
  Function &odd() { return symmetry("odd", ~0U, ~0U); }
  Function &even() { return symmetry("even", ~0U, 0); }
  Function &conjugate() { return symmetry("conjugate", 0b1010, 0b10); }
  // Adjusts the yardstick, or the result, after the reference has run.
  Function &then(Reference step);
  Function &by_modulus();
  // The reference is slow: take this many times fewer samples.
  Function &slow(int factor);

  std::vector<Reference> steps;
  std::vector<Generator> generators;
  std::vector<Threshold> edges;
  std::vector<Args> hard_inputs;
  std::vector<Symmetry> symmetries;
  int slowness = 1;
};

// The body of ACCURACY_FAMILY runs once per precision.
struct Family {
  int bits;
  template <class T> T pick(const T &for_float, const T &for_double) const {
    return bits == 32 ? for_float : for_double;
  }
  double max() const { return pick(0x1.fffffep127, 0x1.fffffffffffffp1023); }
  double min_normal() const { return pick(0x1p-126, 0x1p-1022); }
  double denorm_min() const { return pick(0x1p-149, 0x1p-1074); }
  double epsilon() const { return pick(0x1p-23, 0x1p-52); }

  // The name is that of a row of functions.def, written as a whole literal:
  // the tool finds a function's family by searching for it.
  Function &define(const char *name, Reference reference) const;
  Function &define(const char *name,
                   int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) const;
  Function &define(const char *name, int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr,
                                             mpfr_rnd_t)) const;
  Function &define(const char *name,
                   int (*)(mpc_ptr, mpc_srcptr, mpc_rnd_t)) const;
  Function &define(const char *name,
                   int (*)(mpc_ptr, mpc_srcptr, mpc_srcptr, mpc_rnd_t)) const;
  Function &define(const char *name,
                   int (*)(mpfr_ptr, mpc_srcptr, mpfr_rnd_t)) const;
};

bool add_family(void (*describe)(const Family &)) noexcept;

} // namespace accuracy

#define ACCURACY_FAMILY(family)                                                \
  static void describe(const accuracy::Family &);                              \
  [[maybe_unused]] static const bool added = accuracy::add_family(describe);   \
  static void describe(const accuracy::Family &(family))

#endif
