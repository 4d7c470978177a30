#include "colouring/colouring.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "common/random.hpp"
#include "common/ranges.hpp"

namespace slicesmith {
namespace {

constexpr int64_t kBroken = int64_t{1} << 44;
constexpr int kNone = -1, kRegisters = 64, kMovesAStage = 128;

// The following were tuned on the routines of the shipped ciphers; the results change little around these values.
// Temperatures, as shares of the price of a copy in the loop that is being annealed.
constexpr double kHot = 0.2, kCold = 0.09, kFrozen = 0.02;
// A level's share of the moves grows with this power of its weight. The last quench adds this share.
constexpr double kEmphasis = 0.3, kQuenchShare = 0.05;
// Where there is only one level, every other run after the first takes the whole pool as paid for, during this
// share of its moves.
constexpr double kFreeShare = 0.5;
// The share of moves that start from a term which costs more than it must.
constexpr double kAimed = 0.75;
// Repair gives up after so many moves for each value with no progress.
constexpr int kPatience = 30;
// It then starts again at this share of an unmet condition, where copies no longer count and may make way.
constexpr double kDesperate = 0.1;
// Beyond the most values that are alive at once, each of several runs takes so many registers that cost extra. Short
// runs beat one long one, unless that leaves a run fewer moves for each value than this.
constexpr int kSpareRegisters[] = {2, 0, 3, 1, 2, 0, 1}, kFewestMoves = 150;

// A move exchanges registers over a stretch that splits no live range, so every state is a proper naming.
class Colourer {
 public:
  Colourer(const ColouringProblem& problem, uint64_t seed) : problem_(problem), random_(seed, 0) {
    const size_t values = problem.lives.size();
    for (const auto& life : problem.lives) points_ = std::max(points_, life.second + 1);
    holder_.assign(kRegisters * points_, kNone);
    name_.assign(values, kNone);
    terms_of_.resize(values);
    ties_.resize(values);
    wishes_.assign(values, problem.pool);
    is_grouped_.assign(values, false);
    for (size_t term = 0; term < problem.terms.size(); term++) learn(term);
    visited_.assign(problem.terms.size(), -1);
  }

  std::vector<int> run(int64_t moves, int spare_registers, bool is_lavish) {
    if (!choose_pool(spare_registers)) return {};
    start();
    for (size_t term = 0; term < problem_.terms.size(); term++)
      prices_.push_back(price(term)), floors_.push_back(floor(term));
    const std::vector<Level> levels = levels_of_terms();
    if (!repair(kHot * levels.front().weight) && !repair(kDesperate * kBroken)) return {};
    double shares = 0;
    for (const Level& level : levels) shares += level.share;
    best_ = name_;
    first_cost_ = std::accumulate(prices_.begin(), prices_.end(), int64_t{0});
    for (int name : pool_) first_cost_ += counts_[name] ? problem_.register_prices[name] : 0;
    if (levels.size() == 1 && is_lavish) {
      anneal(levels.front(), moves * kFreeShare, kHot, kCold, false);
      anneal(levels.front(), moves * (1 - kFreeShare), kHot, kCold, true);
    } else {
      for (const Level& level : levels)
        anneal(level, moves * level.share / shares, kHot, kCold, &level == &levels.back());
    }
    anneal(levels.back(), moves * kQuenchShare, kCold, kFrozen, true);
    name_ = best_;
    if (levels.size() > 1)
      for (int term : levels.front().terms)
        hot_excess_ += static_cast<double>(price(term) - floors_[term]) / levels.front().weight;
    return best_;
  }

  // The cost of the naming that `run` gave.
  int64_t cost() const { return first_cost_ + least_; }

  // Whether its hottest loop is only a copy or two from the least that it can cost.
  bool is_near_miss() const { return 1 <= hot_excess_ && hot_excess_ <= 2; }

  bool uses_whole_pool() const { return usable_ == problem_.pool; }

 private:
  // Terms that run about equally often. The innermost loops are annealed first, and the rest settles around them.
  struct Level {
    int64_t weight;
    std::vector<int> terms;
    double share;
  };

