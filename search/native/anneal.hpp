// Independent annealing runs, spread over threads.
#pragma once

#include "circuit.hpp"
#include "control.hpp"

namespace slicesmith {

constexpr int kMaxNodes = 1024;

struct AnnealRun {
  // Seeds the run and picks its starting circuit.
  int64_t number = 0;
  int64_t length = 0;
  // It stops after this many of its `length` steps.
  int64_t steps = 0;
};

struct Annealed {
  Solution best;
  int64_t run = -1;
};

// The best program below `ceiling` of all runs; on a tie, the earliest run's. Runs after the first that reaches `goal` do
// not count. So unless `control` stops it, the result does not depend on `jobs`.
Annealed anneal(const SboxProblem& problem, const std::vector<Circuit>& starts, uint64_t seed,
                const std::vector<AnnealRun>& runs, int goal, Cost ceiling, int jobs, Control& control);

}  // namespace slicesmith
