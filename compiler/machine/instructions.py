"""Finds every single instruction that computes a small function, by trying the target's meanings on numbers."""

import itertools
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, cached_property
from random import Random

from ...isa.domain import INTEGERS, evaluate
from ...isa.operands import Operand, RegisterClass
from ...isa.parser import cheapest_idiom, lacking
from ...isa.program import Instruction, cost_of
from ...isa.target import Cost, Form, Target
from ...specs.expression import edgy_number
from ...support.errors import InputError
from ..words import parsed, shifted_number
from .shapes import DONE, LABEL, Shape, Way, idiom_shape, slots

# Numbers on which an instruction must agree with the wanted function. The simulator checks the finished cipher.
TRIALS = 24

# An instruction is tried only if its meaning uses no other operations than the function's, their kin, and wiring.
_KIN = {"rol": {"ror"}, "ror": {"rol"}, "add": {"sub"}, "sub": {"add"}, "shl": {"or"}}
_WIRING = {"var", "const", "not", "slice", "zext", "cat"}


@dataclass(frozen=True)
class Simple:
    """A form that writes one register operand, from register operands and at most two immediates."""

    form: Form
    destination: str
    reads: tuple[str, ...]
    immediates: tuple[str, ...]
    needed: frozenset[int]
    operations: frozenset[str]

    def value(self, variables: Mapping[str, int]) -> int:
        meaning = self.form.meaning
        return int(evaluate(meaning, INTEGERS, variables, None, self.needed)[meaning.writes[self.destination]])


def single_registers(form: Form) -> list[str]:
    """The names of the form's operands that are one register each."""
    return [name for name, kind in form.operands.items() if isinstance(kind, RegisterClass) and kind.span == 1]


def _simple(target: Target, form: Form) -> Simple | None:
    meaning = form.meaning
    registers = set(single_registers(form))
    immediates = list(form.immediates)
    written = list(target.results_of(form))
    if len(written) != 1 or len(immediates) > 2 or len(registers) + len(immediates) < len(form.operands):
        return None
    reads = sorted(meaning.sources(meaning.writes[written[0]]) - set(immediates))
    if {*reads, *written} != registers or form.distinct:
        return None
    needed = meaning.needed([meaning.writes[written[0]]])
    operations = frozenset(meaning.nodes[at].op for at in needed)
    return Simple(form, written[0], tuple(reads), tuple(immediates), frozenset(needed), operations)


