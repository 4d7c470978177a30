// Turns a circuit into a program without changing its order, on machines that the allocator does not know:
// those with an accumulator, and those whose registers spill to memory. It is fast enough to price every move.
#pragma once

#include <span>

#include "anneal/accumulator.hpp"

namespace slicesmith {

class Sequencer {
 public:
  Sequencer(const SboxProblem& problem, const CostTable& costs);

  // The program's cost, or kImpossible. With `solution`, also the program.
  Cost price(std::span<const Node> nodes, std::span<const uint16_t> outputs, Solution* solution = nullptr);

 private:
  static constexpr int kAbsent = -1;
  struct Value {
    int in_register = kAbsent;
    int in_slot = kAbsent;
    int next_read = 0;
    // The register in which it would save a move at the end.
    int wish = kAnywhere;
  };

  void list_operations(std::span<const Node> nodes, std::span<const uint16_t> outputs, Solution* solution);
  void look_ahead();
  bool run(const Operation& operation);
  bool place_outputs();
  bool settle(int value, int place);

  int free_register(int wish) const;
  int free_slot();
  int victim(std::span<const int> spared) const;
  int vacate(std::span<const int> spared);
  bool fetch(int value, std::span<const int> spared);
  bool evict(int value);
  void hold(int value, int in_register);
  void release(int value);
  void emit(Step step, Cost cost);

  const SboxProblem& problem_;
  const CostTable& costs_;
  const int registers_;
  AccumulatorPlanner planner_;

  Plan plan_;
  std::vector<int> aliases_;
  std::vector<Value> values_;
  // For each operation and operand, when that value is read again.
  std::vector<std::array<int, kMaxArity>> reads_again_;
  // What each register and each slot holds, or kNone.
  std::vector<int> registers_hold_, slots_hold_;
  // The registers, with those last in which outputs must end.
  std::vector<int> preference_;
  int now_ = 0;
  Cost cost_ = 0;
  int highest_register_ = 0;
  Solution* solution_ = nullptr;
};

}  // namespace slicesmith
