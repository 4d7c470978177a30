#include "masked/masked.hpp"

#include <memory>

#include "anneal/editable_graph.hpp"
#include "masked/placer.hpp"

namespace slicesmith {
namespace {

constexpr int kUnlimited = 1 << 23, kStepsPerStage = 1024;
using Found = std::pair<Solution, Circuit>;

// The gate on tables of any size.
template <class Table>
Table apply(const Function<uint64_t, 2>& function, const Table& a, const Table& b) {
  Table result;
  for (size_t w = 0; w < a.words.size(); w++) result.words[w] = function(a.words[w], b.words[w], 0);
  return result;
}

// Tests circuits on all secrets and masks, and prices those that pass.
template <int Variables>
class Judge {
  using Rows = Distribution<Variables>;
  using Table = typename Rows::Table;

 public:
  Judge(const SboxProblem& problem, const CostTable& costs)
      : placer_(problem, costs), first_gate_(kFirstInput + problem.inputs), tables_(first_gate_) {
    for (const Gate& gate : costs.gates) functions.emplace_back(gate.table);
    const int secrets = std::countr_zero(problem.table.size());
    for (int i = 0; i < problem.inputs; i++)
      tables_[kFirstInput + i] =
          i < secrets ? input_table<Table>(i) ^ input_table<Table>(Variables + i) : input_table<Table>(i - secrets);
    sums_.resize(problem.outputs() / 2);
    for (int row = 0; row < Rows::kRows; row++)
      for (int j = 0; j < std::ssize(sums_); j++)
        if (problem.table[row / Rows::kBlock % problem.table.size()] >> j & 1) sums_[j].set(row);
  }

  Cost price(std::span<const Node> nodes, std::span<const uint16_t> outputs, int limit, Solution* solution = nullptr) {
    if (tables_.size() < nodes.size()) tables_.resize(nodes.size());
    for (int g = first_gate_; g < std::ssize(nodes); g++) {
      tables_[g] = apply(functions[nodes[g].gate], tables_[nodes[g].in[0]], tables_[nodes[g].in[1]]);
      if (!Rows::is_safe(tables_[g])) return kImpossible;
    }
    return is_uniform_sharing(outputs) ? placer_.price(nodes, outputs, tables_.data(), limit, solution) : kImpossible;
  }

  bool input_at(int node, int row) const { return tables_[node].has(row); }

  std::vector<Function<uint64_t, 2>> functions;

 private:
  // The second shares are uniform together if every XOR of some of them is balanced.
  bool is_uniform_sharing(std::span<const uint16_t> outputs) const {
    const unsigned count = sums_.size();
    for (unsigned j = 0; j < count; j++)
      if ((tables_[outputs[j]] ^ tables_[outputs[count + j]]) != sums_[j]) return false;
    Table sum;
    for (unsigned gray = 1; gray < 1u << count; gray++)
      if (!Rows::is_balanced(sum ^= tables_[outputs[count + std::countr_zero(gray)]])) return false;
    return true;
  }

  Placer<Variables> placer_;
  const int first_gate_;
  std::vector<Table> tables_, sums_;
};

// Proposes changes on a sample of the rows, which for four secrets is all of them. The judge has the last word.
// Only the sum of an output's shares is fixed, so a change may also share the outputs anew.
template <int Variables, int Words>
class MaskedWalker {
  using Sample = Bits<4>;
  using Shape = Graph<Words, 2>;
  using Set = typename Shape::Set;
  using Goal = typename Rebuilder<Sample, Set, 2>::Goal;
  using Sums = std::array<Sample, kMaxOutputs>;
  static constexpr int kChainTries = 4, kMenderTries = 10;
  // Copies count for less than gates, since a later move often removes them.
  static constexpr double kExtraWeight = 0.7;
  static constexpr double kShiftChance = 0.25, kRepairChance = 0.6, kChainChance = 0.5;
  static constexpr double kOmitChance = 0.375, kOperandChance = 0.8;

  struct State : EditableGraph<Words, 2> {
    std::array<Sample, Shape::kCapacity> samples{};
  };

 public:
  static bool has_room_for(const Circuit& circuit) { return std::ssize(circuit.nodes) + 16 <= Shape::kCapacity; }

  MaskedWalker(const SboxProblem& problem, const CostTable& costs, Judge<Variables>& judge, Random& random, Found& best)
      : costs_(costs), judge_(judge), random_(random), rebuilder_(problem, random), best_(best) {
    constexpr int kRows = Distribution<Variables>::kRows;
    for (int at = 0; at < Sample::kCapacity; at++) {
      const int row = kRows == Sample::kCapacity ? at * kScatter % kRows : random.below(kRows);
      for (int v = kFirstInput; v < kFirstInput + problem.inputs; v++)
        if (judge.input_at(v, row)) current_.samples[v].set(at);
    }
    disturbed_.samples = current_.samples;
    for (int g = kCopy + 1; g < std::ssize(problem.gates); g++)
      if (problem.gates[g].arity) with_operands_.push_back(g);
    candidate_.load(best.second, problem.inputs);
    consider(kUnlimited);
    sums_ = sums_of(current_, current_.samples.data());
  }