class Selector:
    def __init__(self, target: Target) -> None:
        self.target = target
        self._simple = {form: simple for form in target.computations if (simple := _simple(target, form))}
        random, bits = Random(0), target.word_bits
        self._trials = [[random.getrandbits(bits) for _ in range(3)] for _ in range(TRIALS // 2)]
        self._trials += [[edgy_number(bits, random) for _ in range(3)] for _ in range(TRIALS // 2)]
        # Equal shapes are one object, so that a pass can ask whether an operation is the XOR.
        self._shapes: dict[str, Shape] = {}
        self.single, self.constant, self.alike = cache(self._single), cache(self._constant), cache(self._alike)
        self.idiom, self.copy, self.rearrangement = cache(self._idiom), cache(self._copy), cache(self._rearrangement)
        self._on_field = cache(self._field_shape)

    def _idiom(self, name: str, makes: str = "", changes: str = "", reads: str = "", **given: Operand) -> Shape | None:
        return idiom_shape(self.target, name, makes.split(), changes.split(), reads.split(), **given)

    def _copy(self, to: str, source: str) -> list[Instruction]:
        return cheapest_idiom(self.target, "copy", to=(to,), source=(source,))

    @cached_property
    def copy_cost(self) -> Cost:
        return cost_of(self.copy(*self.target.allocatable[:2]))

    def is_copy(self, shape: Shape) -> bool:
        """Whether one of its ways is the target's copy."""
        return any(way.code[0].form is self.copy(*self.target.allocatable[:2])[0].form for way in shape.ways)

    def commutes(self, form: Form) -> bool:
        """Whether it has two register operands, and gives the same results and flags if their values change places."""
        names = single_registers(form)
        if len(names) != 2 or len(form.operands) != 2 or form.distinct:
            return False

        def results(a: int, b: int, flags: int) -> list[int]:
            variables = dict.fromkeys(self.target.flags, flags & 1) | dict(zip(names, (a, b)))
            values = evaluate(form.meaning, INTEGERS, variables)
            return [values[node] for node in form.meaning.writes.values()]

        return all(results(a, b, flags) == results(b, a, flags) for a, b, flags in self._trials)

    def _function(self, text: str) -> Callable[[Sequence[int]], int]:
        """An expression on numbers. It takes its names in the order of the alphabet, and ignores further words."""
        spec = parsed(text, self.target.word_bits)
        order = [sorted(spec.input_names).index(name) for name in spec.input_names]
        return lambda words: int(spec.evaluate(INTEGERS, [words[at] for at in order], spec.bits)[0])

    def _rearrangement(self, text: str) -> Shape | None:
        """The instructions for a function of one word that only moves bits."""
        return self._matching(self._function(text), 1, ["rol"], [])

    def _field_shape(self, text: str, lowest: int, width: int) -> Shape | None:
        """The instructions for an expression that take the place and the width of a bit field as immediates."""
        simples = [simple for simple in self._simple.values() if len(simple.immediates) == 2]
        if not simples:
            return None
        wanted, arity = [*map(self._function(text), self._trials)], len(parsed(text, self.target.word_bits).input_names)
        fitting = (simple for simple in simples if len(simple.reads) == arity)
        return self._shape([way for simple in fitting for way in self._ways(simple, [lowest, width], wanted)])

    def extraction(self, lowest: int, width: int) -> Shape | None:
        """The instructions that give a field of their source, as its low bits."""
        return self._on_field(f"a >> {lowest} & {(1 << width) - 1}", lowest, width)

    def insertion(self, lowest: int, width: int) -> Shape | None:
        """The instructions that replace a field of their first source by the low bits of their second."""
        mask = (1 << width) - 1 << lowest
        return self._on_field(f"a & {mask ^ self.target.word_mask} | b << {lowest} & {mask}", lowest, width)

    @cached_property
    def unary(self) -> list[Shape]:
        """The instructions that take one register and no number, the cheapest first."""
        forms = (form for form, simple in self._simple.items() if len(simple.reads) == 1 and not simple.immediates)
        shapes = dict.fromkeys(found[0] for form in forms if (found := self.alike(form, ())))
        return sorted(shapes, key=lambda shape: shape.cost)

    @cached_property
    def rotation_by_register(self) -> Shape | None:
        """The instructions that rotate their first source to the right by their second."""
        bits = self.target.word_bits
        return self._matching(lambda words: shifted_number(words[0], "<<<", -words[1] % bits, bits), 2, ["ror"], [])

    @cached_property
    def signed_halving(self) -> Shape | None:
        """The instructions that shift right by one, and keep the top bit."""
        top = 1 << self.target.word_bits - 1
        return self._matching(lambda words: words[0] >> 1 | words[0] & top, 1, ["msb", "sar"], [1])

    @cached_property
    def has_multiplier(self) -> bool:
        return any(node.op == "mul" for form in self.target.computations for node in form.meaning.nodes)

    def takes_constant_time(self, form: Form) -> bool:
        return not any(fnmatchcase(form.mnemonic, pattern) for pattern in self.target.device.variable_time)

    @cached_property
    def product(self) -> Shape | None:
        """The instructions that give the low half of the product of two registers, in constant time."""
        shape = self._matching(lambda words: words[0] * words[1] & self.target.word_mask, 2, ["mul"], [])
        return self._shape([way for way in shape.ways if self.takes_constant_time(way.code[0].form)]) if shape else None

    @cached_property
    def pointer_loop(self) -> Shape | None:
        """The end of a loop that compares a pointer's lowest register with its last value."""
        return self.idiom("loop_until", reads="position end", label=LABEL, done=DONE)

    @cached_property
    def has_shifter(self) -> bool:
        """Whether one instruction shifts by any count."""
        return bool(self.single("a << 5") and self.single("a >> 5"))

    @cached_property
    def counted_loop(self) -> Shape:
        shapes = [self.idiom(name, reads="counter", label=LABEL, done=DONE) for name in ("loop", "long_loop")]
        if not any(shapes):
            raise lacking(self.target, "loop")
        return Shape(0, tuple(way for shape in shapes if shape for way in shape.ways))

    @cached_property
    def endless_loop(self) -> Shape:
        if shape := self.idiom("jump", label=LABEL):
            return shape
        raise lacking(self.target, "jump")

    @cached_property
    def open_loop(self) -> Shape:
        """The end of a loop whose count is as wide as an address. It branches back, or its last pass skips a jump."""
        if not (tests := self.idiom("if_last", reads="count", label=DONE, done=LABEL)):
            raise lacking(self.target, "if_last")
        ways = []
        for test in tests.ways:
            if all(LABEL not in line.operands.values() for line in test.code):
                ways += [Way(test.code + jump.code) for jump in self.endless_loop.ways]
            elif DONE in test.code[-1].operands.values():
                # A long way branches back already, and would end in a jump to the very next instruction.
                ways.append(Way(test.code[:-1]))
        return Shape(0, tuple(sorted(ways, key=lambda way: way.cost)))

    def _single(self, text: str) -> Shape | None:
        """The instructions for an expression. Their sources are its names in the order of the alphabet."""
        spec = parsed(text, self.target.word_bits)
        return self._matching(
            self._function(text),
            len(spec.input_names),
            {node.op for node in spec.meaning.nodes},
            [node.number for node in spec.meaning.nodes if node.op == "const"],
        )

    def _alike(self, form: Form, immediates: tuple[tuple[str, int], ...]) -> tuple[Shape, Simple] | None:
        """All instructions that do what this one does to registers. The sources are its `reads`."""
        if not (simple := self._simple.get(form)) or len(simple.immediates) > 1:
            return None
        shape = self._matching(
            lambda words: simple.value(dict(zip(simple.reads, words)) | dict(immediates)),
            len(simple.reads),
            simple.operations,
            [number for _, number in immediates],
        )
        return (shape, simple) if shape else None

    def _constant(self, number: int) -> Shape:
        if shape := self._matching(lambda words: number, 0, (), [number]):
            return shape
        zeros, mask = (number & -number).bit_length() - 1, self.target.word_mask
        # When a last step is worth trying, the constant that it starts from, and what it does.
        steps = [
            (number > 0xFFFF, number & 0xFFFF, f"a & 0xffff | {number & ~0xFFFF}"),
            (number ^ mask < 0x100, number ^ mask, "~a"),
            (zeros > 0, number >> max(zeros, 0), f"a << {zeros}"),
            (number & 0xFF != 0, number & ~0xFF, f"a + {number & 0xFF}"),
        ]
        for applies, start, text in steps:
            if applies and (step := self.single(text)):
                last = step.ways[-1].code[0].renamed({slots(1)[0]: slots(0)[0]})
                return Shape(1, tuple(Way((*way.code, last)) for way in self.constant(start).ways))
        raise InputError(f"{self.target.name} has no way to load the constant {number:#x}")

    def _matching(
        self, function: Callable[[Sequence[int]], int], arity: int, operations: Collection[str], numbers: Sequence[int]
    ) -> Shape | None:
        allowed = _WIRING.union(operations, *(_KIN.get(name, ()) for name in operations))
        bits, mask = self.target.word_bits, self.target.word_mask
        guesses = sorted({guess & mask for n in numbers for guess in (n, ~n, -n, bits - n, n >> 16)} | {mask})
        wanted = [function(words) for words in self._trials]
        ways = [
            way
            for simple in self._simple.values()
            if simple.operations <= allowed and len(simple.reads) == arity and len(simple.immediates) < 2
            for way in self._ways(simple, guesses, wanted)
        ]
        return self._shape(ways)

    def _shape(self, ways: Sequence[Way]) -> Shape | None:
        key = repr([(str(way.code[0]), way.ties) for way in ways])
        return self._shapes.setdefault(key, Shape(1, tuple(ways))) if ways else None

    def _ways(self, simple: Simple, guesses: Sequence[int], wanted: Sequence[int]) -> Iterator[Way]:
        form = simple.form
        choices = ([guess for guess in guesses if form.operands[name].accepts(guess)] for name in simple.immediates)
        settings = (dict(zip(simple.immediates, numbers)) for numbers in itertools.product(*choices))
        for fixed in filter(form.allows_immediates, settings):
            for order in itertools.permutations(range(len(simple.reads))):
                wiring = dict(zip(simple.reads, order))
                trials = ({key: words[at] for key, at in wiring.items()} | fixed for words in self._trials)
                if all(simple.value(variables) == result for variables, result in zip(trials, wanted)):
                    registers = {key: slots(1 + at) for key, at in wiring.items()} | {simple.destination: slots(0)}
                    ties = ((0, 1 + wiring[simple.destination]),) if simple.destination in wiring else ()
                    yield Way((Instruction(form, {**registers, **fixed}),), ties)
                    if not ties:
                        break


@cache
def selector(target: Target) -> Selector:
    return Selector(target)
