"""The control of a core: where it is within a round, which round that is, and what differs from round to round."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ...specs.gf2 import Span, set_bits, substituted, transpose
from ..permutations.constants import placed
from .logic import expression
from .verilog import ONE, ZERO, Module, Nets, bus, choice_of, joined, literal, width_for

Option = TypeVar("Option", bound=Hashable)
# The signals may serve as the round counter if they have at most so many bits more than a binary one.
SPARE_BITS = 2


@dataclass(frozen=True)
class Positions:
    """The cycles of a round, column after column. The vector `position` is the column above the row."""

    rows: int
    columns: int

    @property
    def period(self) -> int:
        return self.rows * self.columns

    @property
    def nets(self) -> Nets:
        return bus("position", width_for(self.rows) + width_for(self.columns))

    def among(self, positions: Collection[int], ignored: Collection[int] = ()) -> str:
        """An expression that holds in these cycles."""
        codes = [at // self.rows << width_for(self.rows) | at % self.rows for at in range(self.period)]
        others = [code for at, code in enumerate(codes) if at not in positions and at not in ignored]
        return expression(self.nets, [codes[at] for at in positions], others)

    def in_rows(self, rows: Collection[int]) -> str:
        return self.among([at for at in range(self.period) if at % self.rows in rows])

    def declare(self, module: Module) -> None:
        module.declare("position", len(self.nets), "reg")
        module.declare("round_ends")
        if self.rows > 1:
            module.declare("column_ends")

    def count(self, module: Module, reset: str) -> None:
        """Drives what `declare` has declared."""
        row, column = self.nets[: width_for(self.rows)], self.nets[width_for(self.rows) :]
        module.assign(["round_ends"], self.among([self.period - 1]))
        carry = ONE
        if row:
            carry = "column_ends"
            module.assign([carry], self.in_rows([self.rows - 1]))
            module.clocked(row, f"{reset} | {carry} ? {literal(0, len(row))} : {joined(row)} + {ONE}")
        if column:
            restart = reset if self.columns == 1 << len(column) else f"{reset} | round_ends"
            module.clocked(column, f"{restart} ? {literal(0, len(column))} : {joined(column)} + {carry}")


class Signals:
    """The bits that depend on the step alone. A value of None says that any will do in that step."""

    def __init__(self) -> None:
        self.sequences: list[tuple[int | None, ...]] = []

    def _bit(self, sequence: tuple[int | None, ...]) -> str:
        if len(set(sequence) - {None}) < 2:
            return ONE if 1 in sequence else ZERO
        if sequence not in self.sequences:
            self.sequences.append(sequence)
        return f"signals[{self.sequences.index(sequence)}]"

    def of(self, values: Sequence[int | None], width: int) -> Nets:
        """The nets of a number that has one value in each step."""
        return [self._bit(tuple(None if each is None else each >> at & 1 for each in values)) for at in range(width)]

    def chosen(
        self, module: Module, name: str, options: Sequence[Option | None], nets_of: Callable[[Option], Nets]
    ) -> Nets:
        """In each step, the nets of that step's option."""
        nets = {option: nets_of(option) for option in dict.fromkeys(options) if option is not None}
        *others, last = nets
        if not others:
            return nets[last]
        cases = [
            (self._bit(tuple(None if each is None else int(each == option) for each in options)), joined(nets[option]))
            for option in others
        ]
        return module.wire(name, len(nets[last]), choice_of(cases, joined(nets[last])))


class _Word(NamedTuple):
    """The signals in one step, and the mask of those that matter."""

    value: int
    cared: int


@dataclass(frozen=True)
class Counter:
    """Tells the steps apart. Where the signals run as an LFSR, that is the counter, and there is no table."""

    signals: Signals
    # The number of steps of each variant.
    lengths: Sequence[int]

    @cached_property
    def _words(self) -> list[list[_Word]]:
        steps = ([sequence[step] for sequence in self.signals.sequences] for step in range(sum(self.lengths)))
        words = (
            _Word(
                sum((bit or 0) << at for at, bit in enumerate(bits)),
                sum(1 << at for at, bit in enumerate(bits) if bit is not None),
            )
            for bits in steps
        )
        return [[next(words) for _ in range(length)] for length in self.lengths]

    @cached_property
    def _feedback(self) -> tuple[int, ...] | None:
        """The affine map from each step's signals to the next's, as the images of 1 and then of each signal."""
        size = len(self.signals.sequences)
        if not 0 < size <= width_for(sum(self.lengths)) + SPARE_BITS:
            return None
        span, every = Span(), (1 << size) - 1
        for before, after in (pair for words in self._words for pair in pairwise(words)):
            if before.cared == after.cared == every:
                span.add(before.value << 1 | 1, after.value)
        units = [1 << at for at in range(size + 1)]
        for unit in units:
            span.add(unit, 0)
        images = span.tags(units)
        assert images
        for words in self._words:
            codes = _run(images, words)
            if len(set(codes)) < len(codes) or any((code ^ w.value) & w.cared for code, w in zip(codes, words)):
                return None
        return images

    @cached_property
    def _table(self) -> list[_Word]:
        """For a binary counter: the signals at each count. A variant may start within a longer one."""
        table: list[_Word] = []
        for words in sorted(self._words, key=len, reverse=True):
            placed(table, words)
        return table

    @cached_property
    def _codes(self) -> list[list[int]]:
        if self._feedback:
            return [_run(self._feedback, words) for words in self._words]
        starts = [placed(self._table, words) for words in self._words]
        return [list(range(start, start + length)) for start, length in zip(starts, self.lengths)]

    @property
    def width(self) -> int:
        return len(self.signals.sequences) if self._feedback else width_for(len(self._table))

    def first(self, variant: Nets) -> str:
        codes = [literal(run[0], self.width) for run in self._codes]
        cases = [(f"{joined(variant)} == {number}", code) for number, code in enumerate(codes[:-1])]
        return choice_of(cases, codes[-1])

    def following(self, step: Nets) -> str:
        if not self._feedback:
            return f"{joined(step)} + {ONE}"
        sums = [[[ONE, *step][at] for at in set_bits(form)] for form in transpose(self._feedback, self.width)]
        return joined([" ^ ".join(terms) or ZERO for terms in sums])

    def is_at(self, index: int, step: Nets, variant: Nets) -> str:
        """An expression that holds in one step of each variant. A negative index counts from the end."""
        codes = [[number << self.width | code for code in run] for number, run in enumerate(self._codes)]
        others = [code for run in codes for code in run if code != run[index]]
        return expression([*step, *variant], [run[index] for run in codes], others)

    def decode(self, module: Module, step: Nets) -> None:
        """Declares and drives the vector `signals`."""
        size = len(self.signals.sequences)
        signals = module.declare("signals", size, "wire" if self._feedback else "reg")
        if self._feedback:
            module.note("The round constants come from an LFSR, which also counts the rounds.")
            module.assign(signals, joined(step))
        elif signals:
            module.note("The round constants, and the choices that differ from round to round.")
            module.line(f"always @* case ({joined(step)})")
            for code, word in enumerate(self._table):
                module.line(f"  {self.width}'d{code}: signals = {literal(word.value, size)};")
            module.line(f"  default: signals = {size}'bx;")
            module.line("endcase")


def _run(images: Sequence[int], words: Sequence[_Word]) -> list[int]:
    codes = [words[0].value]
    while len(codes) < len(words):
        codes.append(substituted(codes[-1] << 1 | 1, images))
    return codes
