// The algorithms of std::ranges that the core uses. libc++ has them only from version 16, and Debian 12 ships 14.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

namespace slicesmith::ranges {

// A key is a function or a pointer to a member. Elements are compared by what it gives.
inline auto by(auto key) {
  return [key](const auto& a, const auto& b) { return std::invoke(key, a) < std::invoke(key, b); };
}
inline auto has(const auto& value, auto key) {
  return [&value, key](const auto& element) { return std::invoke(key, element) == value; };
}

bool any_of(auto&& range, auto test) { return std::any_of(std::begin(range), std::end(range), test); }
bool all_of(auto&& range, auto test) { return std::all_of(std::begin(range), std::end(range), test); }
auto find_if(auto&& range, auto test) { return std::find_if(std::begin(range), std::end(range), test); }
auto find(auto&& range, const auto& value) { return std::find(std::begin(range), std::end(range), value); }
auto find(auto&& range, const auto& value, auto key) { return find_if(range, has(value, key)); }
auto count(auto&& range, const auto& value) { return std::count(std::begin(range), std::end(range), value); }
auto count(auto&& range, const auto& value, auto key) {
  return std::count_if(std::begin(range), std::end(range), has(value, key));
}
auto min_element(auto&& range) { return std::min_element(std::begin(range), std::end(range)); }
auto min_element(auto&& range, auto key) { return std::min_element(std::begin(range), std::end(range), by(key)); }
auto max_element(auto&& range) { return std::max_element(std::begin(range), std::end(range)); }
auto max_element(auto&& range, auto key) { return std::max_element(std::begin(range), std::end(range), by(key)); }

void for_each(auto&& range, auto act) { std::for_each(std::begin(range), std::end(range), act); }
void copy(auto&& range, auto to) { std::copy(std::begin(range), std::end(range), to); }
void transform(auto&& range, auto to, auto map) { std::transform(std::begin(range), std::end(range), to, map); }
void replace(auto&& range, auto from, auto to) {
  for (auto& element : range)
    if (element == from) element = to;
}
void sort(auto&& range) { std::sort(std::begin(range), std::end(range)); }
void sort(auto&& range, auto key) { std::sort(std::begin(range), std::end(range), by(key)); }
void stable_sort(auto&& range, auto key) { std::stable_sort(std::begin(range), std::end(range), by(key)); }
void stable_partition(auto&& range, auto test) { std::stable_partition(std::begin(range), std::end(range), test); }

}  // namespace slicesmith::ranges
