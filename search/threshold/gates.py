"""Writes shared stages in a target's gates, from searched circuits for each stage's function, for XOR and for AND."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from random import Random

from ...isa.domain import INTEGERS
from ...isa.kernel import Kernel
from ...isa.machine import Machine
from ...isa.program import Instruction, virtual, without_dead_code
from ...isa.target import Target
from ...sboxes.table import MAX_OUTPUTS, Sbox
from ...specs.gf2 import set_bits
from ...verify.threshold import GateStage
from ..cells.netlists import net_names
from .sharing import RECIPES, Sharing
from .stages import Monomial, Stage

_XOR, _AND, _NOT = (Sbox(table, 1) for table in ((0, 1, 1, 0), (0, 0, 0, 1), (1, 0)))
# Nets that agree in so many random trials are taken for equal. The verifier would find a mistake.
TRIALS = 256
# A wider stage is written as its polynomials say.
MAX_SEARCHED_INPUTS = 6

Net = str


@dataclass
class Builder:
    """A builder of the stages' gates. Every net is written once, until `allocated` names them."""

    target: Target
    circuit_of: Callable[[Sbox], Kernel]
    code: list[Instruction] = field(default_factory=list)
    # For each net: its values in the trials, and the input shares of its stage that its gates see.
    _values: dict[Net, tuple[int, ...]] = field(default_factory=dict)
    _sees: dict[Net, frozenset[int]] = field(default_factory=dict)
    _by_values: dict[tuple[int, ...], list[Net]] = field(default_factory=dict)
    _random: Random = field(default_factory=lambda: Random(0))
    _count: int = 0

    def net(self) -> Net:
        self._count += 1
        return virtual(self._count)

    def _start(self, nets: Sequence[Net], sees: frozenset[int]) -> None:
        bits = self.target.word_bits
        for net in nets:
            self._record(net, tuple(self._random.getrandbits(bits) for _ in range(-(-TRIALS // bits))), sees)

    def _record(self, net: Net, values: tuple[int, ...], sees: frozenset[int]) -> None:
        self._values[net], self._sees[net] = values, sees
        self._by_values.setdefault(values, []).append(net)

    def _gate(self, line: Instruction, names: dict[str, Net]) -> Net:
        """The net of a gate. One that is there already serves, if it sees no further share."""
        net, written = self.net(), line.form.meaning.writes
        operands = {
            key: value if not isinstance(value, tuple) else (net,) if key in written else (names.get(value[0], ""),)
            for key, value in line.operands.items()
        }
        gate = Instruction(line.form, operands)
        read = sorted(gate.reads)
        trials = zip(*(self._values[each] for each in read)) if read else [()] * len(next(iter(self._values.values())))
        values = tuple(Machine(self.target, INTEGERS, dict(zip(read, each))).run([gate]).state[net] for each in trials)
        sees = frozenset[int]().union(*(self._sees[each] for each in read))
        if known := [each for each in self._by_values.get(values, ()) if self._sees[each] <= sees]:
            return known[0]
        self.code.append(gate)
        self._record(net, values, sees)
        return net

    def _apply(self, table: Sbox, *inputs: Net) -> list[Net]:
        kernel = self.circuit_of(table)
        # A gate that makes a constant may read any net.
        names = dict.fromkeys(kernel.registers, inputs[0]) | {
            group[0]: net for group, net in zip(kernel.inputs, inputs)
        }
        for line in kernel.code:
            (to,) = line.writes
            names[to] = self._gate(line, names)
        return [names[group[0]] for group in kernel.outputs]

    def _sum(self, nets: Sequence[Net], any_net: Net) -> Net:
        nonzero = [net for net in nets if any(self._values[net])]
        return reduce(lambda a, b: self._apply(_XOR, a, b)[0], nonzero or [any_net, any_net])

    def _product(self, term: Monomial, inputs: Sequence[Net]) -> Net:
        return reduce(lambda a, b: self._apply(_AND, a, b)[0], (inputs[at] for at in set_bits(term)))

    def _function(self, stage: Stage, inputs: Sequence[Net]) -> list[Net]:
        is_small = stage.inputs <= MAX_SEARCHED_INPUTS and len(stage.outputs) <= MAX_OUTPUTS
        if is_small and any(len(output) > 1 for output in stage.outputs):
            return self._apply(stage.sbox(), *inputs)
        return [self._sum([self._product(term, inputs) for term in sorted(each)], inputs[0]) for each in stage.outputs]

    def stage(self, sharing: Sharing, inputs: Sequence[Sequence[Net]]) -> GateStage:
        """The gates of one shared stage. `inputs` has the nets of each share."""
        stage, width, fresh = sharing.stage, len(sharing.stage.outputs), [self.net() for _ in sharing.masks]
        # A register stands before each stage, so its gates know nothing of earlier ones.
        self.code, self._by_values = [], {}
        for share, nets in enumerate(inputs):
            self._start(nets, frozenset([share]))
        self._start(fresh, frozenset())
        outputs = []
        for share, recipe in enumerate(RECIPES[sharing.shares]):
            any_net = inputs[(share + 1) % sharing.shares][0]
            sums = (
                [self._sum(nets[::-1], any_net) for nets in zip(*(inputs[s] for s in each))]
                for each in recipe.arguments
            )
            parts = [self._function(stage.without_constants(), each) for each in sums]
            for bit in range(width):
                terms = [part[bit] for part in parts] + [inputs[s][bit] for s in recipe.plain if bit < stage.inputs]
                own = (
                    each
                    for each in sorted(sharing.corrections)
                    if each.output == bit and share in sharing.receivers(each)
                )
                terms += (self._product(each.term, inputs[each.share]) for each in own)
                masked = [share] if share < sharing.shares - 1 else range(share)
                terms += (
                    net
                    for net, mask in zip(fresh, sharing.masks)
                    if sum(mask >> s * width + bit & 1 for s in masked) % 2
                )
                net = self._sum(terms, any_net)
                outputs.append(self._apply(_NOT, net)[0] if share == 0 and 0 in stage.outputs[bit] else net)
        flat = tuple(net for nets in inputs for net in nets)
        return GateStage(without_dead_code(self.code, outputs), flat, tuple(fresh), tuple(outputs))


def allocated(target: Target, stages: Sequence[GateStage]) -> list[GateStage]:
    """The stages on the target's nets, the inputs first. A name is used again only if there are too few."""
    code = [line for stage in stages for line in stage.code]
    inputs = (*stages[0].inputs, *(net for stage in stages for net in stage.fresh))
    names = net_names(target, code, inputs, {net for stage in stages for net in stage.outputs})
    return [
        GateStage(tuple(line.renamed(names) for line in code), *(tuple(names[net] for net in nets) for nets in sides))
        for code, *sides in ((stage.code, stage.inputs, stage.fresh, stage.outputs) for stage in stages)
    ]
