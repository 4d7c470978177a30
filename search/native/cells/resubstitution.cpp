#include "cells/resubstitution.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

#include "common/random.hpp"
#include "sbox/truth.hpp"

namespace slicesmith {
namespace {

template <int Words>
uint64_t mixed(const Bits<Words>& table) {
  uint64_t hash = 0;
  for (uint64_t word : table.words) hash = mix(hash ^ word);
  return hash;
}

// A cell, and an order in which to choose its operands.
struct Shape {
  int cell = 0;
  std::array<int, kMaxCellInputs> order{};
  // The cell's table with its operands in that order.
  int table = 0;
  // By the number of operands chosen, less one: their rows in which the result can only be 0, and only 1.
  std::array<int, kMaxCellInputs> forces_zero{}, forces_one{};
  bool is_parity = false;
};

std::vector<Shape> shapes_of(int number, const Cell& cell) {
  std::vector<Shape> shapes;
  std::array<int, kMaxCellInputs> order{0, 1, 2, 3};
  do {
    Shape shape{number, order};
    for (int row = 0; row < 1 << cell.arity; row++) {
      int original = 0;
      for (int i = 0; i < cell.arity; i++) original |= (row >> i & 1) << order[i];
      shape.table |= (cell.table >> original & 1) << row;
    }
    for (int i = 0; i < cell.arity; i++) {
      int may_be[2] = {0, 0};
      for (int row = 0; row < 1 << cell.arity; row++) may_be[shape.table >> row & 1] |= 1 << row % (2 << i);
      shape.forces_zero[i] = may_be[0] & ~may_be[1];
      shape.forces_one[i] = may_be[1] & ~may_be[0];
    }
    shape.is_parity = cell.arity == 2 && (cell.table == 0b0110 || cell.table == 0b1001);
    if (std::none_of(shapes.begin(), shapes.end(), [&](const Shape& other) { return other.table == shape.table; }))
      shapes.push_back(shape);
  } while (std::next_permutation(order.begin(), order.begin() + cell.arity));
  return shapes;
}

// The cell's table if it reads the complement of one operand.
int with_operand_complemented(const Cell& cell, int operand) {
  int table = 0;
  for (int row = 0; row < 1 << cell.arity; row++) table |= (cell.table >> (row ^ 1 << operand) & 1) << row;
  return table;
}

// A move replaces one gate by up to three new ones, which agree with it wherever an output would show a difference.
template <int Words>
class CellWalker {
  using Table = Bits<Words>;
  static constexpr int kMaxNewGates = 3, kTries = 12, kHashSlots = 1 << 12, kStepsBetweenLooks = 1024;
  // What each level beyond the depth costs at an output, in starting temperatures. It grows while the walk is too deep.
  static constexpr double kLeastDepthWeight = 0.5, kMostDepthWeight = 30, kDepthWeightGrowth = 1.0005;
  static constexpr int kAbsent = -1;

  struct Goal {
    Table value, care;
  };
  struct Score {
    int excess = 0, price = 0, depth = 0;
    auto operator<=>(const Score&) const = default;
  };

 public:
  CellWalker(const CellProblem& problem, Random random)
      : problem_(problem), random_(random), inputs_(static_cast<int>(problem.inputs.size())) {
    for (const auto& words : problem.inputs) {
      Table& table = tables_.emplace_back();
      for (int w = 0; w < Words; w++) table.words[w] = words[w % words.size()];
    }
    for (int number = 0; number < std::ssize(problem.cells); number++) {
      const Cell& cell = problem.cells[number];
      shapes_.push_back(shapes_of(number, cell));
      if (cell.arity > 1 || is_inverter(number)) drawn_.push_back(number);
      auto& twins = twins_.emplace_back();
      twins.fill(kAbsent);
      for (int i = 0; i < cell.arity; i++)
        for (int other = 0; other < std::ssize(problem.cells); other++) {
          const Cell& twin = problem.cells[other];
          if (twin.arity == cell.arity && twin.table == with_operand_complemented(cell, i) && twin.price <= cell.price)
            twins[i] = other;
        }
    }
  }

  CellNetlist walk(const CellRun& run, Control& control) {
    netlist_ = run.start;
    Score score = rebuild(kAbsent, kAbsent), record = score;
    accept();
    CellNetlist best = netlist_;
    double depth_weight = kLeastDepthWeight, temperature = run.hot;
    const double cooling = std::pow(run.cold / run.hot, 1.0 / static_cast<double>(run.steps));
    int64_t step = 0;
    for (; step < run.steps && !netlist_.gates.empty() && !drawn_.empty(); step++, temperature *= cooling) {
      if (step % kStepsBetweenLooks == 0 && control.stop) break;
      depth_weight *= score.excess ? kDepthWeightGrowth : 1 / kDepthWeightGrowth;
      depth_weight = std::clamp(depth_weight, kLeastDepthWeight, kMostDepthWeight);
      const int count = static_cast<int>(netlist_.gates.size()), gate = inputs_ + random_.below(count);
      if (const int substitute = substitute_for(gate); substitute != kAbsent) {
        const Score tried = rebuild(gate, substitute);
        const double loss = tried.price - score.price + depth_weight * run.hot * (tried.excess - score.excess);
        if (loss <= -temperature * std::log(random_.uniform())) {
          accept();
          score = tried;
          if (score < record) std::tie(record, best) = std::tie(score, netlist_);
          continue;
        }
      }
      netlist_.gates.resize(count);
    }
    control.steps += control.stop ? step : run.steps;
    return best;
  }

