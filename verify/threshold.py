"""Checks a threshold implementation from its gates alone: that it is correct, non-complete and uniform.

Each net's value is worked out as a polynomial, in the unshared inputs of its stage, all shares but the first, and the
fresh bits. So the checks cover every input and every sharing of it.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import or_, xor
from typing import NamedTuple

from ..isa.cells import gate_table
from ..isa.program import Instruction
from ..isa.target import Target
from ..sboxes.table import Sbox
from ..sboxes.truth_tables import moebius, monomials
from ..specs.gf2 import basis_of, gathered, set_bits
from ..support.errors import VerificationError
from ..support.sequences import chunks

# A sum of products, each of them the set of its variables.
Polynomial = frozenset[int]

# Uniformity is counted over all values of at most so many variables.
MAX_COUNTED = 21


class GateStage(NamedTuple):
    """The gates between two registers. Of n bits, net n*s + i of its inputs or outputs is share s of bit i."""

    code: tuple[Instruction, ...]
    inputs: tuple[str, ...]
    fresh: tuple[str, ...]
    outputs: tuple[str, ...]


def check_threshold(target: Target, sbox: Sbox, shares: int, stages: Sequence[GateStage]) -> None:
    """Raises VerificationError with the first property that fails."""
    fresh = [net for stage in stages for net in stage.fresh]
    if len({*fresh, *stages[0].inputs}) != len(fresh) + shares * sbox.inputs:
        raise VerificationError("the inputs and the fresh bits are not all different nets")
    values, written = list(range(len(sbox.table))), set[str]()
    for number, stage in enumerate(stages, 1):
        if number > 1 and stage.inputs != stages[number - 2].outputs:
            raise VerificationError(f"stage {number} does not start from the register before it")
        if written.intersection(stage.fresh) or len(set(stage.inputs)) < len(stage.inputs):
            raise VerificationError(f"the inputs and the fresh bits of stage {number} are not all nets of their own")
        written.update(net for line in stage.code for net in line.writes)
        size, width = len(stage.inputs) // shares, len(stage.outputs) // shares
        outputs, seen = _run(target, stage, shares)
        if any(len(reduce(or_, share)) == shares for share in chunks(seen, width)):
            raise VerificationError(f"stage {number} is not non-complete: an output share sees every input share")
        sums = [reduce(xor, outputs[bit::width]) for bit in range(width)]
        if any(term >> size for each in sums for term in each):
            raise VerificationError(f"stage {number} is not correct: its result depends on the sharing")
        values = [sum(_value(each, x) << bit for bit, each in enumerate(sums)) for x in values]
        if not _is_uniform(outputs[:-width], size, len(stage.inputs), len(stage.fresh)):
            raise VerificationError(f"stage {number} is not uniform")
    if tuple(values) != sbox.table:
        raise VerificationError("the stages are not correct: they compute another table")


def _value(polynomial: Polynomial, x: int) -> int:
    return sum(term & x == term for term in polynomial) % 2


def _product(a: Polynomial, b: Polynomial) -> Polynomial:
    return frozenset(term for term, count in Counter(x | y for x in a for y in b).items() if count % 2)


def _run(target: Target, stage: GateStage, shares: int) -> tuple[list[Polynomial], list[frozenset[int]]]:
    """The polynomial of each output, and the input shares that reach it through any gate."""
    size = len(stage.inputs) // shares
    values = {net: frozenset([1 << at]) for at, net in enumerate((*stage.inputs, *stage.fresh))}
    for bit, net in enumerate(stage.inputs[:size]):
        values[net] = frozenset(1 << size * share + bit for share in range(shares))
    sees = {net: frozenset([at // size]) for at, net in enumerate(stage.inputs)} | dict.fromkeys(
        stage.fresh, frozenset[int]()
    )
    for line in stage.code:
        read, (to,) = sorted(line.reads), line.writes
        if not values.keys() >= set(read):
            raise VerificationError(f"`{line}` reads a net from before the register")
        result = frozenset[int]()
        for term in _terms(target, line, read):
            result ^= reduce(_product, (values[read[at]] for at in set_bits(term)), frozenset([0]))
        values[to], sees[to] = result, frozenset[int]().union(*(sees[net] for net in read))
    if not values.keys() >= set(stage.outputs):
        raise VerificationError("an output is never written")
    return [values[net] for net in stage.outputs], [sees[net] for net in stage.outputs]


def _terms(target: Target, line: Instruction, read: Sequence[str]) -> list[int]:
    """The algebraic normal form of a gate, over the nets that it reads."""
    table = gate_table(target, line, read)
    if table is None:
        raise VerificationError(f"`{line}` does not treat all lanes alike")
    return monomials(table, len(read))


def _is_uniform(outputs: Sequence[Polynomial], size: int, shared: int, fresh: int) -> bool:
    """Whether, for each unshared input, the outputs take every value equally often.

    The variables are `size` unshared bits, the shares up to `shared`, and then the fresh bits. An output to which a
    fresh bit is added, once that is cancelled in all others, is uniform by itself. The others are counted.
    """
    rest = list(outputs)
    for bit in (1 << at for at in range(shared, shared + fresh)):
        masked = [each for each in rest if bit in each]
        if masked and not any(term & bit and term != bit for each in rest for term in each):
            rest.remove(masked[0])
            rest = [each ^ masked[0] if bit in each else each for each in rest]
    used = reduce(or_, (term for each in rest for term in each), 0)
    variables = set_bits(used)[::-1]
    if all(term.bit_count() <= 1 for each in rest for term in each):
        return len(basis_of(sum(each) >> size for each in rest)) == len(rest)
    secrets = sum(at < size for at in variables)
    if len(variables) > MAX_COUNTED or len(rest) > len(variables) - secrets:
        return False
    trials = 1 << len(variables)
    numbers = _numbers([_truth_table(each, variables) for each in rest], trials)
    fibre = trials >> secrets
    counts = map(Counter, chunks(numbers, fibre))
    return all(len(each) == 1 << len(rest) and len(set(each.values())) == 1 for each in counts)


def _truth_table(polynomial: Polynomial, variables: Sequence[int]) -> int:
    """Bit t is its value where variable number i of the list has bit i of t."""
    return moebius(sum(1 << gathered(term, variables) for term in polynomial), len(variables))


def _numbers(tables: Sequence[int], trials: int) -> "array[int]":
    """For each trial, the number whose bits are the tables' values in it. `transpose` is too slow for so many."""
    lanes, total = int.from_bytes(b"\1\0\0\0" * trials, "little"), 0
    for at, table in enumerate(tables):
        total |= (int.from_bytes(f"{table:0{trials}b}".encode("utf-32-le"), "little") & lanes) << at
    return array("I", total.to_bytes(4 * trials, "little"))
