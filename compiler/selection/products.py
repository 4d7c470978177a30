"""Products of words: by the target's multiplier where that takes constant time, and otherwise by shifts and sums."""

from collections.abc import Iterator
from functools import cache, reduce
from operator import add

from ...isa.domain import INTEGERS, evaluate
from ...isa.program import Instruction
from ...isa.target import Target
from ..machine.instructions import selector, single_registers
from ..machine.operations import Kind
from ..machine.shapes import Shape, Way, slots
from ..words import Word
from .arithmetic import Arithmetic, known


@cache
def _widening(target: Target) -> Shape | None:
    """An instruction that leaves the whole product of two registers in two fixed ones. The low half comes first."""
    top = target.word_mask
    trials = [(top, top - 2), (top // 3, top // 2 + 5), (3, 5)]
    wanted = [[a * b & top for a, b in trials], [a * b >> target.word_bits for a, b in trials]]
    for form in filter(selector(target).takes_constant_time, target.computations):
        names = single_registers(form)
        written = [name for name in form.meaning.writes if name in target.general]
        if len(form.operands) == len(names) == len(written) == 2 and form.reads <= set(names):
            values = [evaluate(form.meaning, INTEGERS, dict(zip(names, trial))) for trial in trials]
            if [[each[form.meaning.writes[name]] for each in values] for name in written] == wanted:
                line = Instruction(form, {name: slots(at) for at, name in enumerate(names, 2)})
                return Shape(2, (Way((line,), fixed=tuple(enumerate(written))),))
    return None


def _by_partial_products(code: Arithmetic, shape: Shape, a: Word, b: Word) -> Word:
    """The schoolbook's way, for words of one, two or four registers."""
    first, second, size = code.values([a]), code.values([b]), code.size

    def partial(i: int, j: int, bits: int) -> Word:
        halves = code.emit(Kind.PURE, shape, [first[i], second[j]]).results[: bits // size]
        return code.word(code.emit(Kind.COPY, None, halves, len(halves)).results, bits)

    def column(at: int, bits: int) -> Word:
        total: Word = reduce(add, (partial(i, at - i, bits) for i in range(at + 1)))
        return total

    if len(first) == 1:
        return column(0, size)
    if len(first) == 2:
        low, high = column(0, 2 * size).split(size)
        return code.join([low, high + column(1, size)])
    total, top = code.join([column(0, 2 * size), column(2, 2 * size)]), column(3, size)
    zero = code.constant(0, size)
    for i, above in enumerate([top, zero]):
        # The lowest register of the total takes no part, so the sum runs on the others and one that is dropped.
        lowest, *upper = total.split(size)
        moved = code.join([*upper, zero]) + code.join([*partial(i, 1 - i, 2 * size).split(size), above, zero])
        total = code.join([lowest, *moved.split(size)[:3]])
    return total


def _signed_digits(number: int, bits: int) -> Iterator[tuple[int, int]]:
    """The non-adjacent form: each digit that is not zero, 1 or -1, after its position."""
    for at in range(bits):
        if number & 1:
            yield at, (digit := 2 - (number & 3))
            number -= digit
        number >>= 1


def _by_sums(code: Arithmetic, word: Word, factor: int) -> Word:
    """Horner's rule. Shifts by whole registers are free, so it runs over the places within one register."""
    digits, total = list(_signed_digits(factor, word.bits)), code.constant(0, word.bits)
    for place in reversed(range(min(code.size, word.bits))):
        total += total
        for at, digit in digits:
            if at % code.size == place:
                total = total + (word << at - place) if digit > 0 else total - (word << at - place)
    return total


def multiplied(code: Arithmetic, a: Word, b: Word) -> Word:
    """The low half of the product. A constant must be the second operand."""
    if a.bits <= code.size and (shape := code.select.product):
        return code.word(code.emit(Kind.PURE, shape, code.values([a, b])).results, a.bits)
    if code.size <= a.bits <= 4 * code.size and (shape := _widening(code.target)):
        return _by_partial_products(code, shape, a, b)
    if (factor := known(b)) is not None:
        return _by_sums(code, a, factor)
    total = code.constant(0, a.bits)
    for _ in range(a.bits):
        b = b.rotl(1)
        total = total + total + (a & 0 - (b & 1))
    return total
