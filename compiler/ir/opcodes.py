"""Names each operation on words by its opcode, for the code that records the operations or runs them on numbers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ...sboxes.table import Sbox
from ...specs.expression import Expression
from ...specs.matrix import Matrix
from ..words import Code, Word
from .program import OPERATOR_OF, SHIFT_OF, Opcode

_OPCODES = {text: opcode for opcode, text in (OPERATOR_OF | SHIFT_OF).items()}


class ByOpcodes(Code, ABC):
    """Code in which every computation comes down to `_apply`."""

    @abstractmethod
    def _apply(self, opcode: Opcode, words: Sequence[Word], detail: Any, widths: Sequence[int]) -> list[Word]:
        """The results of a pure operation, which have these widths."""

    def _pure(self, opcode: Opcode, words: Sequence[Word], detail: Any = None, count: int = 1) -> list[Word]:
        """The `count` results of an operation, each as wide as its operands."""
        return self._apply(opcode, words, detail, [words[0].bits] * count)

    def exchange(self, low: Word, high: Word, distance: int) -> list[Word]:
        self.check_alike([low, high])
        return self._pure(Opcode.EXCHANGE, [low, high], distance, 2)

    def _combined(self, operator: str, a: Word, b: Word) -> Word:
        return self._pure(_OPCODES[operator], [a, b])[0]

    def _shifted(self, operator: str, word: Word, count: int) -> Word:
        return self._pure(_OPCODES[operator], [word], count)[0]

    def _xor_rotated(self, a: Word, b: Word, count: int) -> Word:
        return self._pure(Opcode.XOR_ROTL, [a, b], count)[0]

    def _merged(self, word: Word, other: Word, mask: int) -> Word:
        return self._pure(Opcode.MERGE, [word, other], mask)[0]

    def _copied(self, word: Word) -> Word:
        return self._pure(Opcode.COPY, [word])[0]

    def _reversed_bytes(self, word: Word) -> Word:
        return word if word.bits == 8 else self._pure(Opcode.REVERSE_BYTES, [word])[0]

    def _split(self, word: Word, bits: int) -> list[Word]:
        return self._apply(Opcode.SPLIT, [word], None, [bits] * (word.bits // bits))

    def _joined(self, words: Sequence[Word]) -> Word:
        return self._apply(Opcode.JOIN, words, None, [sum(word.bits for word in words)])[0]

    def _computed(self, spec: Expression, words: Sequence[Word]) -> list[Word]:
        return self._pure(Opcode.COMPUTE, words, spec, len(spec.output_names))

    def _substituted(self, table: Sbox, words: Sequence[Word]) -> list[Word]:
        return self._pure(Opcode.SBOX, words, table, table.outputs)

    def _mixed(self, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
        return self._pure(Opcode.LINEAR, words, matrix, matrix.outputs)

    def _mixed_bits(self, matrices: Sequence[Matrix], words: Sequence[Word]) -> list[Word]:
        return self._pure(Opcode.PACKED, words, tuple(matrices), len(words))