  void step(double temperature) {
    if (current_.size == current_.first_gate) return;
    const int g = current_.first_gate + random_.below(current_.size - current_.first_gate);
    const double limit = energy_ - temperature * costs_.unit * std::log(random_.uniform());
    if (random_.uniform() < kShiftChance) {
      current_.with_gate_moved(g, random_, candidate_);
      consider(limit);
    } else if (random_.uniform() < kRepairChance) {
      disturb_and_repair(g, limit);
    } else {
      Goal goal{current_.samples[g], {}};
      for (const Sample& change : changes_by_flipping(current_, g, sums_)) goal.care |= change;
      rebuild(current_, g, goal, limit);
    }
  }

 private:
  // Odd, so that the first word of a sample holds rows of many secrets.
  static constexpr int kScatter = 181;

  Sums sums_of(const Shape& graph, const Sample* samples) const {
    Sums sums{};
    const int count = graph.output_count / 2;
    for (int j = 0; j < count; j++) sums[j] = samples[graph.outputs[j]] ^ samples[graph.outputs[count + j]];
    return sums;
  }

  Sample evaluate(const Node& node, const Sample* samples) const {
    return apply(judge_.functions[node.gate], samples[node.in[0]], samples[node.in[1]]);
  }

  void analyse(State& state) const {
    for (int g = state.first_gate; g < state.size; g++)
      state.samples[g] = evaluate(state.nodes[g], state.samples.data());
    state.find_relatives();
  }

  // For each output, the rows in which a flip of gate g changes its sum, which is `sums` now.
  Sums changes_by_flipping(const State& state, int g, const Sums& sums) {
    std::copy_n(state.samples.begin(), state.size, flipped_.begin());
    state.flip(g, flipped_.data(), [this](const Node& node, const Sample* tables) { return evaluate(node, tables); });
    Sums changes = sums_of(state, flipped_.data());
    for (int j = 0; j < kMaxOutputs; j++) changes[j] ^= sums[j];
    return changes;
  }

  // Gate g left out, or with another operand or function.
  Chain disturbance(int g) {
    Chain chain;
    Node node = current_.nodes[g];
    const int i = random_.below(std::max(1, costs_.gates[node.gate].arity));
    if (random_.uniform() < kOmitChance) {
      chain.existing = node.in[i];
      return chain;
    }
    if (random_.uniform() < kOperandChance) {
      // Half of the time it is an operand's operand, or another reader of an operand.
      const Set allowed = current_.readable_for(g);
      Set near = current_.readers[node.in[i]];
      if (node.in[i] >= current_.first_gate)
        for (int further : current_.nodes[node.in[i]].in) near.set(further);
      node.in[i] =
          (random_.below(2) && near & allowed ? near & allowed : allowed).first_from(random_.below(current_.size));
    } else {
      node.gate = with_operands_[random_.below(static_cast<int>(with_operands_.size()))];
      if (i) std::swap(node.in[0], node.in[1]);
      if (costs_.gates[node.gate].arity == 1) node.in[1] = kNone;
    }
    chain.length = 1;
    chain.gates[0] = node;
    return chain;
  }

  // Changes gate g blindly, and rebuilds another gate so that the sums are right again. One move can so change both
  // shares of a value, or take a term from one share to the other.
  void disturb_and_repair(int g, double limit) {
    const Chain chain = disturbance(g);
    const Node& node = chain.gates[0];
    const bool is_whole = chain.length ? ranges::count(node.in, kNone) == kMaxArity - costs_.gates[node.gate].arity
                                       : chain.existing != kNone;
    if (!is_whole || !current_.with_chain(g, chain, disturbed_)) return;
    analyse(disturbed_);
    const Sums sums = sums_of(disturbed_, disturbed_.samples.data());
    const int count = disturbed_.output_count / 2;
    Sums errors{};
    Sample wrong;
    Set menders = disturbed_.all_gates();
    for (int j = 0; j < count; j++) {
      wrong |= errors[j] = sums[j] ^ sums_[j];
      if (errors[j])
        menders &= disturbed_.ancestors[disturbed_.outputs[j]] | disturbed_.ancestors[disturbed_.outputs[count + j]];
    }
    if (!wrong) {
      current_.with_chain(g, chain, candidate_);
      consider(limit);
      return;
    }
    for (int tries = kMenderTries; tries > 0 && menders; tries--) {
      const int mender = menders.first_from(random_.below(disturbed_.size));
      menders.reset(mender);
      const Sums changes = changes_by_flipping(disturbed_, mender, sums);
      Goal goal{disturbed_.samples[mender] ^ wrong, {}};
      Sample unmended;
      for (int j = 0; j < count; j++) {
        goal.care |= changes[j];
        unmended |= (changes[j] ^ errors[j]) & wrong;
      }
      if (!unmended) return rebuild(disturbed_, mender, goal, limit);
    }
  }

