"""Finds a target's bitwise gates by evaluating the meanings of its instructions."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from ...isa.cells import lane_table
from ...isa.domain import INTEGERS, evaluate
from ...isa.meaning import Node
from ...isa.operands import Immediate, RegisterClass
from ...isa.program import Instruction
from ...isa.target import Form, Target
from ...sboxes.truth_tables import apply_table, monomials

MAX_ARITY = 3
# Truth tables: bit a + 2b + 4c is the result for operands a, b and c.
OPERAND_TABLES = (0xAA, 0xCC, 0xF0)
ZERO, ONE, COPY, NOT, AND, OR, XOR = 0x00, 0xFF, 0xAA, 0x55, 0x88, 0xEE, 0x66


@dataclass(frozen=True, eq=False)
class GateForm:
    """One way to compute a gate with one instruction."""

    table: int
    arity: int
    form: Form
    # The operand of the gate that each register operand reads; None for one that is only written.
    # A register that the instruction implies, such as an accumulator, stands here under its own name.
    wiring: Mapping[str, int | None]
    destination: str
    immediates: Mapping[str, int]

    @property
    def overwrites(self) -> int | None:
        return self.wiring[self.destination]

    def _places(self, to: str, sources: Sequence[str]) -> dict[str, str]:
        return {name: to if index is None else sources[index] for name, index in self.wiring.items()}

    def instruction(self, to: str, sources: Sequence[str]) -> Instruction:
        registers = {name: (place,) for name, place in self._places(to, sources).items() if name in self.form.operands}
        return Instruction(self.form, {**registers, **self.immediates})

    def fits(self, instruction: Instruction) -> bool:
        """Whether the instruction has these immediates, and one register wherever the wiring has one operand."""
        wired = {(index, instruction.registers_of(n)) for n, index in self.wiring.items() if n in self.form.reads}
        return len(wired) <= max(self.arity, 1) and self.immediates.items() <= instruction.operands.items()

    def accepts(self, name: str, register: str) -> bool:
        return self.form.operands[name].accepts((register,)) if name in self.form.operands else register == name

    def takes(self, register: str) -> bool:
        return all(self.accepts(name, register) for name in self.wiring)

    def runs_on(self, to: str, sources: Sequence[str]) -> bool:
        places = self._places(to, sources)
        return places[self.destination] == to and all(self.accepts(*pair) for pair in places.items())


@cache
def is_affine(table: int) -> bool:
    return all(term.bit_count() <= 1 for term in monomials(table, MAX_ARITY))


def is_complete(tables: Iterable[int]) -> bool:
    """Whether these gates can express every function. By Post's theorem, each of five traits must be lacking in one."""
    rows = range(1 << MAX_ARITY)

    def traits(table: int) -> tuple[bool, ...]:
        is_monotone = all(table >> a & 1 <= table >> b & 1 for a in rows for b in rows if a & b == a)
        is_self_dual = all((table >> row ^ table >> rows[-1] - row) & 1 for row in rows)
        return not table & 1, bool(table >> rows[-1]), is_affine(table), is_monotone, is_self_dual

    return not any(map(all, zip(traits(COPY), *map(traits, set(tables)))))


@cache
def gate_forms(target: Target) -> tuple[GateForm, ...]:
    return tuple(gate for form in target.computations for gate in _gates_of(target, form))


def table_of(target: Target, instruction: Instruction) -> int:
    """The gate that an instruction of an S-box's kernel computes. A wide copy counts as a copy."""
    gates = [gate for gate in gate_forms(target) if gate.form is instruction.form]
    fitting = [gate for gate in gates if gate.fits(instruction)]
    return min(fitting, key=lambda gate: gate.arity).table if fitting else COPY


def is_variable(node: Node, name: str) -> bool:
    return node.op == "var" and node.name == name


@cache
def wide_copy_form(target: Target) -> tuple[Form, str, str] | None:
    """The cheapest instruction that copies two registers at once, with its destination and source."""
    found = []
    for form in target.computations:
        if [kind.span if isinstance(kind, RegisterClass) else 0 for kind in form.operands.values()] == [2, 2]:
            for to, source in itertools.permutations(form.operands):
                written = form.meaning.writes.get(to)
                if written is not None and is_variable(form.meaning.nodes[written], source):
                    found.append((form, to, source))
    return min(found, key=lambda each: each[0].cost, default=None)


def _gates_of(target: Target, form: Form) -> Iterator[GateForm]:
    registers = [name for name, kind in form.register_operands.items() if kind.span == 1]
    immediates, written = form.immediates, list(target.results_of(form))
    if len(registers) + len(immediates) < len(form.operands) or len(written) != 1 or form.distinct:
        return
    read = sorted(form.meaning.sources(form.meaning.writes[written[0]]) - set(immediates))
    if {*read, *written} - set(target.general) != set(registers) - set(target.general) or len(read) > MAX_ARITY:
        return
    for values in itertools.product(*(_lane_values(kind, len(read)) for kind in immediates.values())):
        fixed = dict(zip(immediates, values))
        if not form.allows_immediates(fixed):
            continue
        # Some forms, such as a subtraction, are gates only when they read one register twice.
        whole = _table(target, form, written[0], dict.fromkeys(written) | {n: i for i, n in enumerate(read)}, fixed)
        for arity in range(len(read) + 1):
            for operands in itertools.product(range(arity), repeat=len(read)):
                if len(set(operands)) == arity:
                    wiring = dict.fromkeys(written) | dict(zip(read, operands))
                    table = (
                        _table(target, form, written[0], wiring, fixed)
                        if whole is None
                        else apply_table(whole, [OPERAND_TABLES[i] for i in operands], ONE)
                    )
                    if table is not None and (gate := _simplified(table, arity, form, wiring, written[0], fixed)):
                        yield gate


def _lane_values(kind: Immediate, sources: int) -> list[int]:
    """The values of an immediate that treat all lanes alike: all zeros, all ones, or the gate's truth table."""
    is_table = sources > 1 and kind.bits == 1 << sources
    return [v for v in (range(1 << kind.bits) if is_table else (0, (1 << kind.bits) - 1)) if kind.accepts(v)]


def _table(
    target: Target, form: Form, destination: str, wiring: Mapping[str, int | None], fixed: Mapping[str, int]
) -> int | None:
    """The gate that the form computes on every lane, if it seems to be one. Z3 checks each kernel later."""

    def run(words: Sequence[int]) -> int:
        variables = {name: words[index] for name, index in wiring.items() if index is not None}
        others = dict.fromkeys([*target.flags, *target.widths, *wiring], 0)
        values = evaluate(form.meaning, INTEGERS, {**others, **variables, **fixed})
        return int(values[form.meaning.writes[destination]])

    return lane_table(target, run, MAX_ARITY)


def _simplified(
    table: int,
    arity: int,
    form: Form,
    wiring: Mapping[str, int | None],
    destination: str,
    fixed: Mapping[str, int],
) -> GateForm | None:
    """The gate, unless it ignores an operand, does nothing, or is another one with its operands reordered."""
    if table in (ZERO, ONE) and arity <= 1:
        return GateForm(table, 0, form, dict.fromkeys(wiring), destination, fixed)
    operands = OPERAND_TABLES[:arity]
    for index in range(arity):
        if apply_table(table, [0 if i == index else word for i, word in enumerate(operands)], ONE) == table:
            return None
    if table == COPY and wiring[destination] is not None:
        return None
    if table > min(apply_table(table, order, ONE) for order in itertools.permutations(operands)):
        return None
    return GateForm(table, arity, form, wiring, destination, fixed)
