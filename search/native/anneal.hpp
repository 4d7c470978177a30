// Independent annealing runs, spread over threads.
#pragma once

#include <utility>

#include "circuit.hpp"
#include "control.hpp"

namespace slicesmith {

constexpr int kMaxNodes = 1024;

// Its number, which seeds it and picks its starting circuit, and its steps.
using AnnealRun = std::pair<int64_t, int64_t>;

// The best program below `ceiling` of all runs; on a tie, the earliest run's. So unless `control` stops it,
// the result does not depend on `jobs`.
Solution anneal(const SboxProblem& problem, const std::vector<Circuit>& starts, uint64_t seed,
                const std::vector<AnnealRun>& runs, Cost ceiling, int jobs, Control& control);

}  // namespace slicesmith
