#include "colouring/scheduling.hpp"

#include <algorithm>
#include <climits>
#include <numeric>
#include <span>
#include <utility>

#include "common/random.hpp"
#include "common/ranges.hpp"

namespace slicesmith {
namespace {

constexpr int kNever = INT_MAX, kNone = -1;
// Steps move within a window, which slides by half its length. A move is priced over that and some steps after it.
constexpr int kWindow = 96, kTail = 24, kSweeps = 2;
// The following are shares of a load, tuned on the routines of the shipped ciphers.
// Parting two neighbours has a price, which keeps kernels in one piece where nothing is to be gained.
constexpr double kParting = 0.015;
// So has each instruction for which a value waits, up to a most. That leads to orders which spill less.
constexpr double kWaiting = 0.025;
constexpr int kLongestWait = 50;
constexpr double kHot = 0.12, kCold = 0.02;

struct Register {
  int value, next_use;
  bool is_in_memory;
};
using Registers = std::vector<Register>;

// Anneals the order. Its price is that of Belady's rule, which spills the value whose next use is furthest away.
class Scheduler {
 public:
  explicit Scheduler(const SchedulingProblem& problem)
      : problem_(problem), random_(0, 0), next_use_(problem.values), place_(problem.values, kNone) {
    is_marked_.resize(problem.steps.size());
  }

  std::vector<int> run(int64_t moves) {
    const int steps = problem_.steps.size(), windows = (steps - 2) / (kWindow / 2) + 1;
    std::vector<int> order(steps);
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> best = order;
    int least = cycles_of(order);
    for (int sweep = 0; sweep < kSweeps && least; sweep++) {
      for (int first = 1; first < steps - 2; first += kWindow / 2) anneal(order, first, moves / (kSweeps * windows));
      if (const int cycles = cycles_of(order); cycles < least) least = cycles, best = order;
    }
    return best;
  }

 private:
  using Steps = std::span<const int>;

  const std::vector<Access>& accesses(int step) const { return problem_.steps[step].first; }

  // Goes backwards from `position`, and notes for each access when its value is next read. Gives the first position.
  int look_ahead(Steps steps, int position) {
    uses_.clear();
    waits_ = 0;
    const auto note = [&](int use) {
      uses_.push_back(use);
      if (use != kNever) waits_ += std::min(kLongestWait, use - position);
    };
    for (auto step = steps.rbegin(); step != steps.rend(); step++)
      for (auto access = accesses(*step).rbegin(); access != accesses(*step).rend(); access++) {
        const auto& [reads, writes, spent] = *access;
        position--;
        for (auto value = writes.rbegin(); value != writes.rend(); value++) note(next_use_[*value]);
        for (auto value = reads.rbegin(); value != reads.rend(); value++)
          note(std::exchange(next_use_[*value], position));
      }
    return position;
  }

  void release(Registers& registers, int value) {
    const int at = place_[value];
    registers[at] = registers.back(), place_[registers[at].value] = at, place_[value] = kNone;
    registers.pop_back();
  }

  // Gives the cycles that make room for it.
  int admit(Registers& registers, Register arriving) {
    int cycles = 0;
    if (std::ssize(registers) >= problem_.registers) {
      const Register leaving = *ranges::max_element(registers, [](const Register& each) { return each.next_use; });
      cycles = leaving.is_in_memory ? 0 : problem_.store_cycles;
      release(registers, leaving.value);
    }
    place_[arriving.value] = registers.size();
    registers.push_back(arriving);
    return cycles;
  }

  int execute(Registers& registers, const Access& access) {
    const auto& [reads, writes, spent] = access;
    const auto take_use = [&] { return uses_[--unread_uses_]; };
    int cycles = 0;
    for (int value : reads)
      if (place_[value] == kNone) cycles += problem_.load_cycles + admit(registers, {value, INT_MIN, true});
    for (int value : reads) {
      const int use = take_use();
      if (place_[value] == kNone) continue;
      registers[place_[value]].next_use = use;
      if (use == kNever) release(registers, value);
    }
    for (int value : writes)
      if (const int use = take_use(); use != kNever) cycles += admit(registers, {value, use, false});
    const bool needs_copy = !spent.empty() && ranges::all_of(spent, [&](int value) { return place_[value] != kNone; });
    return cycles + (needs_copy ? problem_.copy_cycles : 0);
  }

