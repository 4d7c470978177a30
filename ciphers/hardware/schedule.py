"""Finds the register of a key schedule, and its step, in the round keys of a spec.

With the results of its nonlinear operations taken as inputs, a schedule that does the same in each round is a linear
system whose first state is the key. So what the rounds read of the key, and what they read one round later, give the
step by linear algebra, however the spec spells it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...sboxes.table import Sbox
from ...specs.gf2 import Rows, Span, product, set_bits, transpose
from ...support.sequences import chunks
from ..spec.forms import constant_of, flat_key_schedule, without_constants
from ..spec.graph import Kind, Node, ones
from .rounds import Rounds

# A multiplexer picks among at most so many maps from the key, or from its register, to a round key.
MAX_KEY_CHOICES = 5


@dataclass(frozen=True)
class Operation:
    """A nonlinear operation. Each sequence has an entry for each step, which is None where its result is not used."""

    kind: Kind
    width: int
    # The bits of all its operands.
    operands: Rows
    constants: Sequence[int | None]
    tables: Sequence[Sbox | None]


@dataclass(frozen=True)
class Schedule:
    """Forms are over the key or its register, from variable 1 on, and then over the results of the operations."""

    operations: Sequence[Operation]
    # For each step: what is added to the state.
    keys: Sequence[Rows]
    constants: Sequence[int]
    # If there is a register: its next value, and the constant that each step adds to that.
    following: Rows = ()
    injected: Sequence[int | None] = ()
    # Whether the first step adds no key, and only loads the register.
    starts_late: bool = False

    @property
    def constant_bits(self) -> int:
        """The number of bits to which a constant is ever added."""
        added = 0
        for constants in (self.constants, self.injected, *(each.constants for each in self.operations)):
            added += len({at for each in constants if each for at in set_bits(each)})
        return added


def _shape(node: Node) -> tuple[Kind, int, int]:
    return node.kind, node.width, node.table.inputs if node.table else 0


class _Analysis:
    def __init__(self, rounds: Rounds) -> None:
        graph, self.all_steps = next(iter(rounds.graphs.values())), rounds.steps
        self.keyless = [] if any(rounds.steps[0].keys) else rounds.steps[:1]
        self.steps = rounds.steps[len(self.keyless) :]
        self.forms = flat_key_schedule(graph).forms
        self.key = self.forms[graph.key]
        self.nodes = [node for node in graph.nodes if node.is_nonlinear and not node.reads_block]

    def _operands(self, node: Node) -> list[int]:
        return [form for operand in node.operands for form in self.forms[operand]]

    def unrolled(self) -> Schedule:
        """Every round key straight from the key."""
        operations = [
            Operation(node.kind, node.width, without_constants(forms), [constant_of(forms)], [node.table])
            for node in self.nodes
            for forms in [self._operands(node)]
        ]
        return Schedule(operations, [step.keys for step in self.all_steps], [step.constant for step in self.all_steps])

    def rolled(self) -> Iterator[Schedule]:
        # The last step may need no operation, or all.
        for size in {max(1, -(-len(self.nodes) // steps)) for steps in (max(1, len(self.steps) - 1), len(self.steps))}:
            groups: list[Sequence[Node]] = list(chunks(self.nodes, size))
            groups += [()] * (len(self.steps) - len(groups))
            if any(_shape(node) != _shape(first) for group in groups for node, first in zip(group, groups[0])):
                continue
            # All that each step reads of the register.
            read = [
                [form | step.constant >> at & 1 for at, form in enumerate(step.keys)]
                + [form for node in group for form in self._operands(node)]
                for step, group in zip(self.steps, groups)
            ]
            if following := self._following(read, sum(node.width for node in groups[0])):
                for injects in (False, True):
                    if schedule := self._played(groups, read, following, injects):
                        yield schedule

    def _following(self, read: Sequence[Sequence[int]], results: int) -> Rows | None:
        span, key, first_step = Span(), ones(len(self.key)) << 1, ones(len(self.key) + results) << 1
        if any(form & ~first_step > 1 for form in read[0]):
            return None
        for before, after in pairwise(read):
            for form, later in zip(before, after):
                span.add(form & key, later & first_step)
        return span.tags(self.key)

    def _played(
        self, groups: Sequence[Sequence[Node]], read: Sequence[Sequence[int]], following: Rows, injects: bool
    ) -> Schedule | None:
        """Runs the step on forms, and gives the schedule if each round can read what the spec has.

        A constant that is missing goes to what is read; or, with `injects`, into the register where that explains it.
        """
        usual, width = without_constants(read[0]), len(self.steps[0].keys)
        effects = {size: _effects(usual[:size], len(self.key)) for size in set(map(len, read))}
        register, keys, injected, missing = self.key, list[Rows](), list[int](), list[int]()
        for number, (group, wanted) in enumerate(zip(groups, read)):
            results = [form for node in group for form in self.forms[node]]
            results += [0] * sum(node.width for node in groups[0][len(group) :])
            key = _over(without_constants([0, *register, *results]), without_constants(wanted[:width]), usual[:width])
            differences = [a ^ b for a, b in zip(product((*key, *usual[width:]), [0, *register, *results]), wanted)]
            if any(without_constants(differences)):
                return None
            may_inject = injects and number and key == usual[:width]
            explained = effects[len(wanted)].tags([constant_of(differences)]) if may_inject else None
            keys.append(key)
            injected.append(explained[0] if explained else 0)
            missing.append(0 if explained else constant_of(differences))
            register = [form ^ injected[-1] >> at & 1 for at, form in enumerate(register)]
            register = list(product(following, [0, *register, *results]))
        if len(set(keys)) > MAX_KEY_CHOICES:
            return None
        operations, start, idle = [], width, [None] * len(self.keyless)
        for at, node in enumerate(groups[0]):
            size = len(self._operands(node))
            constants = [each >> start & ones(size) if group[at:] else None for each, group in zip(missing, groups)]
            tables = [group[at].table if group[at:] else None for group in groups]
            operands = usual[start : start + size]
            operations.append(Operation(node.kind, node.width, operands, [*idle, *constants], [*idle, *tables]))
            start += size
        return Schedule(
            operations,
            [*(step.keys for step in self.keyless), *keys],
            [*(step.constant for step in self.keyless), *(each & ones(width) for each in missing)],
            following,
            [*idle, *injected[1:], None],
            starts_late=bool(self.keyless),
        )


def _effects(read: Rows, bits: int) -> Span:
    """What each bit of the register changes in the bits that are read, tagged with that bit."""
    return Span.of(transpose([form >> 1 for form in read], bits))


def _over(variables: Rows, forms: Rows, likely: Rows) -> Rows:
    """The forms as sums of the variables. They are `likely` if that fits, and also if nothing does."""
    if product(likely, variables) == forms:
        return likely
    return Span.of(variables).tags(forms) or likely


def schedule_of(rounds: Rounds) -> Schedule:
    """The key schedule, with a register if one is found and pays. Otherwise the key stays at its port."""
    analysis = _Analysis(rounds)
    unrolled = analysis.unrolled()
    if not analysis.nodes and len(set(unrolled.keys)) <= MAX_KEY_CHOICES:
        return unrolled
    return min(analysis.rolled(), key=lambda schedule: schedule.constant_bits, default=unrolled)
