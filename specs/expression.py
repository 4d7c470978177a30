"""Expressions over words, which are also the specification of rotations and other word kernels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from ..isa.domain import INTEGERS, Domain, Value, evaluate
from ..isa.meaning import Builder, Literal, Meaning, Typed
from ..isa.syntax import Statement, Tree, parse
from ..support.errors import InputError, quoted

WIDTHS = (8, 16, 32, 64)
MAX_OPERANDS = 16
SAMPLES = 48

_OPERATORS = "^ & | ~ + - << >> <<< >>>"
_SHIFTS = ("<<", ">>", "<<<", ">>>")


@dataclass(frozen=True)
class Expression:
    """One expression, or assignments that run in order.

    The inputs are the names that are read before they are assigned, in order of appearance. The outputs are the
    inputs that are assigned, and the other names whose last value nothing reads.
    """

    text: str
    bits: int
    clean: bool = False
    # The inputs that must survive, beyond those that do by default.
    keep: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if max(len(self.input_names), len(self.output_names)) > MAX_OPERANDS:
            raise InputError(f"the expression has more than the limit of {MAX_OPERANDS} inputs or outputs")
        for name in self.keep:
            if name not in self.input_names or name in self.output_names:
                raise InputError(f"--keep names {quoted(name)}, which is not an input that stays unassigned")

    @cached_property
    def _statements(self) -> list[tuple[str, Tree]]:
        statements = parse(self.text)
        if not statements:
            raise InputError("the expression is empty")
        if len(statements) == 1 and statements[0].place is None:
            names = {tree.text for tree in statements[0].value.walk()}
            return [
                (
                    next(name for n in range(len(names) + 1) if (name := "y" + "_" * n) not in names),
                    statements[0].value,
                )
            ]
        return [(_assigned(statement), statement.value) for statement in statements]

    @cached_property
    def _compiled(self) -> tuple[Meaning, tuple[str, ...]]:
        builder, values = Builder({}), dict[str, Typed]()
        inputs, unread, order = set[str](), set[str](), list[str]()
        for name, tree in self._statements:
            reads = [part.text for part in tree.walk() if part.kind == "name"]
            order += [name, *reads]
            for read in reads:
                if read not in values:
                    inputs.add(read)
                    values[read] = builder.add("var", self.bits, name=read)
            values[name] = self._value(builder, tree, values)
            unread = unread - set(reads) | {name}
        assigned, order = {name for name, _ in self._statements}, list(dict.fromkeys(order))
        for name in sorted(order, key=lambda name: name not in inputs):
            if name in unread or name in assigned & inputs:
                builder.writes[name] = builder.sized(values[name], self.bits)
        return builder.meaning(), tuple(name for name in order if name in inputs)

    def _value(self, builder: Builder, tree: Tree, values: Mapping[str, Typed]) -> Typed:
        if tree.kind in ("name", "number"):
            return builder.value(tree, values)
        if tree.kind not in ("unary", "binary") or tree.text not in _OPERATORS.split():
            raise InputError(f"{quoted(tree.text)} is not supported; the operators are {_OPERATORS}")
        parts = [self._value(builder, part, values) for part in tree.parts]
        if tree.kind == "unary":
            return builder.unary(tree.text, parts[0])
        if tree.text in _SHIFTS and not (isinstance(parts[1], Literal) and 0 <= parts[1].value <= self.bits):
            raise InputError(f"the count of {tree.text} must be a constant from 0 to {self.bits}")
        if isinstance(parts[0], Literal) and isinstance(parts[1], Literal):
            alone = Builder({})
            alone.binary(tree.text, alone.sized(parts[0], self.bits), parts[1])
            return Literal(evaluate(alone.meaning(), INTEGERS, {})[-1])
        return builder.binary(tree.text, builder.sized(parts[0], self.bits), parts[1])

    @property
    def meaning(self) -> Meaning:
        return self._compiled[0]

    @property
    def input_names(self) -> tuple[str, ...]:
        return self._compiled[1]

    @property
    def output_names(self) -> tuple[str, ...]:
        return tuple(self.meaning.writes)

    @property
    def kept(self) -> tuple[int, ...]:
        """The inputs that must survive.

        Where assignments update inputs, the other inputs keep their values, as they would in C.
        """
        updates = not set(self.input_names).isdisjoint(self.output_names)
        names = set(self.input_names) - set(self.output_names) if updates else self.keep
        return tuple(index for index, name in enumerate(self.input_names) if name in names)

    @property
    def homes(self) -> tuple[int | None, ...]:
        """For each output, the input whose registers it takes when it is in place."""
        inputs, outputs = self.input_names, self.output_names
        spare = (i for i, name in enumerate(inputs) if name not in outputs and i not in self.kept)
        return tuple(inputs.index(name) if name in inputs else next(spare, None) for name in outputs)

    def evaluate(self, domain: Domain, inputs: Sequence[Value], bits: int) -> list[Value]:
        values = evaluate(self.meaning, domain, dict(zip(self.input_names, inputs)))
        return [values[node] for node in self.meaning.writes.values()]

    def samples(self, bits: int, random: Random) -> list[list[int]]:
        return edgy_samples(len(self.input_names), bits, random)

    def to_json(self) -> dict[str, Any]:
        text = "; ".join(f"{name} = {_spelt(tree)}" for name, tree in self._statements)
        names = {"inputs": list(self.input_names), "outputs": list(self.output_names)}
        return {
            "kind": "word",
            "expression": text,
            "width": self.bits,
            "clean": self.clean,
            "keep": list(self.keep),
            **names,
        }

    def describe(self) -> str:
        return f"{self.to_json()['expression']} on {self.bits}-bit words"


def edgy_number(bits: int, random: Random) -> int:
    """A number that is mostly random, but often has the long runs that carries need."""
    run = (1 << random.randint(0, bits)) - 1
    return random.choice([run, run ^ (1 << bits) - 1, *(random.getrandbits(bits) for _ in range(4))])


def edgy_samples(inputs: int, bits: int, random: Random) -> list[list[int]]:
    """Samples that each hold one edgy number for each input."""
    return [[edgy_number(bits, random) for _ in range(inputs)] for _ in range(SAMPLES)]


def _assigned(statement: Statement) -> str:
    if statement.place is None or statement.place.kind != "name":
        raise InputError("in a list of statements, each must assign to a name, as in: t = a ^ b; a += t")
    return statement.place.text


def _spelt(tree: Tree, is_inner: bool = False) -> str:
    if tree.kind == "unary":
        return tree.text + _spelt(tree.parts[0], True)
    if tree.kind == "binary":
        text = f" {tree.text} ".join(_spelt(part, True) for part in tree.parts)
        return f"({text})" if is_inner else text
    return hex(tree.number) if tree.kind == "number" and tree.number > 64 else tree.text


def rotation(width: int, left: int, lane: int | None = None, clean: bool = False) -> Expression:
    """A rotation to the left. With `lane`, each field of that many bits rotates by itself."""
    count = left % (lane or width)
    if lane in (None, width) or not count:
        return Expression(f"x <<<= {count}", width, clean)
    low = sum(((1 << count) - 1) << at for at in range(0, width, lane or width))
    return Expression(
        f"x = x << {count} & {low ^ (1 << width) - 1} | x >> {(lane or width) - count} & {low}", width, clean
    )
