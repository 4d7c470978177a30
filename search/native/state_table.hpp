// Every class of states that costs at most some amount to reach, each at its least cost. A hash of the state
// picks its shard, so a shard has the same members in every run, on any number of threads or machines.
#pragma once

#include "control.hpp"
#include "random.hpp"
#include "symmetry.hpp"

namespace slicesmith {

constexpr int kShards = 1024;

template <class Table>
class StateTable {
  using Rules = StepRules<Table>;

 public:
  StateTable(const Rules& rules, const Symmetry<Table>& symmetry) : rules_(rules), symmetry_(symmetry) {
    layers_.push_back({rules.start.top() + 1});
    add(symmetry.canonical(rules.start));
  }

  int depth() const { return static_cast<int>(layers_.size()) - 1; }

  // Fails, and changes nothing, if it is stopped or the table would pass `max_bytes`.
  bool add_layer(int64_t max_bytes, int jobs, Control& control) {
    if (depth() + 1 == 1 << kLayerBits) return false;
    max_bytes_ = max_bytes;
    is_full_ = false;
    bytes_ = stored_bytes();
    layers_.push_back({std::min(std::max(widest_, rules_.named) + 1, kMaxRegisters) + 1});
    in_parallel(kShards, jobs, [&](int64_t shard) { return index(shard), !is_full_; });
    in_parallel(kShards, jobs, [&](int64_t shard) {
      int64_t made = 0;
      for_each_successor(depth(), shard, [&](int, const State<Table>& parent, const State<Table>& child) {
        made++;
        if (rules_.overflows(parent)) is_full_ = true;
        add(child);
        return is_full_ || control.stop;
      });
      control.steps += made;
      return !is_full_ && !control.stop;
    });
    for (Shard& shard : shards_) shard.slots = {}, shard.count = 0;
    if (is_full_ || control.stop) return layers_.pop_back(), false;
    for (int shard = 0; shard < kShards; shard++) {
      layers_.back().rows[shard].shrink_to_fit();
      for_each(depth(), shard, [&](const State<Table>& state) { return widest_ = std::max(widest_, state.top()), false; });
    }
    return true;
  }

  // Calls visit(state) until it returns true.
  template <class Visit>
  bool for_each(int cost, int shard, Visit visit) const {
    const Layer& layer = layers_[cost];
    for (size_t at = 0; at < layer.rows[shard].size(); at += layer.width)
      if (visit(layer.state(shard, at))) return true;
    return false;
  }

  // The least state, with its cost, from which one step leads to `state`.
  std::pair<int, State<Table>> parent(int cost, const State<Table>& state) const {
    std::pair<int, State<Table>> least{cost, {}};
    for (int shard = 0; shard < kShards; shard++)
      for_each_successor(cost, shard, [&](int from, const State<Table>& parent, const State<Table>& child) {
        if (child == state) least = std::min(least, {from, parent});
        return false;
      });
    return least;
  }

 private:
  static constexpr int kLayerBits = 7;
  static constexpr uint32_t kEmpty = ~0u;

  struct Layer {
    // A row is the set of registers, then their values.
    int width;
    std::vector<std::vector<Table>> rows = std::vector<std::vector<Table>>(kShards);

    State<Table> state(int shard, size_t at) const {
      State<Table> state{rows[shard][at]};
      std::copy_n(rows[shard].begin() + at + 1, width - 1, state.values.begin());
      return state;
    }
  };
  // An open hash table over all layers, which exists only while one is added.
  struct Shard {
    std::mutex lock;
    std::vector<uint32_t> slots;
    size_t count = 0;
  };

  static uint64_t hash(const State<Table>& state) {
    uint64_t hash = state.set;
    for (int r = 0; r < state.top(); r++) hash = (hash + state.values[r]) * 0x9e3779b97f4a7c15ull;
    return mix(hash);
  }

  int64_t stored_bytes() const {
    int64_t bytes = 0;
    for (const Layer& layer : layers_)
      for (const auto& rows : layer.rows) bytes += rows.capacity() * sizeof(Table);
    return bytes;
  }

  template <class Visit>
  void for_each_successor(int cost, int shard, Visit visit) const {
    for (int from = std::max(0, cost - rules_.most_price); from < cost; from++) {
      const bool stops = for_each(from, shard, [&](const State<Table>& state) {
        return rules_.expand(state, cost - from, [](Table, int) { return true; }, [&](const typename Rules::Move& move) {
          return from + move.way->price == cost && visit(from, state, symmetry_.canonical(Rules::after(state, move)));
        });
      });
      if (stops) return;
    }
  }

  bool charge(int64_t bytes) {
    if ((bytes_ += bytes) > max_bytes_) is_full_ = true;
    return !is_full_;
  }

  // The slot that holds the state, or the empty one where it belongs.
  uint32_t& slot_of(int number, const State<Table>& state, uint64_t code) {
    std::vector<uint32_t>& slots = shards_[number].slots;
    for (size_t at = code / kShards;; at++) {
      uint32_t& slot = slots[at & (slots.size() - 1)];
      if (slot == kEmpty) return slot;
      const Layer& layer = layers_[slot % (1 << kLayerBits)];
      const Table* row = &layer.rows[number][size_t{slot >> kLayerBits} * layer.width];
      if (row[0] == state.set && std::equal(row + 1, row + 1 + state.top(), state.values.begin())) return slot;
    }
  }

  void index(int number) {
    Shard& shard = shards_[number];
    size_t count = 0;
    for (const Layer& layer : layers_) count += layer.rows[number].size() / layer.width;
    const size_t size = std::bit_ceil(3 * count + 16);
    if (!charge((size - shard.slots.size()) * sizeof(uint32_t))) return;
    shard.slots.assign(size, kEmpty);
    shard.count = count;
    for (int cost = 0; cost <= depth(); cost++) {
      uint32_t row = 0;
      for_each(cost, number, [&](const State<Table>& state) {
        slot_of(number, state, hash(state)) = row++ << kLayerBits | cost;
        return false;
      });
    }
  }

  // A state that is known already was reached at no greater cost, so nothing is lost by dropping it.
  void add(const State<Table>& state) {
    const uint64_t code = hash(state);
    const int number = code % kShards;
    Shard& shard = shards_[number];
    const std::lock_guard guard(shard.lock);
    if (3 * shard.count >= 2 * shard.slots.size()) index(number);
    if (is_full_) return;
    uint32_t& slot = slot_of(number, state, code);
    if (slot != kEmpty) return;
    const int width = layers_.back().width;
    std::vector<Table>& rows = layers_.back().rows[number];
    if (rows.size() + width > rows.capacity()) {
      const size_t more = rows.size() / 4 + 4 * width;
      // Twice, since the allocator may not be able to reuse the block that this one replaces.
      if (!charge(2 * more * sizeof(Table))) return;
      rows.reserve(rows.capacity() + more);
    }
    if (rows.size() / width >= kEmpty >> kLayerBits) return void(is_full_ = true);
    slot = static_cast<uint32_t>(rows.size() / width) << kLayerBits | depth();
    rows.push_back(static_cast<Table>(state.set));
    rows.insert(rows.end(), state.values.begin(), state.values.begin() + width - 1);
    shard.count++;
  }

  const Rules& rules_;
  const Symmetry<Table>& symmetry_;
  std::vector<Layer> layers_;
  std::array<Shard, kShards> shards_;
  int widest_ = rules_.start.top();
  int64_t max_bytes_ = INT64_MAX;
  std::atomic<int64_t> bytes_{0};
  std::atomic<bool> is_full_{false};
};

}  // namespace slicesmith
