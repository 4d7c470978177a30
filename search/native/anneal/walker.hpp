// One annealing walk over the circuits of an S-box.
#pragma once

#include <cmath>
#include <memory>

#include "anneal/allocator.hpp"
#include "anneal/anneal.hpp"
#include "anneal/editable_graph.hpp"
#include "anneal/polarity.hpp"
#include "anneal/rebuilder.hpp"
#include "anneal/scheduler.hpp"
#include "anneal/sequencer.hpp"

namespace slicesmith {

class Walk {
 public:
  virtual ~Walk() = default;
  // Moves `circuit` on, and replaces `best` whenever it passes a cheaper program.
  virtual void advance(Circuit& circuit, int steps, Climate climate, Solution& best) = 0;
};

// The smallest walker that has room for so many nodes is the fastest. There are three sizes.
constexpr int kWalkerSizes = 3;
inline int walker_size(int nodes, bool is_long) {
  constexpr int kHeadroom = 8;
  const int smallest = is_long ? 128 : 64;
  return (nodes + kHeadroom > smallest) + (nodes + kHeadroom > 2 * smallest);
}
// For S-boxes of more than kMaxShortInputs inputs. Its smallest size is the others' second.
std::unique_ptr<Walk> long_walker(int size, const SboxProblem& problem, const CostTable& costs, Random& random);

template <class Table, int Words, int Arity>
class Walker final : public Walk {
  using Shape = Graph<Words, Arity>;
  using Set = typename Shape::Set;
  using Goal = typename Rebuilder<Table, Set, Arity>::Goal;
  static constexpr int kCapacity = Shape::kCapacity;
  static constexpr int kUnlimited = 1 << 24;
  // Orders that the scheduler tries: for every candidate, and for one that may be the best so far.
  static constexpr int kBranches = 3, kThoroughBranches = 24;
  static constexpr int kChainTries = 12, kMovesPerSample = 64;
  // Copies count for less than gates, since a later move often removes them.
  static constexpr double kExtraWeight = 0.6;
  static constexpr double kCopyHopeChance = 0.3, kChainChance = 0.9, kLongChainChance = 0.8;
  static constexpr double kPushChance = 0.03, kShiftChance = 0.25;
  // A function costs more the longer the walk has kept it, which drives the walk out of a basin.
  static constexpr float kWear = 0.0005f, kWearDecay = 0.8f;
  static constexpr int kWearBits = 12;

 public:
  Walker(const SboxProblem& problem, const CostTable& costs, Random& random)
      : problem_(problem),
        costs_(costs),
        random_(random),
        rebuilder_(problem, random),
        scheduler_(costs, problem.registers, random),
        allocator_(problem, costs),
        sequencer_(problem, costs),
        pusher_(costs, functions_) {
    for (const Gate& gate : costs.gates) functions_.emplace_back(gate.table);
    for (int i = 0; i < problem.inputs; i++) {
      tables_[kFirstInput + i] = input_table<Table>(i);
      if constexpr (std::is_integral_v<Table>)
        if (problem.is_linear) tables_[kFirstInput + i] = Table{1} << i;
    }
  }

  void advance(Circuit& circuit, int steps, Climate climate, Solution& best) override {
    best_ = &best;
    tie_chance_ = climate.tie_chance;
    const bool is_placed = ranges::count(problem_.places, kAnywhere) < problem_.outputs();
    placement_weight_ = is_placed && costs_.always_copies ? climate.placement_weight * costs_.copy : 0;
    candidate_.load(circuit, problem_.inputs);
    is_sequenced_ = problem_.has_accumulator() || problem_.spills.holds_operands;
    if (!is_sequenced_) {
      consider(kUnlimited);
      is_sequenced_ = problem_.can_spill() && !scheduler_.fits();
      if (is_sequenced_) candidate_.load(circuit, problem_.inputs);
    }
    if (is_sequenced_) consider(kUnlimited);
    for (int step = 0; step < steps && graph_.size > graph_.first_gate; step++) {
      const int g = graph_.first_gate + random_.below(graph_.size - graph_.first_gate);
      wear_of(tables_[g]) += kWear * costs_.unit;
      const double slack = -climate.temperature * costs_.unit * std::log(random_.uniform());
      const double limit = gate_cost_ + kExtraWeight * extra_cost_ + misplacement_ + slack;
      if (costs_.not_gate >= 0 && random_.uniform() < kPushChance)
        push_complements(limit);
      else if (is_sequenced_ && random_.uniform() < kShiftChance)
        shift(g, limit);
      else
        rebuild(g, limit);
    }
    for (float& wear : wear_) wear *= kWearDecay;
    circuit = graph_.save();
  }

