"""The searched kernels that instruction selection pastes into routines."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from ..isa.kernel import Kernel
from ..isa.target import Target
from ..sboxes.table import Sbox
from ..search.sbox.gates import wide_copy_form
from ..specs.expression import Expression
from ..specs.matrix import Matrix
from .machine.instructions import selector
from .selection.templates import Template, template
from .words import as_sbox


class KernelProvider(Protocol):
    """Gives proved kernels. Their outputs may lie anywhere, unless they are `in_place`."""

    def sbox(self, table: Sbox, pairs: bool, in_place: bool, free_not: bool) -> Kernel: ...

    def expression(self, spec: Expression) -> Kernel: ...

    def rotation(self, bits: int, left: int) -> Kernel:
        """A rotation in place."""

    def linear(self, matrix: Matrix, packed: bool) -> Kernel: ...

    def ties(self, kernel: Kernel) -> Sequence[Kernel]:
        """Other kernels that can stand for one of its kernels, and cost no more."""


class Tables(Enum):
    """Where a design may have tables whose indices are secret."""

    NONE = auto()
    IN_FLASH = auto()
    IN_FLASH_OR_RAM = auto()


class KeyUse(NamedTuple):
    """What a build does with the round keys of a block cipher."""

    # So many blocks share one run of the key schedule. With no key schedule in the build, there is no end to them.
    blocks: float = math.inf
    is_stored: bool = True


@dataclass(frozen=True)
class Flipped:
    """table(x) = original(x ^ before) ^ after. Round keys can absorb the two masks."""

    table: Sbox
    before: int = 0
    after: int = 0


def flipped(table: Sbox, before: int, after: int) -> Flipped:
    return Flipped(table.flipped(before, after), before, after)


class KernelLibrary:
    """Asks a provider once for each kernel. It is also the descriptions' `Platform`."""

    def __init__(
        self, target: Target, provider: KernelProvider, tables: Tables = Tables.NONE, key_use: KeyUse | None = None
    ) -> None:
        self.target, self._provider, self.select = target, provider, selector(target)
        self.tables, self.key_use = tables, key_use or KeyUse()
        self._templates: dict[object, Template] = {}
        self._ties: dict[Template, list[Template]] = {}
        self.has_pairs = wide_copy_form(target) is not None
        # Where keys are XORed straight from memory, nothing later would move misplaced outputs back for free.
        self._in_place = "xor_load" in target.idioms

    @property
    def word_bits(self) -> int:
        return self.target.word_bits

    @property
    def allows_tables(self) -> bool:
        return self.tables is not Tables.NONE

    @property
    def has_shifter(self) -> bool:
        return self.select.has_shifter

    def without_nots(self, table: Sbox | Sequence[int], allows: Callable[[int], bool] | None = None) -> Flipped:
        table = as_sbox(table)
        if allows:
            forms = [flipped(table, x, y) for x, y in enumerate(table.table) if allows(x ^ y)] or [Flipped(table)]
            return min(forms, key=lambda form: (self._cycles(form.table), (form.before << 8 | form.after).bit_count()))
        kernel = self._provider.sbox(table, self.has_pairs, self._in_place, free_not=True)
        masks = (sum(1 << at for at in side) for side in (kernel.complemented_inputs, kernel.complemented_outputs))
        form = flipped(table, *masks)
        self._templates.setdefault((form.table, self.has_pairs), template(kernel))
        return form

    def _cycles(self, table: Sbox) -> int:
        return self.sbox(table, self.has_pairs).kernel.cost.cycles

    def sbox_cycles(self, table: Sbox) -> float:
        """The cycles of an S-box on one register of each slice."""
        return self._cycles(table) / (2 if self.has_pairs else 1)

    def packed_cycles(self, matrix: Matrix) -> int:
        return self.linear(matrix, packed=True).kernel.cost.cycles

    def ties(self, kernel: Template) -> list[Template]:
        if kernel not in self._ties:
            self._ties[kernel] = [template(tie) for tie in self._provider.ties(kernel.kernel)]
        return self._ties[kernel]

    def _once(self, key: object, search: Callable[[], Kernel]) -> Template:
        if key not in self._templates:
            self._templates[key] = template(search())
        return self._templates[key]

    def sbox(self, table: Sbox, pairs: bool) -> Template:
        return self._once((table, pairs), lambda: self._provider.sbox(table, pairs, self._in_place, free_not=False))

    def expression(self, spec: Expression) -> Template:
        return self._once(spec, lambda: self._provider.expression(spec))

    def rotation(self, bits: int, left: int) -> Template:
        return self._once((bits, left), lambda: self._provider.rotation(bits, left))

    def linear(self, matrix: Matrix, packed: bool) -> Template:
        return self._once((matrix, packed), lambda: self._provider.linear(matrix, packed))
