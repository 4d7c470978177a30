#include "anneal.hpp"

#include <functional>
#include <memory>

#include "walker.hpp"

namespace slicesmith {
namespace {

constexpr int kStepsPerStage = 2048;

// The walkers of one run. A smaller one is faster, so each stage takes the smallest that has room.
class Walkers {
 public:
  Walkers(const SboxProblem& problem, const Tariff& tariff, Random& random)
      : problem_(problem), tariff_(tariff), random_(random) {}

  Walk& with_room_for(int nodes) {
    constexpr int kHeadroom = 8;
    const bool is_small = nodes + kHeadroom <= 64;
    if (tariff_.arity == 3) return is_small ? get<uint32_t, 1, 3>(0) : get<uint32_t, kMaxNodes / 64, 3>(2);
    if (is_small) return problem_.inputs <= 4 ? get<uint16_t, 1, 2>(0) : get<uint32_t, 1, 2>(0);
    return nodes + kHeadroom <= 128 ? get<uint32_t, 2, 2>(1) : get<uint32_t, kMaxNodes / 64, 2>(2);
  }

 private:
  template <class Table, int Words, int Arity>
  Walk& get(int slot) {
    if (!made_[slot]) made_[slot] = std::make_unique<Walker<Table, Words, Arity>>(problem_, tariff_, random_);
    return *made_[slot];
  }

  const SboxProblem& problem_;
  const Tariff& tariff_;
  Random& random_;
  std::array<std::unique_ptr<Walk>, 3> made_;
};

Solution run_one(const SboxProblem& problem, const Tariff& tariff, Circuit circuit, Random random,
                 const AnnealRun& run, int goal, Cost ceiling, Control& control, const std::function<bool()>& is_wanted) {
  const double kHot = knob("HOT", 0.3), kCold = knob("COLD", 0.3);
  Walkers walkers(problem, tariff, random);
  Solution best;
  best.cost = ceiling;
  for (int64_t done = 0; done < run.steps; done += kStepsPerStage) {
    const int steps = static_cast<int>(std::min<int64_t>(kStepsPerStage, run.steps - done));
    const double temperature = kHot + (kCold - kHot) * static_cast<double>(done) / static_cast<double>(run.length);
    walkers.with_room_for(static_cast<int>(circuit.nodes.size())).advance(circuit, steps, temperature, best);
    control.steps += steps;
    if (best.cost < ceiling) control.offer(primary(best.cost));
    if ((best.cost < ceiling && primary(best.cost) <= goal) || !is_wanted()) break;
  }
  return best.cost < ceiling ? best : Solution{};
}

}  // namespace

Annealed anneal(const SboxProblem& problem, const std::vector<Circuit>& starts, uint64_t seed,
                const std::vector<AnnealRun>& runs, int goal, Cost ceiling, int jobs, Control& control) {
  const Tariff tariff(problem);
  std::mutex lock;
  std::atomic<int64_t> last_wanted{std::ssize(runs)};
  Annealed result;
  // All that reach the goal rank alike, so that the earliest wins however the threads are timed.
  auto rank = [goal](const Solution& solution, int64_t run) {
    return std::pair(primary(solution.cost) <= goal ? 0 : solution.cost, run);
  };
  in_parallel(std::ssize(runs), jobs, [&](int64_t index) {
    const AnnealRun& run = runs[index];
    auto is_wanted = [&] { return !control.stop && index <= last_wanted; };
    const Circuit& start = starts[run.number % starts.size()];
    Solution found = run_one(problem, tariff, start, Random(seed, run.number), run, goal, ceiling, control, is_wanted);
    const std::lock_guard guard(lock);
    if (primary(found.cost) <= goal && index < last_wanted) last_wanted = index;
    if (rank(found, run.number) < rank(result.best, result.run)) result = {std::move(found), run.number};
    return !control.stop && index < last_wanted;
  });
  return result;
}

}  // namespace slicesmith
