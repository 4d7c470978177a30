// For which goals a state may still be finished in a given number of steps that make new values.
//
// Each missing output takes one such step. Call the others spare, and let there be s of them.
//
// Modulo the affine functions of the registers, the outputs span some dimension d. An affine gate adds no
// dimension and any other gate at most one, so d <= s + t, where t counts the outputs that a nonlinear gate
// makes directly. With gates of two operands, both operands of such a gate are "near" the output (goals.hpp).
// An output that is near another output is simply counted in t. For any other, each operand is in a register
// now or comes from a spare step:
//   s = 0: t counts at most the outputs with two near registers.
//   s = 1: those with one.
//   s = 2: those, and one more that reads both spare values; two such outputs would be near each other.
// For larger s, and with gates of three operands, nothing is claimed about t.
//
// Every count here may err towards a better outlook, which only prunes less.
#pragma once

#include "goals.hpp"

namespace slicesmith {

template <class Table>
class Outlook {
  using Column = typename GoalBatch<Table>::Column;

 public:
  Outlook(const GoalBatch<Table>& batch, const State<Table>& state, bool has_ternary_gates)
      : batch_(batch), state_(state), outputs_(batch.distinct), counts_only_(has_ternary_gates) {
    near_once_ = near_twice_ = batch.near_an_output;
    for (unsigned rest = state.set; rest; rest &= rest - 1) {
      const Table value = state.values[std::countr_zero(rest)];
      const GoalMask wanting = batch.wanting(value);
      if (wanting && !State<Table>{rest & (rest - 1), state.values}.holds(value)) held_.add(wanting, outputs_);
      for (int j = 0; j < outputs_; j++) {
        const GoalMask near = batch.near(value, j);
        near_twice_[j] |= near_once_[j] & near;
        near_once_[j] |= near;
      }
    }
    for (int j = 0; j < outputs_; j++) once_.add(near_once_[j], j + 1), twice_.add(near_twice_[j], j + 1);
  }

  GoalMask complete() const { return held_.at_least(outputs_); }

  GoalMask within(GoalMask live, int steps) {
    live &= held_.at_least(outputs_ - steps);
    if (!live || counts_only_) return live;
    span_outputs();
    return live & feasible(steps, held_, spanned_, once_, twice_);
  }

  // As if `value` had joined the state and nothing had left it. Call `within` first.
  GoalMask within_after(Table value, GoalMask live, int steps) const {
    const Count held = held_.plus(batch_.wanting(value), outputs_);
    live &= held.at_least(outputs_ - steps);
    if (counts_only_ || !(live & ~held.at_least(outputs_ - steps + kMostSpare + 1))) return live;
    GoalMask changes = 0;
    for (int j = 0; j < outputs_; j++) changes |= batch_.near(value, j);
    Count once = once_, twice = twice_;
    if (changes & live) {
      once = twice = Count{};
      for (int j = 0; j < outputs_; j++) {
        const GoalMask near = batch_.near(value, j);
        once.add(near_once_[j] | near, j + 1);
        twice.add(near_twice_[j] | (near_once_[j] & near), j + 1);
      }
    }
    const GoalMask surely = live & feasible(steps, held, spanned_, once, twice);
    const Table rest = reduced(value);
    if (!rest || surely == live) return surely;
    const GoalMask perhaps = live & feasible(steps, held, spanned_.plus(~0u, outputs_), once, twice);
    return perhaps == surely ? surely : surely | (perhaps & in_span_of_outputs(rest));
  }

 private:
  static constexpr int kMostSpare = 2;

  // A small number for each goal, in unary.
  struct Count {
    std::array<GoalMask, kMaxOutputs + 2> reaching{~0u};

    GoalMask at_least(int count) const { return reaching[std::clamp(count, 0, kMaxOutputs + 1)]; }
    void add(GoalMask goals, int most) {
      for (int count = most; count > 0; count--) reaching[count] |= reaching[count - 1] & goals;
    }
    Count plus(GoalMask goals, int most) const {
      Count sum = *this;
      if (goals) sum.add(goals, most);
      return sum;
    }
  };

  // `spanned` is the number of outputs less d.
  GoalMask feasible(int steps, const Count& held, const Count& spanned, const Count& once, const Count& twice) const {
    GoalMask goals = held.at_least(outputs_ - steps + kMostSpare + 1);
    for (int spare = std::max(0, steps - outputs_); spare <= kMostSpare; spare++) {
      const GoalMask affording = held.at_least(outputs_ - steps + spare) & ~goals;
      if (!affording) continue;
      const int needed = outputs_ - spare - (spare == 2);
      GoalMask enough = needed <= 0 ? ~0u : 0;
      for (int t = 0; t <= needed; t++) enough |= (spare ? once : twice).reaching[t] & spanned.reaching[needed - t];
      goals |= affording & enough;
    }
    return goals;
  }

  static Table lowest_bit(Table value) { return value & -value; }
  static Table eliminate(Table value, Table basis, Table pivot) { return value ^ (basis & -Table((value & pivot) != 0)); }

  Table reduced(Table value) const {
    for (int k = 0; k < rank_; k++) value = eliminate(value, basis_[k], lowest_bit(basis_[k]));
    return value;
  }

  // Gaussian elimination: first over the registers, then over the outputs of all goals side by side.
  void span_outputs() {
    basis_[rank_++] = filled<Table>(true);
    for (unsigned rest = state_.set; rest; rest &= rest - 1)
      if (const Table value = reduced(state_.values[std::countr_zero(rest)])) basis_[rank_++] = value;
    for (int j = 0; j < outputs_; j++) {
      Column column = batch_.columns[j];
      for (int k = 0; k < rank_; k++) {
        const Table basis = basis_[k], pivot = lowest_bit(basis);
        for (Table& output : column) output = eliminate(output, basis, pivot);
      }
      eliminate_outputs(column, j);
      rests_[j] = column;
      spanned_.add(mask_where([&](int g) { return column[g] == 0; }), j + 1);
    }
  }

  void eliminate_outputs(Column& column, int count) const {
    for (int k = 0; k < count; k++)
      for (size_t g = 0; g < column.size(); g++) column[g] = eliminate(column[g], rests_[k][g], lowest_bit(rests_[k][g]));
  }

  GoalMask in_span_of_outputs(Table rest) const {
    Column column;
    column.fill(rest);
    eliminate_outputs(column, outputs_);
    return mask_where([&](int g) { return column[g] == 0; });
  }

  const GoalBatch<Table>& batch_;
  const State<Table>& state_;
  const int outputs_;
  const bool counts_only_;
  Count held_, spanned_, once_, twice_;
  std::array<GoalMask, kMaxOutputs> near_once_, near_twice_;
  int rank_ = 0;
  std::array<Table, kMaxRegisters + 1> basis_;
  std::array<Column, kMaxOutputs> rests_;
};

}  // namespace slicesmith
