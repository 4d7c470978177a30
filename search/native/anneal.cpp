#include "anneal.hpp"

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

Solution run_one(const SboxProblem& problem, const Tariff& tariff, Circuit circuit, Random random, int64_t length,
                 Cost ceiling, Control& control) {
  Walkers walkers(problem, tariff, random);
  Solution best;
  best.cost = ceiling;
  // The first stage runs even after a stop, so that there is a program to show.
  for (int64_t done = 0; done < length && !(done && control.stop); done += kStepsPerStage) {
    const int steps = static_cast<int>(std::min<int64_t>(kStepsPerStage, length - done));
    walkers.with_room_for(static_cast<int>(circuit.nodes.size())).advance(circuit, steps, best);
    control.steps += steps;
    if (best.cost < ceiling) control.offer(primary(best.cost));
  }
  return best.cost < ceiling ? best : Solution{};
}

}  // namespace

Solution anneal(const SboxProblem& problem, const std::vector<Circuit>& starts, uint64_t seed,
                const std::vector<AnnealRun>& runs, Cost ceiling, int jobs, Control& control) {
  const Tariff tariff(problem);
  std::vector<Solution> found(runs.size());
  in_parallel(std::ssize(runs), jobs, [&](int64_t index) {
    const auto [number, steps] = runs[index];
    const Circuit& start = starts[number % starts.size()];
    found[index] = run_one(problem, tariff, start, Random(seed, number), steps, ceiling, control);
    return !control.stop;
  });
  return found.empty() ? Solution{} : *std::ranges::min_element(found, {}, &Solution::cost);
}

}  // namespace slicesmith