  int64_t copy_price(int term) const {
    const auto [cycles, bytes] = problem_.copy_cost;
    return cycles * std::get<1>(problem_.terms[term]) + bytes * problem_.byte_price;
  }

  // Leaves out the dear registers that are not needed: nothing would gather values again once they are scattered.
  bool choose_pool(int spare_registers) {
    std::vector<int> alive(points_ + 1);
    for (const auto& [first, last] : problem_.lives) alive[first]++, alive[last + 1]--;
    std::partial_sum(alive.begin(), alive.end(), alive.begin());
    uint64_t pinned = 0;
    for (uint64_t wish : wishes_) {
      if (!wish) return false;
      if (std::has_single_bit(wish)) pinned |= wish;
      for (int name = 0; name < kRegisters; name++) demand_[name] += wish >> name & 1 ? 1.0 / std::popcount(wish) : 0;
    }
    std::vector<int> names;
    int64_t cheapest = INT64_MAX;
    for (int name = 0; name < kRegisters; name++)
      if (problem_.pool >> name & 1)
        names.push_back(name), cheapest = std::min(cheapest, problem_.register_prices[name]);
    const auto price_of = [&](int name) { return pinned >> name & 1 ? 0 : problem_.register_prices[name]; };
    ranges::stable_sort(names, [&](int name) { return std::pair(price_of(name), -demand_[name]); });
    const int wanted = *ranges::max_element(alive) + spare_registers;
    for (int name : names)
      if (std::ssize(pool_) < wanted || price_of(name) <= cheapest)
        pool_.push_back(name), usable_ |= uint64_t{1} << name;
    for (uint64_t& wish : wishes_) wish &= usable_;
    return true;
  }

  std::vector<Level> levels_of_terms() const {
    std::vector<int> terms(problem_.terms.size());
    std::iota(terms.begin(), terms.end(), 0);
    ranges::stable_sort(terms, [&](int term) { return -copy_price(term); });
    std::vector<Level> levels;
    for (int term : terms) {
      if (levels.empty() || 2 * copy_price(term) < levels.back().weight) levels.push_back({copy_price(term), {}, 0});
      levels.back().terms.push_back(term);
    }
    for (Level& level : levels) level.share = level.terms.size() * std::pow(level.weight, kEmphasis);
    return levels;
  }

  // A level but the last ends as soon as it has nothing left to gain. It takes the whole pool as paid for, since a
  // copy may go only once two more registers are in use.
  void anneal(const Level& level, int64_t moves, double hot, double cold, bool is_last) {
    focus_ = level.terms;
    charges_registers_ = is_last;
    for (int64_t move = 0; move < moves; move++) {
      if (move % kMovesAStage == 0) {
        temperature_ = level.weight * hot * std::pow(cold / hot, static_cast<double>(move) / moves);
        list_troubles(temperature_);
        if (troubles_.empty() && !is_last) return;
      }
      total_ += try_move();
      if (total_ < least_) least_ = total_, best_ = name_;
    }
  }

  int& holder(int name, int point) { return holder_[name * points_ + point]; }

  void learn(int term) {
    const auto& [list, cycle_price, values] = problem_.terms[term];
    bool is_anonymous = true;
    std::vector<uint64_t> possible(values.size(), 0);
    for (const auto& [cycles, bytes, conditions] : problem_.ways[list]) {
      std::vector<uint64_t> allowed(values.size(), problem_.pool);
      for (const auto& [kind, a, b, c, registers] : conditions) {
        if (kind == kSame) ties_[values[a]].push_back(values[b]), ties_[values[b]].push_back(values[a]);
        is_anonymous &= kind == kSame || kind == kSpared;
        if (kind == kWithin) allowed[a] &= registers;
        if (kind == kFollows) is_grouped_[values[a]] = is_grouped_[values[b]] = true;
      }
      for (size_t slot = 0; slot < values.size(); slot++) possible[slot] |= allowed[slot];
    }
    spans_.emplace_back(is_anonymous ? 0 : points_, points_);
    for (int value : values) {
      spans_.back().first = std::max(spans_.back().first, problem_.lives[value].first);
      spans_.back().second = std::min(spans_.back().second, problem_.lives[value].second);
    }
    for (size_t slot = 0; slot < values.size(); slot++) {
      terms_of_[values[slot]].push_back(term);
      wishes_[values[slot]] &= possible[slot];
    }
  }

