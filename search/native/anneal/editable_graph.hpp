// A graph that knows each gate's relatives, and the changed copies of it among which a walk chooses.
#pragma once

#include "anneal/graph.hpp"
#include "anneal/rebuilder.hpp"

namespace slicesmith {

template <int Words, int Arity>
struct EditableGraph : Graph<Words, Arity> {
  using Shape = Graph<Words, Arity>;
  using Set = typename Shape::Set;
  using Shape::first_gate, Shape::nodes, Shape::output_count, Shape::outputs, Shape::readers, Shape::size;

  // Each includes the gate itself. `find_relatives` brings them up to date.
  std::array<Set, Shape::kCapacity> ancestors{}, descendants{};

  void assign(const Shape& from) {
    first_gate = from.first_gate;
    size = from.size;
    output_count = from.output_count;
    outputs = from.outputs;
    std::copy_n(from.nodes.begin(), size, nodes.begin());
    std::copy_n(from.readers.begin(), size, readers.begin());
  }

  void find_relatives() {
    for (int g = first_gate; g < size; g++) {
      ancestors[g] = descendants[g] = Set::only(g);
      for (int i = 0; i < Arity; i++) ancestors[g] |= ancestors[nodes[g].in[i]];
    }
    for (int g = size - 1; g >= first_gate; g--)
      for (int i = 0; i < Arity; i++) descendants[nodes[g].in[i]] |= descendants[g];
  }

  // Complements the table of gate g, and evaluates its descendants again by evaluate(node, tables).
  template <class Table, class Evaluate>
  void flip(int g, Table* tables, Evaluate evaluate) const {
    tables[g] = ~tables[g];
    for (Set later = descendants[g] & ~Set::only(g); later;) {
      const int v = later.pop_first();
      tables[v] = evaluate(nodes[v], tables);
    }
  }

  // The nodes that a substitute for gate g may read.
  Set readable_for(int g) const { return Set::below(size) & ~descendants[g] & ~Set::only(kNone); }

  // Gate g, and the gates that nothing else needs.
  Set orphans_of(int g) const {
    Set orphans, open = Set::only(g);
    const Set gates = ~Set::below(first_gate);
    while (open) {
      const int v = open.last();
      open.reset(v);
      orphans.set(v);
      for (int i = 0; i < Arity; i++) {
        const int operand = nodes[v].in[i];
        if (!(readers[operand] & ~orphans)) open.set(operand);
      }
      open &= gates;
    }
    return orphans;
  }

  int cost_of(Set gates, const CostTable& costs) const {
    int cost = 0;
    while (gates) cost += costs.prices[nodes[gates.pop_first()].gate].least;
    return cost;
  }

  // What the gates cost more with `chain` in place of a gate that has these orphans.
  int growth(const Chain& chain, const Set& orphans, const CostTable& costs) const {
    int cost = -cost_of(orphans & ~needed_by(chain), costs);
    for (int k = 0; k < chain.length; k++) cost += costs.prices[chain.gates[k].gate].least;
    return cost;
  }

  // Builds the graph with `chain` for gate g, as near to the old order as it can be. False if a gate would read one
  // node twice.
  bool with_chain(int g, const Chain& chain, Shape& changed) const {
    const Set needed = needed_by(chain);
    const Set kept = all_gates() & ~(orphans_of(g) & ~needed);
    const Set early = kept & (Set::below(g) | needed);
    std::array<uint16_t, Shape::kCapacity> moved;
    for (int v = 0; v < first_gate; v++) moved[v] = v;
    int count = first_gate;
    bool repeats_operand = false;
    auto append = [&](Node node) {
      for (int i = 0; i < Arity; i++) node.in[i] = node.in[i] == kInner ? count - 1 : moved[node.in[i]];
      repeats_operand |= node.repeats_operand();
      changed.nodes[count] = node;
      return count++;
    };
    auto append_all = [&](Set gates) {
      while (gates) {
        const int v = gates.pop_first();
        moved[v] = append(nodes[v]);
      }
    };
    append_all(early);
    for (int k = chain.length - 1; k >= 0; k--) append(chain.gates[k]);
    moved[g] = chain.length ? count - 1 : moved[chain.existing];
    append_all(kept & ~early);
    if (repeats_operand) return false;
    changed.first_gate = first_gate;
    changed.size = count;
    changed.output_count = output_count;
    for (int j = 0; j < output_count; j++) changed.outputs[j] = moved[outputs[j]];
    changed.link();
    return true;
  }

  // Moves gate g next to another reader of its operands or of itself, or anywhere, with the gates in its way.
  void with_gate_moved(int g, Random& random, Shape& changed) const {
    const int operand = nodes[g].in[random.below(Arity)], start = random.below(size);
    const Set near = (readers[operand] | readers[g] | Set::only(operand)) & ~Set::only(g);
    const int place = random.below(4) ? near.first_from(start) + random.below(2) : start;
    const Set carried = random.below(2) ? orphans_of(g) : Set{};
    const Set early = place <= g ? Set::below(place) | ancestors[g] : Set::below(place) & ~descendants[g] & ~carried;
    std::array<uint16_t, Shape::kCapacity> order;
    int count = first_gate;
    for (Set part : {all_gates() & early, all_gates() & ~early})
      while (part) order[count++] = part.pop_first();
    changed.reorder(*this, order.data());
  }

  Set all_gates() const { return Set::below(size) & ~Set::below(first_gate); }

 private:
  Set needed_by(const Chain& chain) const {
    Set needed = chain.length ? Set{} : ancestors[chain.existing];
    for (int k = 0; k < chain.length; k++)
      for (int i = 0; i < Arity; i++)
        if (chain.gates[k].in[i] != kInner) needed |= ancestors[chain.gates[k].in[i]];
    return needed;
  }
};

}  // namespace slicesmith
