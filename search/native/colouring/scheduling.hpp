// Orders straight code so that few values must wait in memory, and few be copied.
#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace slicesmith {

// The values that it reads, those that it writes, and those of which it overwrites one.
using Access = std::tuple<std::vector<int>, std::vector<int>, std::vector<int>>;
// One step: instructions that stay together, and the earlier steps that must stay before them.
using Bundle = std::pair<std::vector<Access>, std::vector<int>>;

struct SchedulingProblem {
  // The first and the last step keep their places. A value that no step writes starts in memory.
  std::vector<Bundle> steps;
  int values, registers;
  int load_cycles, store_cycles, copy_cycles;
};

// The steps in their new order, after about so many moves. It is the old order unless that takes more cycles.
std::vector<int> schedule(const SchedulingProblem& problem, int64_t moves);

}  // namespace slicesmith