  int64_t price(int term) const {
    const auto& [list, cycle_price, values] = problem_.terms[term];
    const int64_t copy = copy_price(term);
    int64_t least = INT64_MAX;
    for (const auto& [cycles, bytes, conditions] : problem_.ways[list]) {
      int64_t sum = cycles * cycle_price + bytes * problem_.byte_price;
      for (const auto& [kind, a, b, c, registers] : conditions) {
        const int first = name_[values[a]], second = name_[values[b]];
        if (kind == kSame)
          sum += copy * (first != second);
        else if (kind == kWithin)
          sum += kBroken * !(registers >> first & 1);
        else if (kind == kFollows)
          sum += kBroken * (second != first + 1);
        else if (kind == kRises)
          sum += kBroken * (second <= first);
        else
          sum += kBroken * (first != second && first == name_[values[c]]);
        if (sum >= least) break;
      }
      least = std::min(least, sum);
    }
    return least;
  }

  // The least that a term can cost: two values that can never share a register need their copy.
  int64_t floor(int term) const {
    const auto& [list, cycle_price, values] = problem_.terms[term];
    int64_t least = INT64_MAX;
    for (const auto& [cycles, bytes, conditions] : problem_.ways[list]) {
      int64_t sum = cycles * cycle_price + bytes * problem_.byte_price;
      for (const auto& [kind, a, b, c, registers] : conditions) {
        const int first = values[a], second = values[b];
        if (kind == kSame && first != second && (overlap(first, second) || !(wishes_[first] & wishes_[second])))
          sum += copy_price(term);
      }
      least = std::min(least, sum);
    }
    return least;
  }

  bool overlap(int a, int b) const {
    return problem_.lives[a].first <= problem_.lives[b].second && problem_.lives[b].first <= problem_.lives[a].second;
  }

  // In order of birth, each value takes the register of one that it is tied to, or else the cheapest that suits it.
  void start() {
    std::vector<int> order(name_.size());
    std::iota(order.begin(), order.end(), 0);
    ranges::stable_sort(order, [&](int value) { return problem_.lives[value].first; });
    for (int value : order) {
      const uint64_t wish = wishes_[value];
      for (int other = 0; std::has_single_bit(wish) && other < std::ssize(order); other++)
        if (overlap(value, other) && wishes_[other] != wish) wishes_[other] &= ~wish;
    }
    std::vector<uint64_t> later = wishes_;
    for (int at = order.size() - 1; at >= 0; at--)
      for (int other : ties_[order[at]])
        if (problem_.lives[other].second + 1 == problem_.lives[order[at]].first && later[other] & later[order[at]])
          later[other] &= later[order[at]];
    for (int value : order) {
      const int first = problem_.lives[value].first, last = problem_.lives[value].second;
      auto demerit = [&](int name) {
        const bool is_tied = ranges::any_of(ties_[value], [&](int other) { return name_[other] == name; });
        return std::tuple(holder(name, first) != kNone, !(wishes_[value] >> name & 1), !is_tied,
                          !(later[value] >> name & 1), counts_[name] ? 0 : problem_.register_prices[name],
                          demand_[name]);
      };
      const int name = name_[value] = *ranges::min_element(pool_, demerit);
      counts_[name]++;
      std::fill(&holder(name, first), &holder(name, last) + 1, value);
    }
  }

  void list_troubles(double least_excess) {
    troubles_.clear();
    for (size_t term = 0; term < prices_.size(); term++)
      if (prices_[term] - floors_[term] > least_excess) troubles_.push_back(term);
  }

