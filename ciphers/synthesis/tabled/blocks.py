"""A linear map on bytes, as XORs of whole bytes around as few maps of one byte as will do.

Seen as a matrix of 8 by 8 blocks, the map is a sum of terms, each one map of a byte times a matrix of zeros and ones.
A term needs its map as often as that matrix has rank. So a column of AES doubles three bytes, and not four.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ....specs.gf2 import Rows, applied, basis_of, expressed, identity, inverted, set_bits, substituted
from ....specs.matrix import Matrix
from ..linear.maps import PackedCycles, linear_map, part_by_part
from ..linear.sums import Wanted
from ..machine import Machine
from ..programs import Op, Program, Step, Tape
from .look_ups import Block, block_of, entries_of, looked_up

# The blocks may span so many dimensions, the identity's included: those of a field of 16 elements, and one more.
MAX_TERMS = 5
# To double in a field: a shift, a mask from the bit that left, and the polynomial under that mask.
DOUBLING_INSTRUCTIONS = 5
# A part with more bytes than this is no column.
MAX_BYTES = 8
# The XORs that the search needs, for each one in the matrix: 10 for the 18 of AES.
XORS_PER_ONE = 0.55


class _Term(NamedTuple):
    block: Block
    # For each output: the inputs whose sum goes through the block.
    rows: Rows


def _number(block: Block) -> int:
    return int.from_bytes(bytes(block), "little")


def _basis(forms: Sequence[int], price: Callable[[int], int]) -> list[int]:
    """The cheapest forms that span all."""
    return basis_of(sorted(forms, key=price))


def _decompositions(blocks: Sequence[Sequence[int]]) -> Iterator[list[_Term]]:
    """The first term of each has the identity for its block. The others have the least ranks that can be had."""
    spanning = _basis([_number(identity(8)), *(block for row in blocks for block in row)], lambda _: 0)
    if not 1 < len(spanning) <= MAX_TERMS:
        return
    coordinates = [expressed(row, spanning) for row in blocks]

    def rows(functional: int) -> Rows:
        return tuple(applied(row, functional) for row in coordinates)

    # Bit 0 of a functional is its value on the identity.
    functionals = range(1 << len(spanning))
    others = _basis(functionals[::2], lambda functional: len(_basis(rows(functional), int.bit_count)))
    for first in functionals[1::2]:
        back = inverted((first, *others))
        yield [
            _Term(tuple(substituted(applied(back, 1 << at), spanning).to_bytes(8, "little")), rows(functional))
            for at, functional in enumerate((first, *others))
        ]


def _program(
    tape: Tape, inputs: Sequence[int], terms: Sequence[_Term], mapped: Callable[[Tape, int, Block], int]
) -> Program:
    values, rows = list(inputs), terms[0].rows
    for term in terms[1:]:
        sums = _basis(term.rows, int.bit_count)
        rows = tuple(row | more << len(values) for row, more in zip(rows, expressed(term.rows, sums)))
        values += [mapped(tape, tape.xor(*(inputs[at] for at in set_bits(form))), term.block) for form in sums]
    cycles = XORS_PER_ONE * sum(row.bit_count() for row in rows) * tape.machine.xor
    return tape.program(tape.step(Step(Op.LINEAR, tuple(values), Matrix(rows, len(values)), len(rows), cycles)))


def by_blocks(
    machine: Machine, inputs: int, wanted: Sequence[Wanted], with_tables: bool, packed: PackedCycles | None
) -> Program:
    """The maps of one byte are looked up, or else computed. A part that does not decompose is done as any other map."""

    def mapped(tape: Tape, value: int, block: Block) -> int:
        if with_tables:
            return looked_up(tape, value, entries_of(block))
        if block[:7] == identity(8)[1:]:
            doubling = f"a << 1 ^ (0 - (a >> 7)) & {block[7]}"
            return tape.step(Step(Op.COMPUTE, (value,), doubling, 1, DOUBLING_INSTRUCTIONS * machine.logic))[0]
        forms = tuple(applied(block, 1 << at) for at in range(8))
        return tape.include(linear_map(machine, 1, [forms], packed), [value])[0]

    def best(count: int, part: Sequence[Wanted]) -> Program:
        # With their inputs in a fixed order, and the sparsest blocks, columns that are alike share kernels and tables.
        order = sorted(range(count), key=lambda byte: [block_of(word, byte) for word in part])
        blocks = [[_number(block_of(word, byte)) for byte in order] for word in part]
        options = list(_decompositions(blocks)) if count <= MAX_BYTES else []
        if not options:
            return linear_map(machine, count, part)
        sparsest = min(options, key=lambda terms: sum(_number(term.block).bit_count() for term in terms))
        return _program(Tape(machine, count), order, sparsest, mapped)

    return part_by_part(machine, inputs, wanted, best)
