// The depth-first search from a state of the table to the end of a program.
#pragma once

#include "control.hpp"
#include "outlook.hpp"

namespace slicesmith {

template <class Table>
class Tail {
  using Rules = StepRules<Table>;
  using Move = typename Rules::Move;

 public:
  Tail(const Rules& rules, const GoalBatch<Table>& batch, const Control& control)
      : rules_(rules), batch_(batch), control_(control) {}

  // Whether a program of at most `budget` was found whose first step costs at least `first_price`.
  bool search(const State<Table>& state, int budget, int first_price) {
    while (std::ssize(steps_within_) <= budget) steps_within_.push_back(steps_within_.size() / rules_.least_new_value_price);
    if (first_price > rules_.most_price && std::ranges::none_of(state.values, [&](Table v) { return batch_.wanting(v); })) return false;
    return descend(state, budget, batch_.all(), nullptr, first_price);
  }

  int64_t visits = 0;
  // If so, a search that found nothing has proved nothing.
  bool was_cut_short = false;
  // What was found, with the last step first.
  const Goal<Table>* goal = nullptr;
  std::vector<Move> moves;
  Solution ending;

 private:
  // Two neighbouring steps that do not touch each other's registers can run in either order, so the lesser
  // value goes first. And a step whose result is overwritten unread can be left out.
  static bool may_follow(const Move& earlier, const Move& later) {
    if (later.operation->sources >> earlier.to & 1) return true;
    if (later.to == earlier.to) return false;
    return earlier.operation->sources >> later.to & 1 || earlier.value <= later.value;
  }

  bool descend(const State<Table>& state, int budget, GoalMask live, const Move* previous, int first_price) {
    visits++;
    Outlook<Table> outlook(batch_, state, rules_.has_ternary_gates);
    live = outlook.within(live, steps_within_[budget]);
    for (GoalMask done = live & outlook.complete(); done; done &= done - 1) {
      goal = &batch_.goals[std::countr_zero(done)];
      if (batch_.meets(state, *goal, ending)) return true;
    }
    if (!live || first_price > std::min(budget, rules_.most_price)) return false;
    was_cut_short |= control_.stop.load(std::memory_order_relaxed) || rules_.overflows(state);
    if (was_cut_short) return false;

    GoalMask next = 0;
    auto admits = [&](Table value, int price) {
      next = outlook.within_after(value, live, steps_within_[budget - std::max(price, first_price)]);
      return next != 0;
    };
    return rules_.expand(state, budget, admits, [&](const Move& move) {
      if (move.way->price < first_price || (previous && !may_follow(*previous, move))) return false;
      // A first step that must have some price cannot change places with the second.
      const Move* last = first_price > rules_.least_price ? nullptr : &move;
      if (!descend(Rules::after(state, move), budget - move.way->price, next, last, 0)) return false;
      moves.push_back(move);
      return true;
    });
  }

  const Rules& rules_;
  const GoalBatch<Table>& batch_;
  const Control& control_;
  // By budget, how many steps can make a new value.
  std::vector<int> steps_within_;
};

}  // namespace slicesmith
