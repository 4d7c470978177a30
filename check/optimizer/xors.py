"""Rows of XORs in place and of copies, which have quick searches of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...isa.program import Instruction
from ...isa.target import Target
from ...search.effort import Effort
from ...search.linear.copying import Move, Shuffle, fewer_moves
from ...search.linear.rewriting import shortened
from ...search.sbox.gates import XOR, table_of
from .effects import Context

# With fewer copies there is no cycle among them.
MIN_COPIES = 3
# Shorter rows are seldom written with XORs to spare.
LONG_ROW = 16


def is_addition(target: Target, line: Instruction) -> bool:
    """Whether it is `a ^= b`."""
    results = line.writes - set(target.flags)
    return len(line.reads) == 2 and len(results) == 1 and results <= line.reads and table_of(target, line) == XOR


def is_copy(target: Target, line: Instruction) -> bool:
    results = list(target.results_of(line.form).values())
    is_plain = len(results) == 1 and results[0].op == "var" and results[0].width >= target.word_bits
    return is_plain and len(line.groups) == len(line.operands) == 2 and line.groups[0] != line.groups[1]


def is_mostly_xors(target: Target, code: Sequence[Instruction]) -> bool:
    linear = sum(is_addition(target, line) or is_copy(target, line) for line in code)
    return linear >= LONG_ROW and 4 * linear >= 3 * len(code)


@dataclass
class Row:
    target: Target
    code: Sequence[Instruction]
    # Its registers.
    names: Sequence[str]

    @cached_property
    def moves(self) -> list[Move]:
        moves = []
        for line in self.code:
            to, source = (tuple(map(self.names.index, side)) for side in self._sides(line))
            moves.append(Move(to, source, is_addition=not is_copy(self.target, line)))
        return moves

    @staticmethod
    def _sides(line: Instruction) -> tuple[tuple[str, ...], tuple[str, ...]]:
        to = next(group for group in line.groups if group[0] in line.writes)
        return to, next(group for group in line.groups if group != to)

    def _written(self, moves: Sequence[Move]) -> tuple[Instruction, ...]:
        """Each move in the form of one of the row's own of its kind. The row itself, if it has none."""
        models = {(move.is_addition, len(move.to)): line for move, line in zip(self.moves, self.code)}
        code = []
        for move in moves:
            if not (model := models.get((move.is_addition, len(move.to)))):
                return tuple(self.code)
            old = [name for side in self._sides(model) for name in side]
            code.append(model.renamed(dict(zip(old, (self.names[at] for at in (*move.to, *move.source))))))
        return tuple(code)

    def with_fewer_additions(self, effort: Effort) -> tuple[Instruction, ...]:
        additions = shortened([(move.to[0], move.source[0]) for move in self.moves], effort)
        return self._written([Move((to,), (source,), is_addition=True) for to, source in additions])

    def with_fewer_copies(self, context: Context, effort: Effort) -> tuple[Instruction, ...]:
        live = [at for at, name in enumerate(self.names) if context.state.part(context.live, name)]
        shuffle = Shuffle.of(self.moves, len(self.names), live)
        return self._written(fewer_moves(shuffle, len(self.moves), effort) or self.moves)