  // The cycles of spills and copies in the first of the steps at which `look_ahead` has last looked.
  int simulate(Steps steps, Registers& registers) {
    unread_uses_ = uses_.size();
    for (size_t at = 0; at < registers.size(); at++)
      place_[registers[at].value] = at, registers[at].next_use = next_use_[registers[at].value];
    int cycles = 0;
    for (int step : steps)
      for (const Access& access : accesses(step)) cycles += execute(registers, access);
    for (const Register& each : registers) place_[each.value] = kNone;
    return cycles;
  }

  int look_at_all(Steps steps) {
    std::fill(next_use_.begin(), next_use_.end(), kNever);
    return look_ahead(steps, 0);
  }

  int cycles_of(Steps order) {
    Registers registers;
    look_at_all(order);
    return simulate(order, registers);
  }

  // Takes a step down or up past some others, with all that must stay after or before it.
  bool move(std::span<int> steps) {
    const int size = steps.size(), length = 2 + random_.below(std::min(size - 1, 2 << random_.below(5)));
    const std::span<int> stretch = steps.subspan(random_.below(size - length + 1), length);
    const auto is_marked = [&](int step) -> bool { return is_marked_[step]; };
    const bool sinks = random_.below(2);
    std::fill(is_marked_.begin(), is_marked_.end(), false);
    is_marked_[sinks ? stretch.front() : stretch.back()] = true;
    if (sinks) {
      for (int step : stretch.subspan(1)) is_marked_[step] = ranges::any_of(problem_.steps[step].second, is_marked);
    } else {
      for (auto step = stretch.rbegin(); step != stretch.rend(); step++)
        if (is_marked_[*step])
          for (int earlier : problem_.steps[*step].second) is_marked_[earlier] = true;
    }
    if (ranges::all_of(stretch, is_marked)) return false;
    ranges::stable_partition(stretch, [&](int step) { return is_marked(step) != sinks; });
    return true;
  }

  void anneal(std::vector<int>& order, int first, int64_t moves) {
    const int movable = std::min<int>(kWindow, order.size() - 1 - first);
    const int length = std::min<int>(kWindow + kTail, order.size() - first);
    Registers start, registers;
    look_at_all(order);
    simulate(Steps(order).first(first), start);
    const int end = look_at_all(Steps(order).subspan(first + length));
    std::vector<int> present(order.begin() + first, order.begin() + first + length), best = present, trial;
    std::vector<std::pair<int, int>> later_uses;
    for (int step : present)
      for (const Access& access : accesses(step))
        for (int value : std::get<0>(access)) later_uses.emplace_back(value, next_use_[value]);

    const auto price = [&](Steps steps) {
      for (const auto& [value, use] : later_uses) next_use_[value] = use;
      look_ahead(steps, end);
      int partings = steps[0] != order[first - 1] + 1;
      for (int at = 1; at < length; at++) partings += steps[at] != steps[at - 1] + 1;
      const double loads = static_cast<double>(simulate(steps, registers = start)) / problem_.load_cycles;
      return loads + kParting * partings + kWaiting * waits_;
    };
    double now = price(present), least = now;
    for (int64_t done = 0; done < moves; done++) {
      if (!move(std::span(trial = present).first(movable))) continue;
      const double temperature = kHot * std::pow(kCold / kHot, static_cast<double>(done) / moves);
      if (const double then = price(trial); then - now < -temperature * std::log(random_.uniform()))
        now = then, present = trial;
      if (now < least) least = now, best = present;
    }
    ranges::copy(best, order.begin() + first);
  }

  const SchedulingProblem& problem_;
  Random random_;
  // For each value: the position at which it is next read, and its index among the registers.
  std::vector<int> next_use_, place_;
  // The next use after each read and write, the last first.
  std::vector<int> uses_;
  size_t unread_uses_ = 0;
  // The sum of the waits for those uses.
  int waits_ = 0;
  std::vector<char> is_marked_;
};

}  // namespace

std::vector<int> schedule(const SchedulingProblem& problem, int64_t moves) { return Scheduler(problem).run(moves); }

}  // namespace slicesmith