  // A repair may also add a gate after gate g.
  void rebuild(const State& state, int g, const Goal& goal, double limit) {
    Set allowed = state.readable_for(g);
    if (&state == &disturbed_) allowed.set(g);
    rebuilder_.use(state.samples.data(), state.size, allowed);
    // Copies are assumed to stay as they are, or now and then to fall by one.
    const double copies = energy_ - gate_cost_ - (random_.below(3) ? 0 : kExtraWeight * costs_.copy);
    const int allowance = static_cast<int>(std::floor(limit - copies)) - state.cost_of(state.all_gates(), costs_);
    const Set orphans = state.orphans_of(g);
    const int room =
        std::min((allowance + state.cost_of(orphans, costs_)) / costs_.unit, Shape::kCapacity - state.size);

    Chain chain;
    if (rebuilder_.find_existing(goal, chain) && state.with_chain(g, chain, candidate_) && consider(limit)) return;
    if (room < 1) return;
    const int length = random_.uniform() < kChainChance ? std::min(room, 2 + random_.below(2)) : 1;
    const Node old = &state == &disturbed_ ? Node{} : state.nodes[g];
    for (int tries = length == 1 ? 1 : kChainTries; tries > 0; tries--)
      if (rebuilder_.find_chain(goal, length, old, chain) && state.growth(chain, orphans, costs_) <= allowance)
        return void(state.with_chain(g, chain, candidate_) && consider(limit));
  }

  // Moves to the candidate if it passes the judge, and its energy is at most `limit`.
  bool consider(double limit) {
    int gate_cost = 0, copies = 0;
    for (int g = candidate_.first_gate; g < candidate_.size; g++) {
      const Node& node = candidate_.nodes[g];
      unsigned dying = 0;
      for (int i = 0; i < 2; i++) {
        const Set& readers = candidate_.readers[node.in[i]];
        dying |= unsigned{!readers.has(kNone) && readers.last() == g} << i;
      }
      gate_cost += costs_.prices[node.gate].least;
      copies += costs_.prices[node.gate].extra[dying];
    }
    if (gate_cost + kExtraWeight * copies > limit) return false;
    const std::span nodes(candidate_.nodes.data(), candidate_.size);
    const std::span outputs(candidate_.outputs.data(), candidate_.output_count);
    const Cost cost = judge_.price(nodes, outputs, gate_cost + static_cast<int>((limit - gate_cost) / kExtraWeight));
    if (cost >= kImpossible) return false;
    if (cost < best_.first.cost) judge_.price(nodes, outputs, kUnlimited, &best_.first);
    // Of equal circuits the last is kept, so that the next run goes on from there.
    if (cost == best_.first.cost) best_.second = candidate_.save();
    current_.assign(candidate_);
    analyse(current_);
    gate_cost_ = gate_cost;
    energy_ = gate_cost + kExtraWeight * (primary(cost) - gate_cost);
    return true;
  }

  const CostTable& costs_;
  Judge<Variables>& judge_;
  Random& random_;
  Rebuilder<Sample, Set, 2> rebuilder_;
  Found& best_;
  std::vector<uint16_t> with_operands_;
  State current_, disturbed_;
  Shape candidate_;
  std::array<Sample, Shape::kCapacity> flipped_{};
  Sums sums_{};
  int gate_cost_ = 0;
  double energy_ = 0;
};

template <int Variables>
Found run_one(const SboxProblem& problem, const CostTable& costs, const Circuit& start, Random random, int64_t length,
              double temperature, Control& control) {
  Judge<Variables> judge(problem, costs);
  Found best{{}, start};
  const std::vector<uint16_t> outputs(start.outputs.begin(), start.outputs.end());
  if (judge.price(start.nodes, outputs, kUnlimited, &best.first) >= kImpossible) best.first = {};
  auto walk = [&]<class Walker>(std::type_identity<Walker>) {
    if (best.first.cost >= kImpossible || !Walker::has_room_for(start)) return false;
    const auto walker = std::make_unique<Walker>(problem, costs, judge, random, best);
    for (int64_t done = 0; done < length && !control.stop; done += kStepsPerStage) {
      const int64_t steps = std::min<int64_t>(kStepsPerStage, length - done);
      for (int64_t step = 0; step < steps; step++) walker->step(temperature);
      control.steps += steps;
      control.offer(primary(best.first.cost));
    }
    return true;
  };
  if (!walk(std::type_identity<MaskedWalker<Variables, 2>>{}) &&
      !walk(std::type_identity<MaskedWalker<Variables, 8>>{}))
    control.steps += length;
  return best;
}

}  // namespace

std::vector<Found> anneal_masked(const SboxProblem& problem, const std::vector<Circuit>& starts, uint64_t seed,
                                 const std::vector<AnnealRun>& runs, double temperature, int jobs, Control& control) {
  const CostTable costs(problem);
  const int masks = problem.inputs - std::countr_zero(problem.table.size());
  std::vector<Found> found(runs.size());
  in_parallel(std::ssize(runs), jobs, [&](int64_t index) {
    const auto [number, steps] = runs[index];
    found[index] = (masks <= 4 ? run_one<4> : run_one<5>)(problem, costs, starts[index], Random(seed, number), steps,
                                                          temperature, control);
    return true;
  });
  return found;
}

}  // namespace slicesmith
