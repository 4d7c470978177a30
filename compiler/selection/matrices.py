"""Linear layers: searched XOR programs over whole words, and matrices over the bits of registers."""

from collections.abc import Sequence
from functools import reduce
from operator import xor

from ...specs.gf2 import gathered, masked_rotations, word_components
from ...specs.matrix import Matrix
from ...support.sequences import chunks
from ..machine.operations import Kind
from ..words import Word
from .arithmetic import Arithmetic


def mixed(code: Arithmetic, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
    """The kernel's XORs are done again on words, so that rotations that were put off can ride on them."""
    kernel, values = code.kernels.linear(matrix, packed=False), dict(enumerate(words))
    code.used[kernel] += code.runs
    for op in kernel.ops:
        sources = [values[value] for value in op.sources]
        results = sources if op.kind is Kind.COPY else [reduce(xor, sources, code.constant(0, words[0].bits))]
        values.update(zip(op.results, results))
    return [values[value] for value in kernel.outputs]


def mixed_bits(code: Arithmetic, matrices: Sequence[Matrix], words: Sequence[Word]) -> list[Word]:
    parts = [part for word in words for part in word.split(min(word.bits, code.size))]
    if code.select.has_shifter or parts[0].bits < code.size:
        for matrix in matrices:
            parts = _by_diagonals(code, matrix, parts)
    else:
        parts = _by_kernels(code, reduce(lambda first, second: second.after(first), matrices), parts)
    return code.regrouped([part.held.parts[0] for part in parts], words)


def _by_diagonals(code: Arithmetic, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
    """The bits that travel the same distance take one shift and one mask."""
    bits, results = words[0].bits, []
    wraps = bits == code.size and (code.can_rotate or code.select.rotation_by_register is not None)
    for first in range(0, matrix.outputs, bits):
        masks = masked_rotations(matrix.rows[first : first + bits], wraps)
        total = code.constant(0, code.size)
        for (source, distance), mask in sorted(masks.items(), key=lambda item: abs(item[0][1])):
            word = code.registers(words[source])[0]
            total ^= (word.rotl(distance) if wraps else word << distance if distance >= 0 else word >> -distance) & mask
        results.append(code.word(total.held.parts, bits))
    return results


def _by_kernels(code: Arithmetic, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
    """Registers that have nothing to do with each other get kernels of their own, which are often the same."""
    bits, blocks = code.size, chunks(matrix.rows, code.size)
    results = {output: code.constant(0, bits) for output in range(len(blocks))}
    parts = (part for part in word_components(blocks, bits) if part[0])
    for inputs, numbers in sorted(parts, key=lambda part: max(part[0])):
        outputs = sorted(([gathered(row, inputs, bits) for row in blocks[number]], number) for number in numbers)
        part = Matrix(tuple(row for rows, _ in outputs for row in rows), bits * len(inputs))
        results.update(zip((number for _, number in outputs), _component(code, part, [words[at] for at in inputs])))
    return list(results.values())


def _component(code: Arithmetic, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
    bits = code.size
    for count in range(bits if matrix.inputs == matrix.outputs == bits else 0):
        if all(row == 1 << (at - count) % bits for at, row in enumerate(matrix.rows)):
            return [words[0].rotl(count)]
    outputs = code.inline(code.kernels.linear(matrix, packed=True), code.values(words))
    return [code.word([value], bits) for value in outputs]