 private:
  const CellGate& gate_at(int node) const { return netlist_.gates[node - inputs_]; }
  int arity_of(const CellGate& gate) const { return problem_.cells[gate.cell].arity; }
  bool is_inverter(int cell) const { return problem_.cells[cell].arity == 1 && problem_.cells[cell].table == 0b01; }
  int pick(const std::vector<int>& nodes) { return nodes[random_.below(static_cast<int>(nodes.size()))]; }
  bool meets(int node, const Goal& goal) const { return !((tables_[node] ^ goal.value) & goal.care); }

  Table evaluate(const CellGate& gate, const std::vector<Table>& tables) const {
    const Cell& cell = problem_.cells[gate.cell];
    std::array<Table, 1 << kMaxCellInputs> rows;
    for (int row = 0; row < 1 << cell.arity; row++) rows[row] = filled<Table>(cell.table >> row & 1);
    for (int i = cell.arity - 1; i >= 0; i--)
      for (int row = 0; row < 1 << i; row++)
        rows[row] = rows[row] ^ ((rows[row] ^ rows[row + (1 << i)]) & tables[gate.operands[i]]);
    return rows[0];
  }

  // What a substitute for the gate must compute. It also lists the nodes that the substitute may read.
  Goal goal_of(int gate) {
    const int size = static_cast<int>(tables_.size());
    flipped_ = tables_;
    flipped_[gate] = ~tables_[gate];
    follows_.assign(size, false);
    follows_[gate] = true;
    allowed_.resize(gate);
    std::iota(allowed_.begin(), allowed_.end(), 0);
    for (int node = gate + 1; node < size; node++) {
      const CellGate& later = gate_at(node);
      for (int i = 0; i < arity_of(later); i++) follows_[node] |= follows_[later.operands[i]];
      if (follows_[node])
        flipped_[node] = evaluate(later, flipped_);
      else
        allowed_.push_back(node);
    }
    Table care;
    for (int output : netlist_.outputs) care = care | (flipped_[output] ^ tables_[output]);
    near_.assign(1, pick(allowed_));
    add_operands(gate);
    for (int at = static_cast<int>(near_.size()) - 1; at > 0; at--) add_operands(near_[at]);
    return {tables_[gate], care};
  }

  void add_operands(int node) {
    if (node < inputs_) return;
    const CellGate& gate = gate_at(node);
    near_.insert(near_.end(), gate.operands.begin(), gate.operands.begin() + arity_of(gate));
  }

  // New gates are put after the netlist's own.
  int substitute_for(int gate) {
    const Goal goal = goal_of(gate);
    if (const int node = find(allowed_, goal); node != kAbsent) return node;
    const int most = 1 + random_.below(kMaxNewGates);
    for (int tried = 0; tried < kTries; tried++) {
      const int node = make(goal, most);
      if (node == kAbsent) continue;
      const CellGate &made = gate_at(node), &old = gate_at(gate);
      if (made.cell != old.cell ||
          !std::is_permutation(made.operands.begin(), made.operands.end(), old.operands.begin()))
        return node;
      netlist_.gates.pop_back();
    }
    return kAbsent;
  }

  int find(const std::vector<int>& nodes, const Goal& goal) {
    const int count = static_cast<int>(nodes.size());
    for (int left = count, at = random_.below(count); left > 0; left--, at = at + 1 == count ? 0 : at + 1)
      if (meets(nodes[at], goal)) return nodes[at];
    return kAbsent;
  }

  // A gate of a random cell that meets the goal. Its last operand may be new too, with `most` new gates in all.
  int make(const Goal& goal, int most) {
    const std::vector<Shape>& shapes = shapes_[pick(drawn_)];
    const Shape& shape = shapes[random_.below(static_cast<int>(shapes.size()))];
    const int arity = problem_.cells[shape.cell].arity;
    CellGate gate{shape.cell};
    // For each value of the operands chosen so far, the rows that have it.
    std::array<Table, 1 << kMaxCellInputs> rows{goal.care};
    for (int i = 0; i < arity; i++) {
      Table barred[2];
      for (int value = 0; value < 2 << i; value++) {
        const Table& these = rows[value % (1 << i)];
        if (shape.forces_zero[i] >> value & 1) barred[value >> i] = barred[value >> i] | (these & goal.value);
        if (shape.forces_one[i] >> value & 1) barred[value >> i] = barred[value >> i] | (these & ~goal.value);
      }
      if (barred[0] & barred[1]) return kAbsent;
      const Goal wanted{barred[0], barred[0] | barred[1]};
      int operand = kAbsent;
      if (shape.is_parity && i == 0 && most == 1)
        operand = half_of_sum({goal.value ^ filled<Table>(shape.table & 1), goal.care});
      else if (i == arity - 1 || random_.below(3) == 0 || (operand = find(near_, wanted)) == kAbsent)
        operand = find(allowed_, wanted);
      if (operand == kAbsent && i == arity - 1 && most > 1) operand = make(wanted, most - 1);
      if (operand == kAbsent) return kAbsent;
      gate.operands[shape.order[i]] = operand;
      for (int value = 0; value < 1 << i && i < arity - 1; value++) {
        rows[value + (1 << i)] = rows[value] & tables_[operand];
        rows[value] = rows[value] & ~tables_[operand];
      }
    }
    netlist_.gates.push_back(gate);
    return inputs_ + static_cast<int>(netlist_.gates.size()) - 1;
  }

