// The Python face of the native core; search/_native.pyi declares it. Every search releases the GIL.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "anneal/anneal.hpp"
#include "anneal/sketch.hpp"
#include "cells/resubstitution.hpp"
#include "colouring/colouring.hpp"
#include "colouring/scheduling.hpp"
#include "enumerate/enumerate.hpp"
#include "linear/xor_programs.hpp"
#include "masked/masked.hpp"
#include "sbox/scans.hpp"
#include "word/word_beam.hpp"

namespace py = pybind11;
using namespace slicesmith;

// A set of 128 bits is an int in Python.
template <>
struct py::detail::type_caster<Bits<2>> {
  PYBIND11_TYPE_CASTER(Bits<2>, const_name("int"));

  bool load(handle number, bool) {
    if (!isinstance<int_>(number)) return false;
    value.words = {PyLong_AsUnsignedLongLongMask(number.ptr()),
                   PyLong_AsUnsignedLongLongMask((number >> int_(64)).ptr())};
    return true;
  }
};

namespace {

using Unlocked = py::call_guard<py::gil_scoped_release>;

// Lets Python build a plain struct from its fields in order.
template <class Struct, class... Fields>
py::class_<Struct> record(py::module_& module, const char* name) {
  return py::class_<Struct>(module, name).def(py::init([](Fields... fields) { return Struct{fields...}; }));
}

void bind_control(py::module_& module) {
  py::class_<Control>(module, "Control")
      .def(py::init<>())
      .def("stop", [](Control& control) { control.stop = true; })
      .def_property_readonly("steps", [](const Control& control) { return control.steps.load(); })
      .def_property_readonly("best", [](const Control& control) { return control.best.load(); });
}

void bind_sbox(py::module_& module) {
  using Numbers = std::vector<int>;
  module.attr("IMPOSSIBLE") = kImpossible;
  module.attr("MAX_NODES") = kMaxNodes;
  module.attr("MAX_SHORT_INPUTS") = kMaxShortInputs;
  module.attr("SKETCH_TABLES") = kSketchTables;
  module.attr("USES_AVX2") = uses_avx2();
  module.def("pack_cost", [](Cost first, Cost second, Cost registers) {
    return first << kPrimaryShift | second << kSecondaryShift | registers;
  });
  record<Gate, int, int, std::array<Cost, kMaxArity>, Cost>(module, "Gate");
  record<AccumulatorForm, int, int, bool, int, Cost>(module, "AccumulatorForm");
  record<Spills, Cost, Cost, int, bool>(module, "Spills");
  record<SboxProblem, int, Numbers, Numbers, int, std::vector<Gate>, bool, Cost, Numbers, bool, Spills,
         std::vector<AccumulatorForm>, Cost>(module, "SboxProblem");
  record<Node, uint16_t, std::array<uint16_t, kMaxArity>>(module, "Node")
      .def_readonly("gate", &Node::gate)
      .def_readonly("operands", &Node::in);
  record<Circuit, std::vector<Node>, Numbers>(module, "Circuit")
      .def_readonly("nodes", &Circuit::nodes)
      .def_readonly("outputs", &Circuit::outputs);
  py::class_<Step>(module, "Step")
      .def_readonly("gate", &Step::gate)
      .def_readonly("to", &Step::to)
      .def_readonly("sources", &Step::from);
  py::class_<Solution>(module, "Solution")
      .def_readonly("cost", &Solution::cost)
      .def_readonly("steps", &Solution::steps)
      .def_readonly("outputs", &Solution::outputs)
      .def_readonly("complemented_inputs", &Solution::complemented_inputs)
      .def_readonly("complemented_outputs", &Solution::complemented_outputs);
  record<Climate, double, double, double>(module, "Climate");
  module.def("anneal", &anneal, Unlocked());
  module.def("wander", &wander, Unlocked());
  module.def("anneal_masked", &anneal_masked, Unlocked());
  module.def("sketch", &sketch, Unlocked());
}

void bind_enumeration(py::module_& module) {
  module.attr("SHARDS") = kShards;
  module.attr("MAX_REGISTERS") = kMaxRegisters;
  py::enum_<Verdict>(module, "Verdict")
      .value("OPEN", Verdict::kOpen)
      .value("REFUTED", Verdict::kRefuted)
      .value("FOUND", Verdict::kFound);
  record<Freedom, bool, bool>(module, "Freedom");
  py::class_<Enumeration>(module, "Enumeration")
      .def(py::init(&Enumeration::make))
      .def("grow", &Enumeration::grow, Unlocked())
      .def("search", &Enumeration::search, Unlocked())
      .def("program", &Enumeration::program, Unlocked());
}

void bind_words(py::module_& module) {
  using Uses = std::vector<SlotUse>;
  module.attr("MAX_SLOTS") = kMaxSlots;
  module.attr("MAX_GOALS") = kMaxGoals;
  module.attr("MAX_GOAL_BITS") = kMaxGoalBits;
  module.attr("MAX_WRITES") = kMaxWrites;
  record<SlotUse, int, int, int>(module, "SlotUse");
  record<WordOperation, int, int, decltype(WordOperation::operands), Uses, Uses, decltype(WordOperation::gates),
         std::vector<int>>(module, "WordOperation");
  record<WordGoal, Word, uint64_t, int>(module, "WordGoal");
  record<WordProblem, std::vector<WordOperation>, std::vector<Word>, uint32_t, std::vector<WordGoal>>(module,
                                                                                                      "WordProblem");
  py::class_<WordStep>(module, "WordStep")
      .def_readonly("operation", &WordStep::operation)
      .def_readonly("choices", &WordStep::choices);
  py::class_<WordProgram>(module, "WordProgram")
      .def_readonly("price", &WordProgram::price)
      .def_readonly("tie_break", &WordProgram::tie_break)
      .def_readonly("steps", &WordProgram::steps)
      .def_readonly("outputs", &WordProgram::outputs);
  module.def("search_words", &search_words, Unlocked());
}

void bind_linear(py::module_& module) {
  record<XorProgram, decltype(XorProgram::additions), std::vector<int>>(module, "XorProgram")
      .def_readonly("additions", &XorProgram::additions)
      .def_readonly("outputs", &XorProgram::outputs);
  module.def("factor_matrix", &factor_matrix, Unlocked());
  module.def("shorten_xors", &shorten_xors, Unlocked());
}

void bind_cells(py::module_& module) {
  record<Cell, int, int, int>(module, "Cell");
  record<CellGate, int, decltype(CellGate::operands)>(module, "CellGate")
      .def_readonly("cell", &CellGate::cell)
      .def_readonly("operands", &CellGate::operands);
  record<CellNetlist, std::vector<CellGate>, std::vector<int>>(module, "CellNetlist")
      .def_readonly("gates", &CellNetlist::gates)
      .def_readonly("outputs", &CellNetlist::outputs);
  record<CellProblem, std::vector<Cell>, decltype(CellProblem::inputs), int>(module, "CellProblem");
  record<CellRun, CellNetlist, int64_t, int64_t, double, double>(module, "CellRun");
  module.def("anneal_cells", &anneal_cells, Unlocked());
}

void bind_colouring(py::module_& module) {
  using Problem = ColouringProblem;
  record<Problem, uint64_t, decltype(Problem::lives), decltype(Problem::ways), decltype(Problem::terms),
         decltype(Problem::copy_cost), int64_t, decltype(Problem::register_prices)>(module, "ColouringProblem");
  module.def("colour", &colour, Unlocked());
  record<SchedulingProblem, std::vector<Bundle>, int, int, int, int, int>(module, "SchedulingProblem");
  module.def("schedule", &schedule, Unlocked());
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  bind_control(module);
  bind_sbox(module);
  bind_enumeration(module);
  bind_words(module);
  bind_linear(module);
  bind_cells(module);
  bind_colouring(module);
}