 private:
  int price(const Node& node) const { return costs_.prices[node.gate].least; }
  Table evaluate(const Node& node, const Table* tables) const {
    return functions_[node.gate](tables[node.in[0]], tables[node.in[1]], tables[node.in[Arity - 1]]);
  }

  // Picks a gate, and rebuilds it on the inputs where it matters. The cost that would be accepted is
  // drawn first, so that most candidates fail before they are built or scheduled.
  void rebuild(int g, double limit) {
    const Goal goal{tables_[g], care_of(g)};
    rebuilder_.use(tables_.data(), graph_.size, graph_.readable_for(g));
    if constexpr (Arity == 3) rebuilder_.prefer(operands_near(g));

    // Copies are assumed to stay as they are, or now and then to fall by one.
    const bool hopes = extra_cost_ > 0 && random_.uniform() < kCopyHopeChance;
    const bool may_be_free = costs_.free_not_gate >= 0 && graph_.readers[g] == Set::only(kNone);
    const int allowance =
        static_cast<int>(limit - gate_cost_ - misplacement_ - kExtraWeight * (extra_cost_ - hopes * hope_)) +
        may_be_free * costs_.unit;
    const Set orphans = graph_.orphans_of(g);
    const int room = std::min((allowance + graph_.cost_of(orphans, costs_)) / costs_.unit, kCapacity - graph_.size + 1);

    Chain chain;
    if (rebuilder_.find_existing(goal, chain) && build(g, chain) && consider(limit)) return;
    int length = std::min(room, random_.uniform() < kLongChainChance ? 3 : 2);
    if (length < 2 || random_.uniform() > kChainChance) length = 1;
    for (int tries = length == 1 ? 1 : kChainTries; tries > 0; tries--) {
      if (!rebuilder_.find_chain(goal, length, graph_.nodes[g], chain)) continue;
      if (graph_.growth(chain, orphans, costs_) <= allowance) return void(build(g, chain) && consider(limit));
    }
  }

  // Starts from one or two NOTs, or from inputs where those are free.
  void push_complements(double limit) {
    Set seeds = problem_.free_not ? Set::below(graph_.first_gate) & ~Set::only(kNone) : Set{}, flipped;
    for (int g = graph_.first_gate; g < graph_.size; g++)
      if (costs_.gates[graph_.nodes[g].gate].table == kNotTable) seeds.set(g);
    if (!seeds) return;
    for (int count = 1 + random_.below(3); count > 0; count--)
      flipped.set(seeds.first_from(random_.below(graph_.size)));
    if (pusher_.push(graph_, tables_.data(), flipped, candidate_)) consider(limit);
  }

  void shift(int g, double limit) {
    graph_.with_gate_moved(g, random_, candidate_);
    consider(limit);
  }

  float& wear_of(const Table& table) { return wear_[hash_of(table, kWearBits)]; }

  // The inputs on which flipping gate g changes an output.
  Table care_of(int g) {
    if (graph_.readers[g].has(kNone)) return filled<Table>(true);
    std::copy_n(tables_.begin(), Words == 1 ? kCapacity : graph_.size, flipped_.begin());
    graph_.flip(g, flipped_.data(), [this](const Node& node, const Table* tables) { return evaluate(node, tables); });
    Table care{};
    for (int j = 0; j < graph_.output_count; j++) care |= flipped_[graph_.outputs[j]] ^ tables_[graph_.outputs[j]];
    return care;
  }