  // One of two nodes whose XOR meets the goal. Any node could be, so they are found by hashing.
  int half_of_sum(const Goal& goal) {
    const int count = static_cast<int>(allowed_.size());
    for (int node : allowed_) by_hash_[mixed(tables_[node] & goal.care) % kHashSlots] = node;
    for (int left = count, at = random_.below(count); left > 0; left--, at = at + 1 == count ? 0 : at + 1) {
      const Goal rest{goal.value ^ tables_[allowed_[at]], goal.care};
      const int other = by_hash_[mixed(rest.value & goal.care) % kHashSlots];
      if (other < std::ssize(follows_) && !follows_[other] && meets(other, rest)) return allowed_[at];
    }
    return kAbsent;
  }

  // Makes the candidate: what the outputs need, with the substitute in the place of the gate.
  Score rebuild(int gate, int substitute) {
    std::tie(replaced_, substitute_) = std::tie(gate, substitute);
    moved_.assign(inputs_ + netlist_.gates.size(), kAbsent);
    std::iota(moved_.begin(), moved_.begin() + inputs_, 0);
    depths_.assign(inputs_, 0);
    candidate_.gates.clear();
    candidate_.outputs.clear();
    Score score;
    for (int output : netlist_.outputs) {
      const int depth = depths_[candidate_.outputs.emplace_back(copy(output))];
      score.depth = std::max(score.depth, depth);
      score.excess += std::max(0, depth - problem_.max_depth);
    }
    for (const CellGate& each : candidate_.gates) score.price += problem_.cells[each.cell].price;
    return score;
  }

  int current(int node) const { return node == replaced_ ? substitute_ : node; }

  // An inverter before a gate goes into it if there is a cell for that, as XNOR is for XOR.
  int copy(int node) {
    node = current(node);
    if (moved_[node] != kAbsent) return moved_[node];
    CellGate gate = gate_at(node);
    int depth = 0;
    for (int i = 0; i < arity_of(gate); i++) {
      int operand = current(gate.operands[i]);
      if (operand >= inputs_ && is_inverter(gate_at(operand).cell)) {
        if (is_inverter(gate.cell)) return moved_[node] = copy(gate_at(operand).operands[0]);
        if (const int twin = twins_[gate.cell][i]; twin != kAbsent) {
          gate.cell = twin;
          operand = gate_at(operand).operands[0];
        }
      }
      gate.operands[i] = copy(operand);
      depth = std::max(depth, depths_[gate.operands[i]]);
    }
    candidate_.gates.push_back(gate);
    depths_.push_back(depth + 1);
    return moved_[node] = static_cast<int>(depths_.size()) - 1;
  }

  void accept() {
    std::swap(netlist_, candidate_);
    tables_.resize(inputs_);
    for (const CellGate& gate : netlist_.gates) tables_.push_back(evaluate(gate, tables_));
  }

  const CellProblem& problem_;
  Random random_;
  const int inputs_;
  // By cell: its shapes, and for each operand the cell that reads its complement for no more.
  std::vector<std::vector<Shape>> shapes_;
  std::vector<std::array<int, kMaxCellInputs>> twins_;
  // The cells of which new gates are made.
  std::vector<int> drawn_;

  CellNetlist netlist_, candidate_;
  std::vector<Table> tables_, flipped_;
  // Whether a node depends on the gate that is being replaced; those that do not; and those of them near it.
  std::vector<char> follows_;
  std::vector<int> allowed_, near_;
  std::array<int, kHashSlots> by_hash_{};
  int replaced_ = kAbsent, substitute_ = kAbsent;
  // Where each node stands in the candidate, and the depths there.
  std::vector<int> moved_, depths_;
};

}  // namespace

std::vector<CellNetlist> anneal_cells(const CellProblem& problem, const std::vector<CellRun>& runs, uint64_t seed,
                                      int jobs, Control& control) {
  std::vector<CellNetlist> found(runs.size());
  in_parallel(std::ssize(runs), jobs, [&](int64_t index) {
    const Random random(seed, runs[index].number);
    found[index] = problem.inputs[0].size() == 1 ? CellWalker<1>(problem, random).walk(runs[index], control)
                                                 : CellWalker<4>(problem, random).walk(runs[index], control);
    return true;
  });
  return found;
}

}  // namespace slicesmith
