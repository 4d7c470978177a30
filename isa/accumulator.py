"""An accumulator machine as a register machine, for compiling whole ciphers.

Each instruction of that view is a load into the accumulator, an operation and a store. compiler/ expands them again,
and drops the loads and stores that neighbours make needless.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from ..support.errors import InputError
from .meaning import Meaning
from .operands import Operand, OperandKind, RegisterClass, Registers
from .program import Instruction
from .schema import Tools
from .target import Form, Target
from .target_files import REGISTER_VIEW

# The operands that stand in for the accumulator, before the operation and after it.
SOURCE, RESULT = "acc_in", "acc_out"


@dataclass(frozen=True)
class Move:
    """A copy between the accumulator and the register that `operand` names."""

    form: Form
    operand: str

    @property
    def kind(self) -> RegisterClass:
        return self.form.register_operands[self.operand]


@dataclass(frozen=True)
class Accumulator:
    name: str
    load: Move
    store: Move

    def names_in(self, form: Form) -> set[str]:
        """The form's names for the accumulator: its own, or that of an operand which can be no other register."""
        return _names_of(self.name, form)

    def instruction(self, form: Form, operands: Mapping[str, Operand]) -> Instruction:
        """The form with the accumulator filled in, and those of the `operands` that it takes."""
        own = dict.fromkeys(self.names_in(form), (self.name,))
        return Instruction(form, {name: {**operands, **own}[name] for name in form.operands})

    def loading(self, register: Registers) -> Instruction:
        return self.instruction(self.load.form, {self.load.operand: register})

    def storing(self, register: Registers) -> Instruction:
        return self.instruction(self.store.form, {self.store.operand: register})


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Compound(Form):
    """A form of the view. It loads SOURCE if it has that operand, runs `operation`, and stores RESULT likewise."""

    operation: Form


def _names_of(register: str, form: Form) -> set[str]:
    implied = {register} & {*form.reads, *form.meaning.writes} - form.operands.keys()
    return implied | {name for name, kind in form.register_operands.items() if list(kind.spellings) == [(register,)]}


def commutative_operator(target: Target, form: Form) -> str | None:
    """and, or, xor or add, if the form's one result is that of two registers, or of a register and an immediate."""
    results, nodes = target.results_of(form), form.meaning.nodes
    if len(results) != 1:
        return None
    (root,) = results.values()
    is_plain = all(nodes[arg].op == "var" for arg in root.args) and root.width == target.word_bits
    return root.op if root.op in ("and", "or", "xor", "add") and is_plain else None


def _move(target: Target, register: str, is_load: bool) -> Move | None:
    """The load or store of `register` that takes the most other registers."""
    moves = []
    for form in target.computations:
        own, results = _names_of(register, form), target.results_of(form)
        if own and len(results) == 1:
            ((result, node),) = results.items()
            inner, outer = (result, node.name) if is_load else (node.name, result)
            if node.op == "var" and inner in own and outer not in own and outer in form.register_operands:
                moves.append(Move(form, outer))
    return max(moves, key=lambda move: len(move.kind.members), default=None)


@cache
def accumulator_of(target: Target) -> Accumulator | None:
    """The register that every XOR of two registers needs, with its moves; None if there is no such register."""
    xors = [form for form in target.computations if commutative_operator(target, form) == "xor" and not form.immediates]
    for name in target.general if xors else ():
        if all(_names_of(name, form) for form in xors):
            load, store = _move(target, name, is_load=True), _move(target, name, is_load=False)
            return Accumulator(name, load, store) if load and store else None
    return None


def _through_registers(meaning: Meaning, names: set[str]) -> Meaning:
    nodes = (node._replace(name=SOURCE) if node.op == "var" and node.name in names else node for node in meaning.nodes)
    return Meaning(tuple(nodes), {RESULT if name in names else name: node for name, node in meaning.writes.items()})


def _compound(accumulator: Accumulator, form: Form, number: int) -> Compound:
    names, cost = accumulator.names_in(form), form.cost
    operands: dict[str, OperandKind] = {}
    if names & form.meaning.writes.keys():
        operands[RESULT], cost = accumulator.store.kind, cost.plus(accumulator.store.form.cost)
    if names & form.reads:
        operands[SOURCE], cost = accumulator.load.kind, cost.plus(accumulator.load.form.cost)
    operands |= {name: kind for name, kind in form.operands.items() if name not in names}
    meaning = _through_registers(form.meaning, names)
    syntax = f"{form.mnemonic}.{number} " + ", ".join(f"<{name}:{kind.name}>" for name, kind in operands.items())
    return Compound(syntax, operands, cost, 0, 0, (), form.condition, (), lambda _: meaning, operation=form)


def _compounds(target: Target, accumulator: Accumulator) -> Iterator[Compound]:
    counts: dict[str, int] = {}
    for form in target.computations:
        is_plain = not (form.shortens or form.distinct)
        # A copy is the store with a load before it, so the load needs no compound of its own.
        is_wanted = len(target.results_of(form)) <= 1 and form is not accumulator.load.form
        if accumulator.names_in(form) and is_plain and is_wanted:
            counts[form.mnemonic] = counts.get(form.mnemonic, 0) + 1
            yield _compound(accumulator, form, counts[form.mnemonic])


@cache
def register_view(target: Target) -> Target:
    """The accumulator counts as a flag there, which idioms may change. No tool knows the view's instructions."""
    if (accumulator := accumulator_of(target)) is None:
        raise InputError(f"{target.name} has no accumulator, so it has no view without one")
    kept = (replace(form, is_searched=False) if accumulator.names_in(form) else form for form in target.forms)
    return replace(
        target,
        name=f"{target.name}-registers",
        files=(*target.files, replace(target.files[-1], variant=REGISTER_VIEW, name=target.name)),
        general=tuple(name for name in target.general if name != accumulator.name),
        allocatable=tuple(name for name in target.allocatable if name != accumulator.name),
        flags=(*target.flags, accumulator.name),
        forms=(*_compounds(target, accumulator), *kept),
        tools=Tools(flash_bytes=target.tools.flash_bytes, ram_bytes=target.tools.ram_bytes),
        relatives=tuple(f"{name}-registers" for name in target.relatives),
    )
