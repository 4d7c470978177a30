// A graph of gates in the order in which they run, and what each gate costs there.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "common/ranges.hpp"
#include "sbox/sbox_problem.hpp"

namespace slicesmith {

// Node 0 stands for an absent operand. The inputs follow it, then the gates.
constexpr int kNone = 0;
constexpr int kFirstInput = 1;

struct Node {
  uint16_t gate = 0;
  std::array<uint16_t, kMaxArity> in{};
  bool operator==(const Node&) const = default;
  bool repeats_operand() const {
    return (in[1] != kNone && in[1] == in[0]) || (in[2] != kNone && (in[2] == in[0] || in[2] == in[1]));
  }
};

struct Circuit {
  std::vector<Node> nodes;
  std::vector<int> outputs;
};

// Tells the caller of a NOT that is left to it: at an input if a gate reads it, and otherwise at outputs.
template <class Outputs>
void note_free_not(std::span<const Node> nodes, const Outputs& outputs, int g, Solution& solution) {
  if (ranges::any_of(nodes, [g](const Node& node) { return ranges::count(node.in, g); }))
    solution.complemented_inputs |= 1 << (nodes[g].in[0] - kFirstInput);
  else
    for (int j = 0; j < std::ssize(outputs); j++) solution.complemented_outputs |= (outputs[j] == g) << j;
}

// Gives each output a place of its own. One that may lie anywhere stays at `present(j)` if that is free and not
// negative, and otherwise takes the first free place.
template <class Present>
void choose_places(const SboxProblem& problem, std::span<int> places, Present present) {
  places = places.first(problem.outputs());
  ranges::copy(problem.places, places.begin());
  auto is_free = [&](int place) { return place >= 0 && !ranges::count(places, place); };
  for (int j = 0; j < problem.outputs(); j++)
    if (places[j] == kAnywhere && is_free(present(j))) places[j] = present(j);
  for (int j = 0; j < problem.outputs(); j++)
    for (int place = 0; places[j] == kAnywhere; place++)
      if (is_free(place)) places[j] = place;
}

// A gate's costs in the unit that is minimised.
struct Price {
  int least = 0;
  // What it costs beyond `least`, by the set of operands that it is the last to read.
  std::array<int, 1 << kMaxArity> extra{};
  // The registers that it needs beyond those of its operands, by the same set.
  std::array<int, 1 << kMaxArity> room{};
};

// What each gate of a problem costs, worked out once.
struct CostTable {
  // The problem's gates, then a NOT that costs nothing because the caller does it.
  std::vector<Gate> gates;
  std::vector<Price> prices;
  int not_gate = -1;
  int free_not_gate = -1;
  int arity = 2;
  // The cost of the cheapest gate with several operands: the scale of temperatures and penalties.
  int unit = 1;
  int copy = 1;
  // Whether some gate, and whether every gate with operands, costs more when it overwrites none.
  bool order_matters = false;
  bool always_copies = true;

  explicit CostTable(const SboxProblem& problem) : gates(problem.gates) {
    copy = primary(gates[kCopy].elsewhere);
    for (int g = 0; g < static_cast<int>(gates.size()); g++)
      if (gates[g].table == kNotTable) not_gate = g;
    if (problem.free_not && not_gate >= 0) {
      free_not_gate = static_cast<int>(gates.size());
      gates.push_back({kNotTable, 1, {0, kImpossible, kImpossible}, kImpossible});
    }
    unit = primary(kImpossible);
    for (const Gate& gate : gates) {
      prices.push_back(price_of(gate));
      arity = std::max(arity, gate.arity);
      if (gate.arity > 1 && prices.back().least > 0) unit = std::min(unit, prices.back().least);
      order_matters |= prices.back().extra[0] > 0;
      always_copies &= prices.back().extra[0] > 0 || gate.arity == 0 || &gate == &gates[kCopy];
    }
    if (unit == primary(kImpossible)) unit = std::max(copy, 1);
  }

 private:
  Price price_of(const Gate& gate) const {
    Price price;
    const int direct = primary(gate.elsewhere);
    const int in_place = primary(*ranges::min_element(gate.overwriting));
    price.least = std::min(direct, in_place);
    for (int dying = 0; dying < 1 << kMaxArity; dying++) {
      int cost = std::min(direct, copy + in_place);
      price.room[dying] = !(dying && direct == cost);
      for (int i = 0; i < gate.arity; i++)
        if (dying >> i & 1 && primary(gate.overwriting[i]) <= cost) {
          cost = primary(gate.overwriting[i]);
          price.room[dying] = 0;
        }
      price.extra[dying] = cost - price.least;
    }
    return price;
  }
};

}  // namespace slicesmith
