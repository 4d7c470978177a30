"""Decides with Z3 whether a short word kernel exists. Z3 picks the instructions, registers and immediates.

A program is guessed for a few inputs; an input on which the guess is wrong joins them. The machine is more
lenient than the real one, so that a refutation holds for the real one too: it knows no register classes.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import z3

from ...isa.domain import Value, evaluate, join, split
from ...isa.kernel import Kernel
from ...isa.operands import Immediate, Operand
from ...isa.program import Instruction
from ...isa.target import Form
from ...verify.contract import entry_state, promises
from ...verify.proof import counterexample
from ...verify.terms import TERMS, number_in, solver_for
from ..answer import REFUTED, UNKNOWN, Answer, found
from ..effort import Effort
from .repertoire import useful_flags
from .request import WordRequest

# Of Z3's own unit of work.
WORK_A_STEP = 4
MAX_INSTRUCTIONS = 5


@dataclass(frozen=True)
class _Slot:
    """The unknowns of one instruction. Forms share them: the nth register that a form names is `registers[n]`."""

    form: Value
    registers: Sequence[Value]
    immediates: Sequence[Value]


def _accepts(kind: Immediate, value: Value) -> Value:
    candidates = kind.candidates
    if isinstance(candidates, range):
        span = candidates[-1] - candidates.start
        offset = value - candidates.start
        inside = z3.And(z3.ULE(offset, min(span, (1 << kind.bits) - 1)), z3.URem(offset, candidates.step) == 0)
    else:
        inside = z3.Or([value == number for number in candidates])
    return (
        z3.And(inside, evaluate(kind.condition, TERMS, {"value": value})[kind.condition.writes["holds"]] == 1)
        if kind.condition
        else inside
    )


class WordSynthesis:
    def __init__(self, request: WordRequest, budget: int) -> None:
        self.request, self.target = request, request.target
        self.forms = list(request.forms)
        prices = [form.cost.ranked(request.minimize)[0] for form in self.forms]
        self.length = budget // min(prices)
        widest = max(kind.span for form in self.forms for kind in form.register_operands.values())
        operands = {name for group in (*request.inputs, *filter(None, request.places)) for name in group}
        # Each instruction can write no more new registers than this, and one more may be read.
        temporaries = [name for name in request.writable if name not in operands][: widest * self.length + 1]
        self.writable = [name for name in request.writable if name in operands] + temporaries
        self.names = list(dict.fromkeys([*self.writable, *request.implied, *request.constants]))
        self.facts: list[Value] = []
        self.slots = [self._slot(step) for step in range(self.length)]
        chosen = (
            z3.If(slot.form == n, z3.BitVecVal(price, 24), 0) for slot in self.slots for n, price in enumerate(prices)
        )
        self._require(z3.ULE(sum(chosen, z3.BitVecVal(0, 24)), budget))
        self.outputs = [
            self._index(place[i]) if place else z3.BitVec(f"output {j}.{i}", 8)
            for j, place in enumerate(request.places)
            for i in range(request.span)
        ]
        self._require(z3.Distinct(self.outputs), *(z3.ULT(output, len(self.writable)) for output in self.outputs))
        self._keep_groups_whole()
        self.examples = 0

    def _require(self, *facts: Value) -> None:
        self.facts += facts

    def _index(self, name: str) -> Value:
        return z3.BitVecVal(self.names.index(name), 8)

    def _operands(self, slot: _Slot, form: Form) -> tuple[dict[str, list[Value]], dict[str, Value]]:
        """A form's registers and immediates. The register that is written comes first, so that forms agree on it."""
        unknowns, kinds = iter(slot.registers), form.register_operands
        order = sorted(kinds, key=lambda name: name not in form.meaning.writes)
        registers = {name: list(itertools.islice(unknowns, kinds[name].span)) for name in order}
        numbers = form.immediates.items()
        return registers, {
            name: z3.Extract(kind.bits - 1, 0, value) for (name, kind), value in zip(numbers, slot.immediates)
        }

    def _slot(self, step: int) -> _Slot:
        """The unknowns of one step, and their rules. A form beyond the last stands for no instruction."""
        most = max(sum(kind.span for kind in form.register_operands.values()) for form in self.forms)
        immediates = [
            z3.BitVec(f"immediate {step}.{i}", 64) for i in range(max(len(form.operands) for form in self.forms))
        ]
        slot = _Slot(
            z3.BitVec(f"form {step}", 13),
            [z3.BitVec(f"register {step}.{i}", 8) for i in range(most)],
            immediates,
        )
        self._require(
            z3.ULE(slot.form, len(self.forms)),
            *(z3.ULT(register, len(self.names)) for register in slot.registers),
        )
        changeable = len({*self.writable, *self.request.implied})
        for number, form in enumerate(self.forms):
            registers, numbers = self._operands(slot, form)
            rules = [_accepts(kind, numbers[name]) for name, kind in form.immediates.items()]
            rules += (
                z3.ULT(part, changeable)
                for name, parts in registers.items()
                if name in form.meaning.writes
                for part in parts
            )
            if form.condition:
                rules.append(evaluate(form.condition, TERMS, numbers)[form.condition.writes["holds"]] == 1)
            self._require(z3.Implies(slot.form == number, z3.And(rules)))
        return slot

    def _keep_groups_whole(self) -> None:
        """Two groups of one class are the same group, or share no register."""
        groups = [
            (slot.form == number, form.register_operands[name], parts)
            for slot in self.slots
            for number, form in enumerate(self.forms)
            for name, parts in self._operands(slot, form)[0].items()
            if len(parts) > 1
        ]
        for (used, kind, parts), (other_used, other_kind, others) in itertools.combinations_with_replacement(groups, 2):
            members = [name for group in kind.spellings for name in group]
            if kind is other_kind and len(set(members)) == len(members):
                same = z3.And(z3.Distinct(parts), *(a == b for a, b in zip(parts, others)))
                self._require(z3.Implies(z3.And(used, other_used), z3.Or(same, z3.Distinct(parts + others))))

    def _read(self, state: Mapping[str, Value], index: Value) -> Value:
        value = state[self.names[0]]
        for number, name in enumerate(self.names[1:], 1):
            value = z3.If(index == number, state[name], value)
        return value

    def _step(self, slot: _Slot, state: Mapping[str, Value], tag: str) -> dict[str, Value]:
        word = self.target.word_bits
        read = {register.get_id(): self._read(state, register) for register in slot.registers}
        after = {
            name: z3.BitVec(f"{name} {tag}", state[name].size()) for name in (*self.names, *useful_flags(self.target))
        }
        # What an instruction leaves in each register that it names, and in those that it implies.
        named, implied = dict(read), {name: state[name] for name in after}
        writes: dict[int, list[Value]] = {key: [] for key in read}
        for number, form in enumerate(self.forms):
            registers, numbers = self._operands(slot, form)
            variables = {
                name: join(TERMS, [read[part.get_id()] for part in parts], word) for name, parts in registers.items()
            }
            values = evaluate(form.meaning, TERMS, {**state, **variables, **numbers})
            is_chosen = slot.form == number
            for name, node in form.meaning.writes.items():
                if name in registers:
                    for part, value in zip(registers[name], split(TERMS, values[node], word, len(registers[name]))):
                        named[part.get_id()] = z3.If(is_chosen, value, named[part.get_id()])
                        writes[part.get_id()].append(is_chosen)
                elif name in implied:
                    implied[name] = z3.If(is_chosen, values[node], implied[name])
        for name, value in implied.items():
            for register in slot.registers if name in self.names else ():
                if chosen := writes[register.get_id()]:
                    value = z3.If(z3.And(register == self._index(name), z3.Or(chosen)), named[register.get_id()], value)
            self._require(after[name] == value)
        return {**state, **after}

    def _add_example(self, values: Mapping[str, int]) -> None:
        request, word = self.request, self.target.word_bits
        noise = {name: TERMS.constant(values[name], word) for name in self.names}
        noise |= {flag: TERMS.constant(values[flag], self.target.state_widths[flag]) for flag in self.target.flags}
        inputs = [
            z3.simplify(z3.Extract(request.spec.bits - 1, 0, join(TERMS, [noise[name] for name in group], word)))
            for group in request.inputs
        ]
        results = [f"output {i}" for i in range(len(self.outputs))]
        shape = request.kernel((), tuple(results))
        before = entry_state(
            Kernel(self.target, request.spec, (), request.inputs, (), request.constants), TERMS, inputs, noise
        )
        state = before
        for step, slot in enumerate(self.slots):
            state = self._step(slot, state, f"{self.examples}.{step}")
        after = {**state, **{name: self._read(state, index) for name, index in zip(results, self.outputs)}}
        kept = {name: before[name] for name in shape.survivors}
        self._require(*(wanted == actual for _, wanted, actual in promises(shape, TERMS, inputs, kept, after)))
        self.examples += 1

    def _guess(self, model: Value) -> Kernel:
        number = partial(number_in, model)

        def lines() -> Iterator[Instruction]:
            for slot in self.slots:
                if number(slot.form) < len(self.forms):
                    form = self.forms[number(slot.form)]
                    registers, numbers = self._operands(slot, form)
                    operands: dict[str, Operand] = {
                        name: tuple(self.names[number(part)] for part in parts) for name, parts in registers.items()
                    }
                    yield Instruction(form, operands | {name: number(value) for name, value in numbers.items()})

        return self.request.kernel(list(lines()), tuple(self.names[number(output)] for output in self.outputs))

    def decide(self, effort: Effort) -> Answer[Kernel]:
        """Asks for a right program. It may lie on registers that its instructions do not take."""
        random = Random(0)
        if not self.examples:
            names = (*self.target.general, *self.target.flags)
            self._add_example({name: random.getrandbits(self.target.state_widths[name]) for name in names})
        while not effort.is_spent:
            solver = solver_for(self.facts, int(min(effort.steps_left, 1 << 32)) * WORK_A_STEP)
            verdict = effort.beside(solver.check, solver.interrupt)
            effort.progress.steps += _work(solver) // WORK_A_STEP + 1
            if verdict != z3.sat:
                return REFUTED if verdict == z3.unsat else UNKNOWN
            guess = self._guess(solver.model())
            if (wrong := counterexample(guess)) is None:
                return found(guess)
            self._add_example(wrong)
        return UNKNOWN


def _work(solver: Value) -> int:
    statistics = solver.statistics()
    return int(statistics.get_key_value("rlimit count")) if "rlimit count" in statistics.keys() else 0  # noqa: SIM118
