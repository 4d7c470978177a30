// Truth tables over secrets and masks, and whether their distributions depend on the secrets.
#pragma once

#include "common/bits.hpp"

namespace slicesmith {

// A table has a block of rows for each value of the secrets, with a row for each value of the masks. There are so
// many secrets and so many masks; the table does not depend on those that a problem lacks.
template <int Variables>
struct Distribution {
  static_assert(Variables == 4 || Variables == 5);
  static constexpr int kBlock = 1 << Variables, kRows = kBlock * kBlock;
  using Table = Bits<kRows / 64>;

  // Whether it is 1 equally often for all secrets.
  static bool is_safe(const Table& table) { return has_ones(table, ones_by_block(table.words[0]) % (2 * kBlock)); }
  static bool is_balanced(const Table& table) { return has_ones(table, kBlock / 2); }

 private:
  static constexpr uint64_t kBlockStarts = ~uint64_t{0} / ((uint64_t{1} << kBlock) - 1);

  static uint64_t ones_by_block(uint64_t word) {
    word = ones_by_byte(word);
    word += word >> 8;
    if constexpr (kBlock == 32) word += word >> 16;
    return word & 0xff * kBlockStarts;
  }

  static bool has_ones(const Table& table, uint64_t count) {
    uint64_t differences = 0;
    for (uint64_t word : table.words) differences |= ones_by_block(word) ^ count * kBlockStarts;
    return !differences;
  }
};

}  // namespace slicesmith
