#include "anneal/sequencer.hpp"

#include <numeric>
#include <utility>

#include "anneal/graph.hpp"
#include "common/ranges.hpp"

namespace slicesmith {
namespace {

constexpr int kNever = 1 << 30;

}  // namespace

Sequencer::Sequencer(const SboxProblem& problem, const CostTable& costs)
    : problem_(problem),
      costs_(costs),
      registers_(problem.registers - problem.spills.pointer_registers),
      planner_(problem),
      preference_(registers_) {
  std::iota(preference_.begin(), preference_.end(), 0);
  if (!problem.spills.holds_operands)
    ranges::stable_partition(preference_, [&](int r) { return !ranges::count(problem.places, r); });
}

Cost Sequencer::price(std::span<const Node> nodes, std::span<const uint16_t> outputs, Solution* solution) {
  solution_ = solution;
  list_operations(nodes, outputs, solution);
  if (problem_.has_accumulator() && !planner_.improve(plan_)) return kImpossible;
  look_ahead();
  const bool in_memory = problem_.spills.holds_operands;
  cost_ = 0;
  highest_register_ = in_memory ? 0 : problem_.inputs - 1;
  registers_hold_.assign(registers_, kNone);
  slots_hold_.assign(in_memory ? std::max(problem_.inputs, problem_.outputs()) : 0, kNone);
  for (int i = 0; i < problem_.inputs; i++) {
    Value& input = values_[kFirstInput + i];
    if (input.next_read == kNever) continue;
    (in_memory ? slots_hold_ : registers_hold_)[i] = kFirstInput + i;
    (in_memory ? input.in_slot : input.in_register) = i;
  }
  for (now_ = 0; now_ < std::ssize(plan_.operations); now_++)
    if (!run(plan_.operations[now_])) return kImpossible;
  if (!place_outputs()) return kImpossible;
  cost_ += highest_register_ + 1;
  if (solution) solution->cost = cost_;
  return cost_;
}

// A free NOT is the caller's, so its result is the same value as its operand.
void Sequencer::list_operations(std::span<const Node> nodes, std::span<const uint16_t> outputs, Solution* solution) {
  const int size = plan_.values = static_cast<int>(nodes.size());
  aliases_.resize(size);
  std::iota(aliases_.begin(), aliases_.end(), 0);
  plan_.operations.clear();
  for (int g = kFirstInput + problem_.inputs; g < size; g++) {
    const auto& [gate, in] = nodes[g];
    if (gate != costs_.free_not_gate) {
      plan_.operations.push_back({gate, &costs_.gates[gate], g, {aliases_[in[0]], aliases_[in[1]], aliases_[in[2]]}});
      continue;
    }
    aliases_[g] = aliases_[in[0]];
    if (solution) note_free_not(nodes, outputs, g, *solution);
  }
  plan_.outputs.clear();
  for (int output : outputs) plan_.outputs.push_back(aliases_[output]);
}

void Sequencer::look_ahead() {
  const int count = static_cast<int>(plan_.operations.size());
  values_.assign(plan_.values, {.next_read = kNever});
  reads_again_.resize(count);
  for (int j = 0; j < problem_.outputs(); j++) {
    values_[plan_.outputs[j]].next_read = count;
    if (!problem_.spills.holds_operands) values_[plan_.outputs[j]].wish = problem_.places[j];
  }
  for (int index = count - 1; index >= 0; index--) {
    const Operation& operation = plan_.operations[index];
    for (int i = 0; i < kMaxArity; i++)
      if (operation.in[i] > kNone) reads_again_[index][i] = values_[operation.in[i]].next_read;
    for (int i = 0; i < kMaxArity; i++) {
      if (operation.in[i] <= kNone) continue;
      Value& operand = values_[operation.in[i]];
      if (operand.next_read == kNever && operation.result > kNone && operation.prices->overwriting[i] < kImpossible)
        operand.wish = values_[operation.result].wish;
      operand.next_read = index;
    }
  }
}

bool Sequencer::run(const Operation& operation) {
  const Gate& prices = *operation.prices;
  Step step{operation.gate, kAccumulator, {kAccumulator, kAccumulator, kAccumulator}};
  for (int i = 0; i < kMaxArity; i++) {
    if (operation.in[i] <= kNone) continue;
    if (!fetch(operation.in[i], operation.in)) return false;
    step.from[i] = values_[operation.in[i]].in_register;
    values_[operation.in[i]].next_read = reads_again_[now_][i];
  }
  for (int operand : operation.in)
    if (operand > kNone && values_[operand].next_read == kNever) release(operand);
  if (operation.result == kAccumulator) return emit(step, prices.elsewhere), true;

  // The operands that are still needed, and that the gate cannot replace.
  std::array<int, kMaxArity> spared{};
  Cost cost = kImpossible;
  const int wish = values_[operation.result].wish, copied = prices.cheapest_operand();
  auto take = [&](int to, Cost price) {
    if (price < cost || (price == cost && to == wish)) step.to = to, cost = price;
  };
  for (int i = 0; i < kMaxArity; i++) {
    if (prices.overwriting[i] == kImpossible) spared[i] = operation.in[i];
    if (operation.in[i] > kNone && registers_hold_[step.from[i]] == kNone) take(step.from[i], prices.overwriting[i]);
  }
  if (prices.elsewhere < kImpossible) {
    spared = {};
    if (wish != kAnywhere && registers_hold_[wish] == kNone) take(wish, prices.elsewhere);
  }
  const Cost copy = costs_.gates[kCopy].elsewhere, with_copy = copy + prices.overwriting[copied];
  if (cost > std::min(prices.elsewhere, with_copy) || cost == kImpossible) {
    // A copy must not land on an operand that the gate has yet to read.
    auto is_free = [&](int r) {
      return registers_hold_[r] == kNone && (prices.elsewhere <= with_copy || !ranges::count(step.from, r));
    };
    const auto found = ranges::find_if(preference_, is_free);
    int to = wish != kAnywhere && is_free(wish) ? wish : found != preference_.end() ? *found : kAbsent;
    if (to == kAbsent) to = vacate(spared);
    if (to == kAbsent) return false;
    cost = kImpossible;
    take(to, prices.elsewhere);
    for (int i = 0; i < kMaxArity; i++)
      if (step.from[i] == to) take(to, prices.overwriting[i]);
    if (cost > with_copy && !ranges::count(step.from, to)) {
      emit({kCopy, to, {step.from[copied]}}, copy);
      step.to = step.from[copied] = to;
      cost = prices.overwriting[copied];
    }
  }
  emit(step, cost);
  hold(operation.result, step.to);
  return true;
}

// First the outputs whose places are free, since each of those may free another.
bool Sequencer::place_outputs() {
  const int count = problem_.outputs();
  const bool in_memory = problem_.spills.holds_operands;
  std::vector<int>& holders = in_memory ? slots_hold_ : registers_hold_;
  std::array<int, kMaxGraphOutputs> places;
  choose_places(problem_, places, [&](int j) {
    const Value& value = values_[plan_.outputs[j]];
    return in_memory ? value.in_slot : value.in_register;
  });

  for (uint64_t open = Bits<1>::below(count).words[0]; open;) {
    int next = std::countr_zero(open);
    for (int j = 0; j < count; j++)
      if (open >> j & 1 && (holders[places[j]] == kNone || holders[places[j]] == plan_.outputs[j])) next = j;
    open ^= 1ull << next;
    const int value = plan_.outputs[next];
    if (!settle(value, places[next])) return false;
    bool is_needed = false;
    for (int j = 0; j < count; j++) is_needed |= open >> j & 1 && plan_.outputs[j] == value;
    if (!is_needed && value < plan_.values) release(value);
    // From here on the place is taken by a value that nothing may move.
    if (holders[places[next]] == value) (in_memory ? values_[value].in_slot : values_[value].in_register) = kAbsent;
    const int settled = static_cast<int>(values_.size());
    values_.push_back({in_memory ? kAbsent : places[next], in_memory ? places[next] : kAbsent, now_});
    holders[places[next]] = settled;
    for (int j = 0; j < count; j++)
      if (open >> j & 1 && plan_.outputs[j] == value && values_[value].in_register == kAbsent &&
          values_[value].in_slot == kAbsent)
        plan_.outputs[j] = settled;
  }
  if (solution_) solution_->outputs.assign(places.begin(), places.begin() + count);
  return true;
}

// Copies a value to its place. What lies there moves away first.
bool Sequencer::settle(int value, int place) {
  if (problem_.spills.holds_operands) {
    const int other = slots_hold_[place];
    if (other == value) return true;
    const std::array spared{value, other};
    if (!fetch(value, spared) || (other != kNone && !fetch(other, spared))) return false;
    if (other != kNone) values_[other].in_slot = kAbsent;
    return emit({kStore, place, {values_[value].in_register}}, problem_.spills.store), true;
  }
  const Cost copy = costs_.gates[kCopy].elsewhere;
  const int other = registers_hold_[place];
  if (other == value) return true;
  if (other != kNone) {
    const int spare = free_register(kAnywhere);
    if (spare == kAbsent && !evict(other)) return false;
    if (spare != kAbsent) emit({kCopy, spare, {place}}, copy), hold(other, spare);
    registers_hold_[place] = kNone;
  }
  highest_register_ = std::max(highest_register_, place);
  const Value& source = values_[value];
  if (source.in_register == kAbsent) return emit({kLoad, place, {source.in_slot}}, problem_.spills.load), true;
  return emit({kCopy, place, {source.in_register}}, copy), true;
}

int Sequencer::free_register(int wish) const {
  if (wish != kAnywhere && registers_hold_[wish] == kNone) return wish;
  const auto found = ranges::find_if(preference_, [&](int r) { return registers_hold_[r] == kNone; });
  return found == preference_.end() ? kAbsent : *found;
}

int Sequencer::free_slot() {
  const int slot = static_cast<int>(ranges::find(slots_hold_, kNone) - slots_hold_.begin());
  if (slot == std::ssize(slots_hold_)) slots_hold_.push_back(kNone);
  return slot;
}

// Belady's rule: the value that is read furthest ahead. One that needs no store counts as further.
int Sequencer::victim(std::span<const int> spared) const {
  int best = kNone, furthest = -1;
  for (int value : registers_hold_) {
    if (value == kNone) continue;
    const int distance = (values_[value].next_read - now_) * (values_[value].in_slot == kAbsent ? 2 : 3);
    if (distance > furthest && !ranges::count(spared, value)) best = value, furthest = distance;
  }
  return best;
}

// Evicts a victim, and returns its register; kAbsent if none can be evicted.
int Sequencer::vacate(std::span<const int> spared) {
  const int evicted = victim(spared), vacated = values_[evicted].in_register;
  return evict(evicted) ? vacated : kAbsent;
}

bool Sequencer::fetch(int value, std::span<const int> spared) {
  if (values_[value].in_register != kAbsent) return true;
  int to = free_register(values_[value].wish);
  if (to == kAbsent) to = vacate(spared);
  if (to == kAbsent) return false;
  emit({kLoad, to, {values_[value].in_slot}}, problem_.spills.load);
  hold(value, to);
  return true;
}

bool Sequencer::evict(int value) {
  if (value == kNone || !problem_.can_spill()) return false;
  Value& evicted = values_[value];
  if (evicted.in_slot == kAbsent) {
    evicted.in_slot = free_slot();
    slots_hold_[evicted.in_slot] = value;
    emit({kStore, evicted.in_slot, {evicted.in_register}}, problem_.spills.store);
  }
  registers_hold_[std::exchange(evicted.in_register, kAbsent)] = kNone;
  return true;
}

void Sequencer::hold(int value, int in_register) {
  values_[value].in_register = in_register;
  registers_hold_[in_register] = value;
  highest_register_ = std::max(highest_register_, in_register);
}

void Sequencer::release(int value) {
  Value& released = values_[value];
  if (released.in_register != kAbsent) registers_hold_[std::exchange(released.in_register, kAbsent)] = kNone;
  if (released.in_slot != kAbsent) slots_hold_[std::exchange(released.in_slot, kAbsent)] = kNone;
}

void Sequencer::emit(Step step, Cost cost) {
  cost_ += cost;
  if (solution_) solution_->steps.push_back(step);
}

}  // namespace slicesmith
