// The descriptions that the families build.
#include "registry.h"

#include <map>
#include <stdexcept>

namespace accuracy {

void Call::set(Number first, Number second) {
  mpfr_set_ld(y[0], first, MPFR_RNDN);
  mpfr_set_ld(y[1], second, MPFR_RNDN);
}

void Call::get(mpc_ptr z, int first_input) const {
  mpc_set_fr_fr(z, x[first_input], x[first_input + 1], MPC_RNDNN);
}

void Call::set(mpc_srcptr result) {
  mpfr_set(y[0], mpc_realref(result), MPFR_RNDN);
  mpfr_set(y[1], mpc_imagref(result), MPFR_RNDN);
}

Function &Function::sample_each(std::vector<Distribution> distributions) {
  return generate([each = std::move(distributions)](Random &random) {
    Args args;
    for (size_t k = 0; k < args.size(); ++k)
      args[k] = each[std::min(k, each.size() - 1)](random);
    return args;
  });
}

Function &Function::generate(Generator generator) {
  generators.push_back(std::move(generator));
  return *this;
}

Function &Function::thresholds(const std::vector<double> &values, int input) {
  for (const double value : values)
    edges.push_back({value, input});
  return *this;
}

Function &Function::hard(const std::vector<Args> &inputs) {
  hard_inputs.insert(hard_inputs.end(), inputs.begin(), inputs.end());
  return *this;
}

Function &Function::symmetry(std::string name, unsigned inputs,
                             unsigned outputs) {
  symmetries.push_back({std::move(name), inputs, outputs});
  return *this;
}

Function &Function::then(Reference step) {
  steps.push_back(std::move(step));
  return *this;
}

Function &Function::by_modulus() {
  return then([](Call &call) { call.by_modulus = true; });
}

Function &Function::slow(int factor) {
  slowness = factor;
  return *this;
}

static auto &families() {
  static std::vector<void (*)(const Family &)> all;
  return all;
}

static auto &functions() {
  static std::multimap<std::pair<std::string, int>, Function> all;
  return all;
}

bool add_family(void (*describe)(const Family &)) noexcept {
  families().push_back(describe);
  return true;
}

const Function &find_function(const Signature &signature) {
  if (functions().empty())
    for (const auto describe : families())
      for (const int bits : {64, 32})
        describe(Family{bits});
  const std::pair key(signature.name, signature.format.bits);
  if (const size_t count = functions().count(key); count != 1)
    throw std::runtime_error("accuracy/families has " + std::to_string(count) +
                             " definitions of " + signature.name +
                             "; it needs one");
  return functions().find(key)->second;
}

Function &Family::define(const char *name, Reference reference) const {
  return functions()
      .emplace(std::pair(name, bits), Function())
      ->second.then(std::move(reference));
}

Function &Family::define(const char *name,
                         int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) const {
  return define(name, [f](Call &c) { f(c.y[0], c.x[0], MPFR_RNDN); });
}

Function &Family::define(const char *name,
                         int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr,
                                  mpfr_rnd_t)) const {
  return define(name, [f](Call &c) { f(c.y[0], c.x[0], c.x[1], MPFR_RNDN); });
}

Function &Family::define(const char *name,
                         int (*f)(mpc_ptr, mpc_srcptr, mpc_rnd_t)) const {
  return define(name, [f](Call &c) {
    const Complex z(64), result(c.precision());
    c.get(z);
    f(result, z, MPC_RNDNN);
    c.set(result);
  });
}

Function &Family::define(const char *name,
                         int (*f)(mpc_ptr, mpc_srcptr, mpc_srcptr,
                                  mpc_rnd_t)) const {
  return define(name, [f](Call &c) {
    const Complex z(64), w(64), result(c.precision());
    c.get(z);
    c.get(w, 2);
    f(result, z, w, MPC_RNDNN);
    c.set(result);
  });
}

Function &Family::define(const char *name,
                         int (*f)(mpfr_ptr, mpc_srcptr, mpfr_rnd_t)) const {
  return define(name, [f](Call &c) {
    const Complex z(64);
    c.get(z);
    f(c.y[0], z, MPFR_RNDN);
  });
}

} // namespace accuracy
