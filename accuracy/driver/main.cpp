// The driver of tools/accuracy, which writes its commands to standard input:
//
//   evaluator PATH    start one; they are numbered from 0
//   function NAME BITS INPUTS OUTPUTS HAS_ARRAY    begin a job
//   subject EVALUATOR OURS FINITE_ONLY FLUSHES TWIN
//   vector FILE LINE QUOTA INPUT... OUTPUT...
//   input INPUT...
//   no-others    try no inputs but these
//   search TRIES SECONDS    also look for the worst inputs
//   judge LIMIT SAMPLES DEEP_SAMPLES SEED THREADS SWEEP_FRACTION    run the job
//   digest SAMPLES SEED
#include "job.h"

#include <csignal>
#include <deque>
#include <iostream>
#include <sstream>

using namespace accuracy;

static Number read_number(std::istream &fields, bool *any_sign = nullptr) {
  std::string field;
  fields >> field;
  const bool marked = field.starts_with('?');
  if (any_sign)
    *any_sign = marked;
  return std::strtold(field.c_str() + marked, nullptr);
}

static Args read_args(std::istream &fields, const Signature &signature) {
  Args args;
  for (size_t k = 0; k < signature.inputs.size(); ++k)
    args[k] = read_number(fields);
  return args;
}

static Signature read_signature(std::istream &fields) {
  Signature signature;
  int bits = 0;
  fields >> signature.name >> bits >> signature.inputs >> signature.outputs >>
      signature.has_array;
  signature.format = Format(bits);
  std::erase(signature.inputs, '-');
  return signature;
}

static Vector read_vector(std::istream &fields, const Signature &signature) {
  Vector vector;
  fields >> vector.file >> vector.line >> vector.quota;
  vector.args = read_args(fields, signature);
  for (size_t k = 0; k < signature.outputs.size(); ++k)
    vector.outputs[k] = read_number(fields, &vector.any_sign[k]);
  return vector;
}

static void obey(std::istream &commands) {
  std::deque<Evaluator> evaluators;
  Job job;
  for (std::string line, word; std::getline(commands, line);) {
    std::istringstream fields(line);
    fields >> word;
    if (word == "evaluator") {
      std::getline(fields >> std::ws, word);
      evaluators.emplace_back(word);
    } else if (word == "function") {
      job = {};
      job.signature = read_signature(fields);
    } else if (word == "subject") {
      size_t index = 0;
      fields >> index;
      Subject &subject =
          job.subjects.emplace_back(Subject{&evaluators.at(index)});
      fields >> subject.ours >> subject.finite_only >> subject.flushes >>
          subject.twin;
    } else if (word == "vector") {
      job.vectors.push_back(read_vector(fields, job.signature));
    } else if (word == "input") {
      job.given_inputs.push_back(read_args(fields, job.signature));
    } else if (word == "no-others") {
      job.own_inputs = false;
    } else if (word == "search") {
      fields >> job.search_tries >> job.search_seconds;
    } else if (word == "judge" && fields >> job.limit >> job.samples >>
                                      job.deep_samples >> job.seed >>
                                      job.threads >> job.sweep_fraction) {
      judge(job);
    } else if (word == "digest" && fields >> job.samples >> job.seed) {
      digest(job);
    } else {
      throw std::runtime_error("bad command: " + line);
    }
    std::fflush(stdout);
  }
}

int main() {
  // A dead evaluator is reported where the write to it fails.
  std::signal(SIGPIPE, SIG_IGN);
  try {
    obey(std::cin);
  } catch (const std::exception &error) {
    std::cerr << "accuracy: " << error.what() << '\n';
    return 2;
  }
}
