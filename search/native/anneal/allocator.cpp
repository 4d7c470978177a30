#include "anneal/allocator.hpp"

#include <limits>

#include "common/ranges.hpp"

namespace slicesmith {
namespace {

constexpr int kForever = std::numeric_limits<int>::max();
constexpr int kVisitsPerGate = 40;

int registers_used(const SboxProblem& problem, const Solution& solution) {
  int highest = std::max(problem.inputs - 1, *ranges::max_element(solution.outputs));
  for (const Step& step : solution.steps) highest = std::max(highest, step.to);
  return highest + 1;
}

}  // namespace

Allocator::Allocator(const SboxProblem& problem, const CostTable& costs)
    : problem_(problem), costs_(costs), first_gate_(kFirstInput + problem.inputs) {
  is_placed_ = ranges::any_of(problem.places, [](int place) { return place != kAnywhere; });
  copy_ = costs.gates[kCopy].elsewhere;
}

void Allocator::improve(const Circuit& circuit, Solution& best) {
  const int size = static_cast<int>(circuit.nodes.size());
  circuit_ = &circuit;
  best_ = &best;
  visits_left_ = size + kVisitsPerGate * std::min(size, 64);
  last_read_.assign(size, -1);
  for (int g = first_gate_; g < size; g++)
    for (int operand : circuit.nodes[g].in) last_read_[operand] = 2 * g + 1;
  for (int output : circuit.outputs) last_read_[output] = kForever;
  strand_.assign(size, 0);
  start_.assign(size, -1);
  end_ = last_read_;
  choices_.resize(size);
  for (int v = kFirstInput; v < first_gate_; v++) strand_[v] = v;

  least_remaining_.assign(size + 1, 0);
  int copies = 0;
  for (int g = size - 1; g >= first_gate_; g--) {
    const Node& node = circuit.nodes[g];
    const Gate& gate = costs_.gates[node.gate];
    Cost without_copy = gate.elsewhere;
    for (int i = 0; i < gate.arity; i++)
      if (last_read_[node.in[i]] == 2 * g + 1) without_copy = std::min(without_copy, gate.overwriting[i]);
    const Cost with_copy = copy_ + *ranges::min_element(gate.overwriting);
    copies += with_copy < without_copy;
    least_remaining_[g] = least_remaining_[g + 1] + std::min(with_copy, without_copy);
  }
  wide_saving_ = std::max<Cost>(0, 2 * copy_ - problem_.wide_copy) * ((copies + is_placed_) / 2);
  choose(first_gate_, 0);
}

void Allocator::choose(int g, Cost cost) {
  if (cost + least_remaining_[g] - wide_saving_ + problem_.inputs >= best_->cost || visits_left_-- <= 0) return;
  if (g == static_cast<int>(circuit_->nodes.size())) return finish(cost);
  const Node& node = circuit_->nodes[g];
  const Gate& gate = costs_.gates[node.gate];
  const Cost least = least_remaining_[g] - least_remaining_[g + 1];
  auto is_dying = [&](int i) { return last_read_[node.in[i]] == 2 * g + 1; };

  bool overwrote = false;
  for (int i = 0; i < gate.arity; i++)
    if (is_dying(i) && gate.overwriting[i] < kImpossible && (is_placed_ || !overwrote)) {
      overwrote |= gate.overwriting[i] == least;
      follow(g, cost + gate.overwriting[i], {Way::kOverwrite, i});
    }
  const bool is_placed_output = is_placed_ && last_read_[g] == kForever;
  if (gate.elsewhere < kImpossible && (!overwrote || is_placed_output))
    follow(g, cost + gate.elsewhere, {Way::kDirect, 0});
  if (overwrote) return;
  bool copied = gate.elsewhere == least;
  for (int i = 0; i < gate.arity; i++) {
    if (is_dying(i) || gate.overwriting[i] == kImpossible) continue;
    const Cost total = cost + copy_ + gate.overwriting[i];
    if (!copied || wide_saving_) follow(g, total, {Way::kOverwriteCopy, i});
    copied |= total - cost == least;
    if (is_placed_) follow(g, total, {Way::kOverwriteOriginal, i});
  }
}

void Allocator::follow(int g, Cost cost, Choice choice) {
  const int operand = circuit_->nodes[g].in[choice.operand];
  const int old = strand_[operand], old_end = end_[old];
  choices_[g] = choice;
  start_[g] = choice.way == Way::kOverwrite ? -1 : 2 * g + (choice.way == Way::kDirect);
  strand_[g] = choice.way == Way::kOverwrite || choice.way == Way::kOverwriteOriginal ? old : g;
  end_[strand_[g]] = last_read_[g];
  if (choice.way == Way::kOverwriteOriginal) {
    strand_[operand] = g;
    end_[g] = last_read_[operand];
  }
  choose(g + 1, cost);
  strand_[operand] = old;
  end_[old] = old_end;
}

void Allocator::finish(Cost cost) {
  // An output's strand can claim its register if the input that lay there is dead when the strand starts.
  claim_.assign(strand_.size(), kAnywhere);
  Cost moves = 0;
  for (int j = 0; j < problem_.outputs(); j++) {
    const int place = problem_.places[j], strand = strand_[circuit_->outputs[j]];
    if (place == kAnywhere || strand == kFirstInput + place) continue;
    const bool is_free = place >= problem_.inputs || end_[kFirstInput + place] <= start_[strand];
    if (strand >= first_gate_ && claim_[strand] == kAnywhere && is_free)
      claim_[strand] = place;
    else
      moves += copy_;
  }
  if (cost + moves - wide_saving_ + problem_.inputs >= best_->cost) return;
  if (!deal_registers(true) && !deal_registers(false)) return;
  Solution solution;
  solution.cost = cost;
  write_gates(solution);
  if (!write_final_moves(solution)) return;
  solution.cost += registers_used(problem_, solution);
  if (problem_.wide_copy < kImpossible) merge_copies(problem_, solution);
  if (solution.cost < best_->cost) *best_ = std::move(solution);
}

bool Allocator::deal_registers(bool honour_claims) {
  const int size = static_cast<int>(strand_.size());
  std::vector<int> busy_until(problem_.registers, -1), claimed_from(problem_.registers, kForever);
  register_.assign(size, 0);
  for (int i = 0; i < problem_.inputs; i++) {
    register_[kFirstInput + i] = i;
    busy_until[i] = end_[kFirstInput + i];
  }
  for (int s = first_gate_; s < size && honour_claims; s++)
    if (claim_[s] != kAnywhere) claimed_from[claim_[s]] = start_[s];
  // A register that is used only once leaves its copy free to move, and so to merge.
  const bool prefers_unused = honour_claims && wide_saving_;
  for (int s = first_gate_; s < size; s++) {
    if (start_[s] < 0) continue;
    int chosen = honour_claims ? claim_[s] : kAnywhere;
    if (chosen == kAnywhere) {
      auto rank = [&](int r) { return std::pair(prefers_unused && busy_until[r] >= 0, claimed_from[r]); };
      for (int r = 0; r < problem_.registers; r++)
        if (busy_until[r] <= start_[s] && end_[s] <= claimed_from[r] && (chosen < 0 || rank(r) < rank(chosen)))
          chosen = r;
    }
    if (chosen == kAnywhere) return false;
    register_[s] = chosen;
    busy_until[chosen] = end_[s];
  }
  return true;
}

void Allocator::write_gates(Solution& solution) const {
  std::vector<int> holder(register_.begin(), register_.end());
  for (int g = first_gate_; g < static_cast<int>(holder.size()); g++) {
    const Node& node = circuit_->nodes[g];
    const auto [way, operand] = choices_[g];
    Step step{node.gate, register_[g], {holder[node.in[0]], holder[node.in[1]], holder[node.in[2]]}};
    if (way == Way::kOverwriteCopy || way == Way::kOverwriteOriginal)
      solution.steps.push_back({kCopy, register_[g], {step.from[operand]}});
    if (way == Way::kOverwriteCopy) step.from[operand] = register_[g];
    if (way == Way::kOverwriteOriginal) holder[node.in[operand]] = register_[g];
    if (way != Way::kDirect) step.to = step.from[operand];
    holder[g] = step.to;
    if (node.gate != costs_.free_not_gate)
      solution.steps.push_back(step);
    else
      note_free_not(circuit_->nodes, circuit_->outputs, g, solution);
  }
  for (int output : circuit_->outputs) solution.outputs.push_back(holder[output]);
}

bool Allocator::write_final_moves(Solution& solution) const {
  const int count = problem_.outputs();
  std::vector<int> sources = solution.outputs;
  std::vector<int>& targets = solution.outputs;
  choose_places(problem_, targets, [&](int j) { return sources[j]; });

  std::vector<bool> done(count);
  for (;;) {
    int next = -1;
    for (int j = 0; j < count; j++) done[j] = sources[j] == targets[j];
    for (int j = 0; j < count; j++)
      if (!done[j] && !ranges::count(sources, targets[j])) next = j;
    if (next >= 0) {
      solution.steps.push_back({kCopy, targets[next], {sources[next]}});
      solution.cost += copy_;
      // Others that want the same value now take it from here, which frees its old register.
      const int old = sources[next];
      for (int j = 0; j < count; j++)
        if (!done[j] && sources[j] == old) sources[j] = targets[next];
    } else if (!ranges::count(done, false)) {
      return true;
    } else if (!break_cycle(solution, sources, done)) {
      return false;
    }
  }
}

bool Allocator::break_cycle(Solution& solution, std::vector<int>& sources, const std::vector<bool>& done) const {
  const int j = static_cast<int>(ranges::find(done, false) - done.begin());
  const int a = sources[j], b = solution.outputs[j];
  for (int spare = 0; spare < problem_.registers; spare++) {
    if (ranges::count(sources, spare)) continue;
    solution.steps.push_back({kCopy, spare, {b}});
    solution.cost += copy_;
    ranges::replace(sources, b, spare);
    return true;
  }
  const auto gate = ranges::find(costs_.gates, kXorTable, &Gate::table);
  if (gate == costs_.gates.end()) return false;
  const int xor_gate = static_cast<int>(gate - costs_.gates.begin());
  solution.steps.insert(solution.steps.end(), {{xor_gate, a, {a, b}}, {xor_gate, b, {b, a}}, {xor_gate, a, {a, b}}});
  solution.cost += 3 * gate->overwriting[0];
  for (int& source : sources) source = source == a ? b : source == b ? a : source;
  return true;
}

}  // namespace slicesmith