  Set operands_near(int g) const {
    Set near;
    for (int operand : graph_.nodes[g].in) {
      near.set(operand);
      if (operand >= graph_.first_gate)
        for (int further : graph_.nodes[operand].in) near.set(further);
    }
    return near;
  }

  bool build(int g, const Chain& chain) { return graph_.with_chain(g, chain, candidate_); }

  // Moves to the candidate if it costs at most `limit`.
  bool consider(double limit) {
    if (costs_.free_not_gate >= 0) candidate_.mark_free_nots(costs_);
    int gate_cost = 0;
    for (int g = candidate_.first_gate; g < candidate_.size; g++) gate_cost += price(candidate_.nodes[g]);
    if (limit < kUnlimited) {
      std::copy_n(tables_.begin(), graph_.first_gate, flipped_.begin());
      for (int g = candidate_.first_gate; g < candidate_.size; g++) {
        flipped_[g] = evaluate(candidate_.nodes[g], flipped_.data());
        limit -= wear_of(flipped_[g]);
      }
      for (int g = graph_.first_gate; g < graph_.size; g++) limit += wear_of(tables_[g]);
    }
    if (gate_cost > limit) return false;
    if (is_sequenced_) return consider_in_order(gate_cost, limit);
    const int extra = scheduler_.schedule(candidate_, static_cast<int>((limit - gate_cost) / kExtraWeight) + 1,
                                          costs_.order_matters ? kBranches : 0);
    if (gate_cost + kExtraWeight * extra > limit) return false;
    const double misplaced = placement_weight_ ? misplaced_outputs() : 0, misplacement = placement_weight_ * misplaced;
    if (gate_cost + kExtraWeight * extra + misplacement > limit && limit < kUnlimited) return false;
    misplacement_ = misplacement;
    graph_.reorder(candidate_, scheduler_.order());
    gate_cost_ = gate_cost;
    extra_cost_ = extra;
    analyse();
    const int hope = problem_.wide_copy < kImpossible ? extra / 2 : 0;
    const int estimate = gate_cost + extra - hope, best = primary(best_->cost);
    if (!scheduler_.fits() || estimate > best) return true;
    const bool promises_no_gain = estimate + static_cast<int>(misplaced) * costs_.copy >= best;
    if (!(promises_no_gain && tie_chance_ < 1 && random_.uniform() > tie_chance_) && is_worth_realising()) realise();
    return true;
  }

  // About how many outputs of the scheduled candidate need a move to their places. A value can lie where an operand
  // that it overwrites lay. One that descends from a copy can lie anywhere, but only if that place is free by then.
  double misplaced_outputs() const {
    constexpr uint64_t kInCopy = uint64_t{1} << 63;
    std::array<uint64_t, kCapacity> homes;
    for (int i = 0; i < problem_.inputs; i++) homes[kFirstInput + i] = uint64_t{1} << i;
    Set pending = ~Set{};
    for (int at = candidate_.first_gate; at < candidate_.size; at++) {
      const int g = scheduler_.order()[at];
      const Node& node = candidate_.nodes[g];
      const Gate& gate = costs_.gates[node.gate];
      pending.reset(g);
      uint64_t of_dying = 0, of_all = kInCopy;
      for (int i = 0; i < gate.arity; i++) {
        if (gate.overwriting[i] == kImpossible) continue;
        of_all |= homes[node.in[i]];
        if (!(candidate_.readers[node.in[i]] & pending)) of_dying |= homes[node.in[i]];
      }
      homes[g] = of_dying ? of_dying : of_all;
      for (int i = 0; i < gate.arity && !of_dying; i++)
        if (gate.overwriting[i] < kImpossible) homes[node.in[i]] |= kInCopy;
    }
    double count = 0;
    for (int j = 0; j < candidate_.output_count; j++) {
      const uint64_t home = homes[candidate_.outputs[j]];
      const int place = problem_.places[j];
      if (place != kAnywhere && !(home >> place & 1)) count += home & kInCopy ? 0.5 : 1;
    }
    return count;
  }

