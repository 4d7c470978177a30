"""Joins steps of one body that are cheaper in one piece."""

from collections.abc import Sequence

from ...compiler.ir.program import Opcode, Value
from ...compiler.liveness import count_uses
from ...compiler.words import parsed
from ...specs.gf2 import identity
from .steps import Step


def _with_running_sums(steps: Sequence[Step], results: Sequence[Value]) -> list[Step]:
    """In an XOR of look-ups, each entry goes straight into the sum: its TABLE step takes that as a second operand."""
    makers: dict[Value, Step] = {result: step for step in steps for result in step.results}
    counts, absorbed = count_uses(steps, results), set[Value]()

    def leaves(step: Step) -> list[Value]:
        found: list[Value] = []
        for operand in step.operands:
            maker = makers.get(operand) if counts[operand] == 1 else None
            if maker and maker.opcode is Opcode.XOR and any(map(is_entry, inner := leaves(maker))):
                absorbed.add(operand)
                found += inner
            else:
                found.append(operand)
        return found

    def is_entry(word: Value) -> bool:
        return counts[word] == 1 and word in makers and makers[word].opcode is Opcode.TABLE and word.bits > 8

    if not any(step.opcode is Opcode.TABLE for step in steps):
        return list(steps)
    done: list[Step] = []
    for step in reversed(steps):
        if absorbed.intersection(step.results):
            continue
        words = leaves(step) if step.opcode is Opcode.XOR else []
        if not (entries := [word for word in words if is_entry(word)]):
            done.append(step)
            continue
        (total, *rest), chain = sorted(words, key=is_entry), []
        absorbed.update(word for word in rest if word in entries)
        for word in rest:
            result = step.results if word is rest[-1] else (step.results[0].fresh(),)
            if word in entries:
                chain.append(makers[word]._replace(results=result, operands=(*makers[word].operands, total)))
            else:
                chain.append(step._replace(results=result, operands=(total, word)))
            total = result[0]
        done += reversed(chain)
    return done[::-1]


def _doubles(step: Step) -> bool:
    return step.opcode is Opcode.LINEAR and step.detail == (0, *identity(step.results[0].bits - 1))


def _with_shifted_out_bits(steps: Sequence[Step]) -> list[Step]:
    """A word's double and the mask of its top bit, as in a doubling in GF(2^n), become one kernel."""
    doubles = {step.operands: step for step in steps if _doubles(step)}
    masks = {step.operands: step for step in steps if step.opcode is Opcode.COMPUTE and step.operands in doubles}
    done, joined = list[Step](), set[tuple[Value, ...]]()
    for step in steps:
        pair = (doubles[step.operands], masks[step.operands]) if step.operands in masks else ()
        if not any(step is each for each in pair):
            done.append(step)
        elif step.operands not in joined:
            joined.add(step.operands)
            bits, results = step.operands[0].bits, tuple(each.results[0] for each in pair)
            both = parsed(f"y = a << 1; m = 0 - (a >> {bits - 1})", bits)
            done.append(Step(Opcode.COMPUTE, results, step.operands, both, step.line))
    return done


def fused(steps: Sequence[Step], results: Sequence[Value]) -> list[Step]:
    """The steps after all joins. `results` are used after them."""
    return _with_running_sums(_with_shifted_out_bits(steps), results)
