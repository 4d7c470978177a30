"""A function of each byte and a linear map after it, as one sum of look-ups for each word."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....sboxes.table import Sbox
from ....specs.gf2 import substituted
from ...spec.graph import ones
from ..linear.sums import Wanted
from ..machine import Machine
from ..programs import LookUp, Op, Program, Step, Tape

Entries = tuple[int, ...]
UNCHANGED: Entries = tuple(range(256))
# What each of a byte's eight bits adds to a word.
Block = tuple[int, ...]


def stride_of(box: Sbox) -> int:
    """The bits that an S-box takes in a byte."""
    return 1 << (max(box.inputs, box.outputs) - 1).bit_length()


@lru_cache(maxsize=64)
def byte_table(box: Sbox) -> Entries:
    """The S-box, side by side as often as it fits a byte."""
    places = range(0, 8, stride_of(box))
    return tuple(sum(box.table[index >> at & ones(box.inputs)] << at for at in places) for index in range(256))


def block_of(word: Wanted, byte: int) -> Block:
    """The bytes of all input words are numbered in a row."""
    sources = range(8 * byte, 8 * byte + 8)
    return tuple(sum(((form or 0) >> source & 1) << at for at, form in enumerate(word)) for source in sources)


@lru_cache(maxsize=256)
def entries_of(block: Block, before: Entries = UNCHANGED) -> Entries:
    return tuple(substituted(entry, block) for entry in before)


def looked_up(tape: Tape, word: int, entries: Entries, byte: int = 0) -> int:
    return tape.step(Step(Op.LOOK_UP, (word,), LookUp(entries, byte), 1, tape.machine.look_up))[0]


class _Term(NamedTuple):
    """What one byte adds to one word: its entry for a block, rotated to the left."""

    output: int
    rotation: int
    block: Block


def _term(machine: Machine, output: int, block: Block) -> _Term:
    """Blocks that stay within a byte share a table, and so do those that a free rotation makes alike."""
    turned = [(tuple(machine.rotated(each, -count) for each in block), count) for count in range(0, machine.bits, 8)]
    least, count = min(turned)
    is_free = machine.can_rotate and machine.shifts_operands
    return _Term(output, count, least) if is_free or max(least) <= 0xFF else _Term(output, 0, block)


def by_look_ups(machine: Machine, inputs: int, wanted: Sequence[Wanted], before: Entries = UNCHANGED) -> Program:
    """The bytes are taken in the order of the words that they reach, so that few sums are open at a time."""
    tape = Tape(machine, inputs)
    terms = {
        byte: [
            _term(machine, output, block) for output, word in enumerate(wanted) if any(block := block_of(word, byte))
        ]
        for byte in range(inputs * machine.bits // 8)
    }
    sums = [tape.zero] * len(wanted)
    for byte in sorted(terms, key=terms.__getitem__):
        word, place = divmod(byte, machine.bits // 8)
        for output, count, block in terms[byte]:
            entry = looked_up(tape, word, entries_of(block, before), place)
            may_shift = max(block) <= 0xFF and machine.shift(count) <= machine.rotation(count)
            sums[output] = tape.xor(sums[output], tape.shift(entry, count) if may_shift else tape.rotate(entry, count))
    return tape.program(sums)


@lru_cache(maxsize=256)
def substitution(machine: Machine, box: Sbox, used: tuple[int, ...]) -> Program:
    """The S-boxes of some words. `used` has a mask for each, of the bits whose bytes matter."""
    wanted = [
        tuple(1 << machine.bits * word + at if mask >> at // 8 * 8 & 0xFF else None for at in range(machine.bits))
        for word, mask in enumerate(used)
    ]
    return by_look_ups(machine, len(used), wanted, byte_table(box))


def tables_of(program: Program) -> dict[Entries, int]:
    """Each table, with its bytes."""
    tables = (step.argument.entries for step in program.steps if step.op is Op.LOOK_UP)
    return {entries: len(entries) * (1 if max(entries) <= 0xFF else program.machine.bits // 8) for entries in tables}