  // In a large circuit that takes as long as a hundred moves, so all but a record are only sampled.
  bool is_worth_realising() {
    if constexpr (sizeof(Table) <= 4) return true;
    const int estimate = gate_cost_ + extra_cost_;
    return estimate < std::exchange(record_, std::min(record_, estimate)) || !random_.below(kMovesPerSample);
  }

  // Here the order of the gates is part of the state, and the cost is exact.
  bool consider_in_order(int gate_cost, double limit) {
    const std::span nodes(candidate_.nodes.data(), candidate_.size);
    const std::span outputs(candidate_.outputs.data(), candidate_.output_count);
    const Cost cost = sequencer_.price(nodes, outputs);
    const int extra = primary(cost) - gate_cost;
    if (gate_cost + kExtraWeight * extra > limit) return false;
    if (cost < best_->cost) sequencer_.price(nodes, outputs, &(*best_ = {}));
    graph_.assign(candidate_);
    gate_cost_ = gate_cost;
    extra_cost_ = extra;
    analyse();
    return true;
  }

  void analyse() {
    for (int g = graph_.first_gate; g < graph_.size; g++) tables_[g] = evaluate(graph_.nodes[g], tables_.data());
    graph_.find_relatives();
  }

  // The exact cost, with outputs in their places. It tries the graph's order, and one in which each
  // output waits until the input in its register has been read.
  void realise() {
    allocator_.improve(graph_.save(), *best_);
    std::fill_n(waits_for_.begin(), graph_.size, Set{});
    bool waits = false;
    for (int j = 0; j < graph_.output_count; j++) {
      const int output = graph_.outputs[j], place = problem_.places[j];
      if (place == kAnywhere || place >= problem_.inputs || output < graph_.first_gate) continue;
      waits_for_[output] = graph_.readers[kFirstInput + place] & ~graph_.descendants[output] & ~Set::only(kNone);
      waits |= static_cast<bool>(waits_for_[output] & ~Set::below(output));
    }
    if (gate_cost_ + extra_cost_ >= primary(best_->cost) + (problem_.wide_copy < kImpossible) && random_.below(8))
      return;
    for (int order = 0; order < 2; order++) {
      const int limit = primary(best_->cost) - gate_cost_ + 1 + (problem_.wide_copy < kImpossible) * extra_cost_;
      const Set* waits_for = waits && order == 0 ? waits_for_.data() : nullptr;
      if (scheduler_.schedule(graph_, limit, kThoroughBranches, waits_for) == limit) continue;
      candidate_.reorder(graph_, scheduler_.order());
      allocator_.improve(candidate_.save(), *best_);
    }
  }

  const SboxProblem& problem_;
  const CostTable& costs_;
  Random& random_;
  Rebuilder<Table, Set, Arity> rebuilder_;
  Scheduler<Shape> scheduler_;
  Allocator allocator_;
  Sequencer sequencer_;
  std::vector<Function<Table, Arity>> functions_;
  PolarityPusher<Table, Shape> pusher_;

  std::array<float, 1 << kWearBits> wear_{};
  Solution* best_ = nullptr;
  EditableGraph<Words, Arity> graph_;
  Shape candidate_;
  int gate_cost_ = 0;
  int extra_cost_ = 0;
  // What a misplaced output adds to the walk's cost, and what those of the graph do.
  double placement_weight_ = 0, misplacement_ = 0;
  double tie_chance_ = 1;
  int record_ = kUnlimited;
  bool is_sequenced_ = false;
  // What a move may hope to save beside gates.
  const int hope_ = problem_.can_spill() ? primary(problem_.spills.load) : costs_.copy;
  std::array<Table, kCapacity> tables_{}, flipped_{};
  std::array<Set, kCapacity> waits_for_;
};

}  // namespace slicesmith
