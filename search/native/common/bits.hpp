// A set of fixed capacity, in machine words.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace slicesmith {

// Each byte becomes the number of its ones. Without a processor flag, std::popcount is a call into the runtime.
inline uint64_t ones_by_byte(uint64_t word) {
  word -= word >> 1 & 0x5555555555555555ull;
  word = (word & 0x3333333333333333ull) + (word >> 2 & 0x3333333333333333ull);
  return (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0full;
}

template <int Words>
struct Bits {
  static constexpr int kCapacity = 64 * Words;
  std::array<uint64_t, Words> words{};

  static Bits only(int index) {
    Bits bits;
    bits.set(index);
    return bits;
  }
  static Bits below(int count) {
    Bits bits;
    for (int w = 0; w < Words && count > 0; w++, count -= 64) bits.words[w] = count >= 64 ? ~0ull : (1ull << count) - 1;
    return bits;
  }

  void set(int index) { words[word_of(index)] |= 1ull << (index & 63); }
  void reset(int index) { words[word_of(index)] &= ~(1ull << (index & 63)); }
  bool has(int index) const { return words[word_of(index)] >> (index & 63) & 1; }
  explicit operator bool() const {
    uint64_t any = 0;
    for (uint64_t word : words) any |= word;
    return any != 0;
  }
  bool operator==(const Bits& other) const { return !(*this ^ other); }

  int count() const {
    uint64_t bytes = 0;
    for (uint64_t word : words) bytes += ones_by_byte(word);
    static_assert(Words < 4);
    return static_cast<int>(bytes * 0x0101010101010101ull >> 56);
  }

  // These three need a set that is not empty.
  int first() const {
    int w = 0;
    while (w < Words - 1 && !words[w]) w++;
    return 64 * w + std::countr_zero(words[w]);
  }
  int last() const {
    int w = Words - 1;
    while (w > 0 && !words[w]) w--;
    return 64 * w + 63 - std::countl_zero(words[w]);
  }
  int pop_first() {
    const int index = first();
    words[word_of(index)] &= words[word_of(index)] - 1;
    return index;
  }
  // The first member at or after `start`, wrapping round.
  int first_from(int start) const {
    const Bits later = *this & ~below(start);
    return (later ? later : *this).first();
  }

  Bits operator~() const {
    Bits result;
    for (int w = 0; w < Words; w++) result.words[w] = ~words[w];
    return result;
  }
  Bits& operator&=(const Bits& other) {
    for (int w = 0; w < Words; w++) words[w] &= other.words[w];
    return *this;
  }
  Bits& operator|=(const Bits& other) {
    for (int w = 0; w < Words; w++) words[w] |= other.words[w];
    return *this;
  }
  Bits& operator^=(const Bits& other) {
    for (int w = 0; w < Words; w++) words[w] ^= other.words[w];
    return *this;
  }
  friend Bits operator&(Bits a, const Bits& b) { return a &= b; }
  friend Bits operator|(Bits a, const Bits& b) { return a |= b; }
  friend Bits operator^(Bits a, const Bits& b) { return a ^= b; }

 private:
  static int word_of(int index) { return Words == 1 ? 0 : index >> 6; }
};

}  // namespace slicesmith
