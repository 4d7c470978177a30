"""The test vectors of one search, and the beam searches that are set up on them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from random import Random

from ...isa.domain import INTEGERS, join
from ...isa.kernel import Kernel
from ...isa.machine import Machine
from ...isa.program import Instruction
from ...specs.expression import edgy_number
from ...specs.gf2 import transpose
from ...verify.contract import entry_state
from .beam import Goal, Transition
from .bitwise import SIGNATURES, VECTORS, Bits, Vector
from .repertoire import Numbers, implied_registers, useful_flags
from .request import WordRequest
from .stages import pieces

# More spare registers only multiply the states of a beam.
MAX_TEMPORARIES = 6
# Random words seldom carry far, so some vectors are made of long runs of zeros and ones.
EDGY_VECTORS = 24

State = Mapping[str, Bits]


class Workbench:
    """A request's test vectors. Those at which earlier candidates went wrong take the place of random ones."""

    def __init__(self, request: WordRequest, seed: int, counterexamples: Sequence[Mapping[str, int]] = ()) -> None:
        self.request, self.target = request, request.target
        random, word, spec = Random(seed), request.target.word_bits, request.spec
        places, widths = (*request.target.general, *request.target.flags), request.target.state_widths
        states = [{name: random.getrandbits(widths[name]) for name in places} for _ in range(VECTORS)]
        # With all inputs zero, a flag that says "not zero" cannot pass for a constant.
        for index, state in enumerate(states[:EDGY_VECTORS]):
            for group in request.inputs:
                number = edgy_number(spec.bits, random) if index > 1 else (1 << spec.bits * index) - 1
                state |= {
                    name: state[name] >> spec.bits << spec.bits | number >> word * i & request.target.word_mask
                    for i, name in enumerate(group)
                }
        states = [*map(dict, counterexamples), *states][:VECTORS]
        self.noise = {name: Vector(transpose([state[name] for state in states], widths[name])) for name in places}
        numbers = (
            [join(INTEGERS, [state[name] for name in group], word) for state in states] for group in request.inputs
        )
        self.inputs = [Vector(transpose(each, spec.bits)) for each in numbers]

    @cached_property
    def start(self) -> State:
        """The registers whose values are known on entry."""
        request = self.request
        empty = Kernel(self.target, request.spec, (), request.inputs, (), request.constants)
        state = entry_state(empty, SIGNATURES, self.inputs, self.noise)
        return {
            name: tuple(state[name])
            for name in (*(name for group in request.inputs for name in group), *request.constants)
        }

    def goal(self, piece: Bits, place: str | None, is_final: bool) -> Goal:
        word = self.target.word_bits
        cared = word if is_final and self.request.spec.clean else len(piece)
        return Goal((*piece, *(0,) * (word - len(piece))), (1 << cared) - 1, place)

    @cached_property
    def goals(self) -> list[Goal]:
        """The registers of the outputs, then those of the inputs that are kept."""
        request, word = self.request, self.target.word_bits
        results = request.spec.evaluate(SIGNATURES, self.inputs, request.spec.bits)
        goals = [
            self.goal(piece, place[i] if place else None, is_final=True)
            for value, place in zip(results, request.places)
            for i, piece in enumerate(pieces(value, word))
        ]
        kept = (name for index in request.spec.kept for name in request.inputs[index])
        return goals + [Goal(self.start[name], self.target.word_mask, name) for name in kept]

    def after(self, state: State, code: Iterable[Instruction]) -> State:
        known = dict(state)
        machine = Machine(
            self.target, SIGNATURES, {**self.noise, **{name: Vector(value) for name, value in state.items()}}
        )
        for line in code:
            machine.execute(line)
            known |= {name: tuple(machine.state[name]) for name in line.writes}
        return known

    def transition(
        self,
        state: State,
        reads: Iterable[str],
        protected: Collection[str],
        goals: Sequence[Goal],
        hints: Numbers,
    ) -> Transition:
        """A transition that may read `reads` and the constants, and may change anything that is not `protected`."""
        request = self.request
        named = list(dict.fromkeys([*reads, *(goal.place for goal in goals if goal.place)]))
        spare = [name for name in request.writable if name not in protected and name not in named]
        chosen = {*named, *spare[: min(len(goals) + 2, max(MAX_TEMPORARIES, len(goals) + 1))]}
        fixed = [name for name in (*request.implied, *request.constants) if name not in request.writable]
        registers = tuple(dict.fromkeys([*(name for name in request.writable if name in chosen), *fixed]))
        readable = {*named, *fixed, *useful_flags(self.target)}
        return Transition(
            target=self.target,
            forms=tuple(form for form in request.forms if implied_registers(self.target, form).isdisjoint(protected)),
            minimize=request.minimize,
            registers=registers,
            writable=frozenset(name for name in request.writable if name in chosen and name not in protected),
            start={name: value for name, value in state.items() if name in readable},
            goals=goals,
            hints=hints,
        )