  // Goes at the unmet conditions, for as long as they become fewer. Afterwards no move may break one.
  bool repair(double temperature) {
    temperature_ = temperature;
    focus_.resize(prices_.size());
    std::iota(focus_.begin(), focus_.end(), 0);
    size_t fewest = SIZE_MAX;
    for (int64_t end = move_ + 1; move_ < end;) {
      list_troubles(kBroken / 2);
      if (troubles_.empty()) return is_whole_ = true;
      if (troubles_.size() < fewest) fewest = troubles_.size(), end = move_ + kPatience * std::ssize(name_);
      for (int move = 0; move < kMovesAStage / 8; move++) try_move();
    }
    return false;
  }

  int any_of(const std::vector<int>& items) { return items[random_.below(items.size())]; }

  std::pair<int, int> propose() {
    const bool is_aimed = !troubles_.empty() && random_.uniform() < kAimed;
    const auto& values = std::get<2>(problem_.terms[any_of(is_aimed ? troubles_ : focus_)]);
    int value = any_of(values);
    if (is_aimed && random_.below(3)) {
      const int wanted = name_[any_of(values)] ^ (is_grouped_[value] && random_.below(2));
      if (random_.below(2) || !(usable_ >> wanted & 1)) return {value, wanted};
      // Or move away what stands in the way.
      const int point = std::max(0, problem_.lives[value].second - random_.below(2 << random_.below(7)));
      if (holder(wanted, point) != kNone) value = holder(wanted, point);
    }
    int name = any_of(pool_);
    const auto [first, last] = problem_.lives[value];
    for (int tries = random_.below(3) * 12; tries; tries--, name = any_of(pool_))
      if (wishes_[value] >> name & 1 && (tries < 4 || (holder(name, first) == kNone && holder(name, last) == kNone)))
        break;
    return {value, name};
  }

  bool are_tied(int a, int b) const { return b != kNone && ranges::find(ties_[a], b) != ties_[a].end(); }

  // Whether the exchange may end between this point and the next. Where one value may take the register of either
  // operand, it costs nothing to.
  bool can_cut(int point, bool keeps_ties) {
    for (size_t at = 0; at < names_.size(); at++) {
      const int before = holder(names_[at], point), after = holder(names_[at], point + 1);
      if (after == kNone) continue;
      if (before == after) return false;
      if (keeps_ties && are_tied(after, before) && !are_tied(after, holder(names_[at ^ 1], point))) return false;
    }
    return true;
  }

  int reach(int point, int direction) {
    const int end = direction < 0 ? 0 : points_ - 1;
    const bool keeps_ties = random_.below(2);
    int passed = random_.below(32) == 0 ? points_ : random_.below(2) * random_.below(keeps_ties ? 2 : 12);
    for (; point != end; point += direction) {
      // Nothing can end inside a life.
      for (int name : names_)
        if (const int held = holder(name, point); held != kNone)
          point = direction < 0 ? problem_.lives[held].first : problem_.lives[held].second;
      if (point == end) break;
      const int cut = std::min(point, point + direction);
      const bool is_event =
          ranges::any_of(names_, [&](int name) { return holder(name, cut) != holder(name, cut + 1); });
      if (is_event && can_cut(cut, keeps_ties) && passed-- == 0) break;
    }
    return point;
  }

  // The change in the prices of the registers that are used.
  int64_t rename() {
    int64_t change = 0;
    for (auto& [value, other] : moved_) {
      if (--counts_[name_[value]] == 0) change -= problem_.register_prices[name_[value]];
      if (counts_[other]++ == 0) change += problem_.register_prices[other];
      std::swap(name_[value], other);
    }
    return change;
  }

  bool leaves_its_wish(int value, int name) const {
    return is_whole_ && wishes_[value] >> name_[value] & 1 && !(wishes_[value] >> name & 1);
  }

