"""Reads statements of code as steps, once the labels have addresses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from ...isa.form_loader import load_condition
from ...isa.meaning import Meaning
from ...isa.target import Cost, Target
from ...support.errors import InputError, quoted
from .arithmetic import UndefinedError, calculate
from .dialect import Dialect
from .expansion import Statement, Unit
from .listing import Step
from .spelling import Speller

MAX_SYMBOL_DEPTH = 30

Labels = Mapping[str, tuple[int, bool]]


@cache
def _test(target: Target, text: str) -> Meaning | None:
    return load_condition(text, dict.fromkeys(target.flags, 1))


class StepReader:
    """Reads the statements of one unit."""

    def __init__(self, target: Target, unit: Unit) -> None:
        self.target, self.dialect, self.symbols = target, unit.dialect, unit.symbols
        self.least = target.code_alignment
        self.address = 0
        self._own: Labels = {}
        self._others: Sequence[Labels] = ()
        # The steps that name no label, and the values of the symbols that do.
        self._fixed: dict[tuple[str, str, int], Step] = {}
        self._deferred: dict[str, int] = {}
        self._uses_labels = False

    def use_labels(self, own: Labels, others: Sequence[Labels]) -> None:
        self._own, self._others = own, others
        self._deferred.clear()

    def value(self, text: str) -> int:
        return calculate(text, self.dialect, self._look_up)

    def _look_up(self, name: str, depth: int = 0) -> int:
        dialect = self.dialect
        key = name if dialect.is_gnu else name.lower()
        if key in (dialect.here, "."):
            self._uses_labels = True
            return (self.address + (self.least if dialect.here_is_next else 0)) // dialect.address_unit
        value = self.symbols.get(key)
        if isinstance(value, int):
            return value
        if value is not None:
            if depth == MAX_SYMBOL_DEPTH:
                raise InputError(f"{quoted(name)} is defined through more than {MAX_SYMBOL_DEPTH} other symbols")
            if key not in self._deferred:
                self._deferred[key] = calculate(value, dialect, lambda inner: self._look_up(inner, depth + 1))
            self._uses_labels = True
            return self._deferred[key]
        for labels in (self._own,) if key.startswith(".L") else (self._own, *self._others):
            if key in labels:
                self._uses_labels = True
                address, is_flash = labels[key]
                return address // dialect.address_unit if is_flash else address
        raise UndefinedError(name)

    def step(self, statement: Statement, address: int, size: int = 0) -> Step:
        """The shortest form of at least `size` bytes, or else the shortest."""
        key = statement.word, statement.operands, size
        if known := self._fixed.get(key):
            return replace(known, statement=statement)
        self.address, self._uses_labels = address, False
        try:
            step = self._spelt(statement, size)
        except InputError as error:
            return Step(statement, Cost(0, size or self.least), fault=str(error))
        if self._uses_labels or step.targets:
            return replace(step, is_symbolic=True)
        self._fixed[key] = step
        return step

    def _spelt(self, statement: Statement, size: int) -> Step:
        dialect, mnemonic, operands = self.dialect, statement.word, statement.operands
        speller = Speller(self.target, dialect, self._look_up, self.address)
        if _is_predicate(dialect, mnemonic, operands):
            return Step(statement, Cost(1, self.least), text=f"{mnemonic} {operands.lower()}")
        stem, dot, width = mnemonic.partition(".")
        bare, condition = stem[:-2], stem[-2:]
        if speller.knows(mnemonic) or condition not in dialect.conditions or not speller.knows(bare):
            instruction = speller.read(mnemonic, operands, size)
            return Step(statement, instruction.cost, instruction)
        instruction = speller.read(bare + dot + width, operands)
        name, _, rest = str(instruction).partition(" ")
        # Under a condition, a short encoding leaves the flags alone. So its size says nothing about its meaning.
        size = size or instruction.cost.bytes
        suffix = next((each for each, length in dialect.suffixes.items() if length == size > self.least), "")
        text = f"{name.partition('.')[0]}{condition}{suffix} {rest}"
        test = _test(self.target, dialect.conditions[condition])
        return Step(statement, Cost(instruction.cost.cycles, size), instruction, "", condition, test, text)


def _is_predicate(dialect: Dialect, mnemonic: str, operands: str) -> bool:
    return operands.lower() in dialect.conditions and dialect.predicated_by(mnemonic) > 0


def check_predicates(steps: dict[int, Step], dialect: Dialect) -> None:
    """Makes a fault of each step that does not stand under the condition that it names."""
    # Each test is listed beside its opposite.
    tests = list(dict.fromkeys(dialect.conditions.values()))
    pending: list[str] = []
    for address, step in sorted(steps.items()) if tests else ():
        mnemonic, _, operands = step.text.partition(" ")
        if _is_predicate(dialect, mnemonic, operands):
            first = tests.index(dialect.conditions[operands])
            pending = [tests[first ^ (letter == "e")] for letter in "t" + mnemonic.removeprefix(dialect.predicate)]
            continue
        wanted = pending.pop(0) if pending else None
        named = step.suffix
        if wanted and step.instruction and step.targets and not named:
            named = step.instruction.form.mnemonic.partition(".")[0][-2:]
        if not step.fault and dialect.conditions.get(named) != wanted:
            cause = f"the condition of {quoted(step.statement.word)} is not that of an {dialect.predicate} before it"
            steps[address] = replace(step, fault=cause)