  int64_t try_move() {
    move_++;
    const auto [value, to] = propose();
    const int from = name_[value];
    names_ = {from, to};
    if (from / 2 != to / 2 && random_.below(8) < (is_grouped_[value] ? 4 : 1))
      names_.insert(names_.end(), {from ^ 1, to ^ 1});
    if (from == to || !ranges::all_of(names_, [&](int name) { return usable_ >> name & 1; })) return 0;
    if (leaves_its_wish(value, to)) return 0;
    const int first = reach(problem_.lives[value].first, -1), last = reach(problem_.lives[value].second, 1);
    moved_.clear();
    for (size_t at = 0; at < names_.size(); at++)
      for (int point = first; point <= last; point++)
        if (const int held = holder(names_[at], point); held != kNone) {
          moved_.emplace_back(held, names_[at ^ 1]);
          point = problem_.lives[held].second;
        }
    for (const auto& [held, name] : moved_)
      if (leaves_its_wish(held, name)) return 0;
    const int64_t registers = rename();
    int64_t change = charges_registers_ ? registers : 0;
    repriced_.clear();
    for (const auto& each : moved_)
      for (int term : terms_of_[each.first])
        if ((spans_[term].first > last || spans_[term].second < first) && visited_[term] != move_) {
          visited_[term] = move_;
          repriced_.emplace_back(term, price(term));
          change += repriced_.back().second - prices_[term];
        }
    if (change > 0 && change > -temperature_ * std::log(random_.uniform())) {
      rename();
      return 0;
    }
    for (const auto& [term, fresh] : repriced_) prices_[term] = fresh;
    for (size_t at = 0; at < names_.size(); at += 2)
      std::swap_ranges(&holder(names_[at], first), &holder(names_[at], last) + 1, &holder(names_[at + 1], first));
    return charges_registers_ ? change : change + registers;
  }

  const ColouringProblem& problem_;
  Random random_;
  int points_ = 0;
  // The moves so far; the cost after repair; and the change in cost since then, now and at its best.
  int64_t move_ = 0, first_cost_ = 0, total_ = 0, least_ = 0;
  // The registers of `pool_`, and for each register how many values compete for it.
  uint64_t usable_ = 0;
  double demand_[kRegisters] = {};
  double temperature_ = 0, hot_excess_ = 0;
  // Whether every condition is met, so that no move that breaks one is worth pricing.
  bool is_whole_ = false;
  bool charges_registers_ = true;
  std::vector<int> pool_, holder_, name_, best_, troubles_, focus_;
  int counts_[kRegisters] = {};
  std::vector<std::vector<int>> terms_of_, ties_;
  std::vector<uint64_t> wishes_;
  // A move that reaches both these points of a term renames its values alike, so that its price stays.
  std::vector<std::pair<int, int>> spans_;
  std::vector<bool> is_grouped_;
  std::vector<int64_t> prices_, floors_, visited_;
  // Of the move that is being tried: the registers, two by two; each value with its other name; the new prices.
  std::vector<int> names_;
  std::vector<std::pair<int, int>> moved_;
  std::vector<std::pair<int, int64_t>> repriced_;
};

}  // namespace

std::vector<int> colour(const ColouringProblem& problem, uint64_t seed, int64_t moves, int persistence) {
  const int runs =
      std::clamp<int64_t>(moves / (kFewestMoves * std::ssize(problem.lives)), 1, std::size(kSpareRegisters));
  std::vector<int> best;
  int64_t least = INT64_MAX;
  bool is_near_miss = false;
  for (int run = 0; run < (is_near_miss ? persistence * runs : runs); run++) {
    Colourer colourer(problem, mix(seed) + run);
    const int spare_registers = kSpareRegisters[run % std::size(kSpareRegisters)];
    std::vector<int> names = colourer.run(moves / runs, spare_registers, run % 2 == 0 && run > 0);
    if (!names.empty() && colourer.cost() < least)
      best = std::move(names), least = colourer.cost(), is_near_miss = colourer.is_near_miss();
    if (best.empty())
      return colourer.uses_whole_pool() ? best : Colourer(problem, seed).run(moves / runs, kRegisters, false);
  }
  return best;
}

}  // namespace slicesmith
