"""Follows a plan stage by stage on real registers, and then brings the outputs to their places."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ...isa.moves import in_sequence
from ...isa.program import Instruction, cost_of
from ..effort import Effort
from ..sbox.accumulator import accumulator_of
from .beam import NO_CEILING, Candidate, Goal
from .bitwise import Bits
from .library import Library
from .repertoire import Numbers, least_price
from .stages import Plan, Stage
from .workbench import State, Workbench

RUNS = 2
NO_LIMIT = 1 << 30
# A beam is wider the fewer its goals and its instructions.
BREADTH, FEW_CHOICES = 500, 150
# Wide enough to try nearly every pair of instructions on one register.
PAIR_WIDTH = 256
# For the moves that bring outputs to their places.
MOVE_WIDTH = 8
# A stage with no program yet is tried again, each time this much wider.
WIDENING = (1, 4, 16)


@dataclass(frozen=True)
class Prefix:
    """The start of a program, and what the registers hold after it."""

    code: tuple[Instruction, ...]
    state: State


@dataclass
class Planner:
    bench: Workbench
    effort: Effort
    width: int
    first_run: int
    library: Library | None = None

    @property
    def _bits(self) -> int:
        """The bits of a register that hold a piece of an operand."""
        return min(self.bench.request.spec.bits, self.bench.target.word_bits)

    def follow(self, plan: Plan) -> Candidate | None:
        prefix = self._stages(
            Prefix((), self.bench.start), plan, {goal.value[: self._bits] for goal in self.bench.goals}, WIDENING
        )
        return self._finish(prefix) if prefix else None

    def _price(self, code: Sequence[Instruction]) -> tuple[int, int]:
        return cost_of(code).ranked(self.bench.request.minimize)

    def _holder(self, state: State, piece: Bits) -> str | None:
        """A register that has this value; its final place before any other."""
        homes = [goal.place for goal in self.bench.goals if goal.place and goal.value[: len(piece)] == piece]
        return next(
            (name for name in (*homes, *self.bench.request.writable) if state.get(name, ())[: len(piece)] == piece),
            None,
        )

    def _holders(self, state: State, values: Collection[Bits]) -> set[str]:
        return set(filter(None, (self._holder(state, piece) for piece in values)))

    def _stages(
        self, prefix: Prefix, stages: Plan, needed: set[Bits], factors: Sequence[int], limit: int = NO_LIMIT
    ) -> Prefix | None:
        """The prefix with these stages after it; None once the cost must pass `limit`."""
        later = [needed]
        for stage in reversed(stages):
            later.append(later[-1] | set(stage.reads))
        for done, (stage, wanted) in enumerate(zip(stages, later[-2::-1])):
            is_hopeless = self._price(prefix.code)[0] + (len(stages) - done + 1) // 2 > limit
            if is_hopeless or not (found := self._stage(prefix, stage, wanted, factors)):
                return None
            prefix = found
        return prefix

    def _stage(self, prefix: Prefix, stage: Stage, needed: set[Bits], factors: Sequence[int]) -> Prefix | None:
        makes = [
            piece for piece in dict.fromkeys(stage.makes) if stage.is_copy or not self._holder(prefix.state, piece)
        ]
        if not makes:
            return prefix
        protected = self._holders(prefix.state, needed | set(stage.makes))
        reads = [
            name for name, value in prefix.state.items() if any(value[: len(piece)] == piece for piece in stage.reads)
        ]
        recalled = self.library.recall(self.bench, prefix.state, stage, protected) if self.library else ()
        options = [Prefix(prefix.code + code, self.bench.after(prefix.state, code)) for code in recalled]
        homes = {goal.value[: len(makes[0])]: goal.place for goal in self.bench.goals if goal.place not in protected}
        placements = dict.fromkeys([tuple(homes.get(piece) for piece in makes), (None,) * len(makes)])
        for factor in factors:
            for places in placements:
                goals = [self.bench.goal(piece, place, is_final=False) for piece, place in zip(makes, places)]
                ceiling = min((self._price(each.code[len(prefix.code) :]) for each in options), default=NO_CEILING)
                options += self._search(prefix, reads, protected, goals, stage.hints, factor, (ceiling[0] + 1, 0))
            for detour in stage.detours:
                limit = min((self._price(each.code)[0] for each in options), default=NO_LIMIT)
                options += filter(None, [self._stages(prefix, detour, needed | set(makes), [factor], limit)])
            if options:
                break
        best = min(options, key=self._outlook, default=None)
        if best and self.library:
            self.library.remember(prefix.state, stage, best.code[len(prefix.code) :])
        return best

    def _outlook(self, prefix: Prefix) -> tuple[int, int]:
        """A prefix's cost, and half a move for each finished output that is not yet in its place."""
        astray = sum(
            self._holder(prefix.state, goal.value[: self._bits]) not in (None, goal.place)
            for goal in self.bench.goals
            if goal.place
        )
        first, second = self._price(prefix.code)
        move = least_price(self.bench.request.forms, self.bench.request.minimize)
        return 2 * first + astray * move, second

    def _search(
        self,
        prefix: Prefix,
        reads: Sequence[str],
        protected: Collection[str],
        goals: Sequence[Goal],
        hints: Numbers,
        factor: int,
        ceiling: tuple[int, int],
    ) -> list[Prefix]:
        transition = self.bench.transition(prefix.state, reads, protected, goals, hints)
        if not transition.is_searchable or self.effort.is_spent:
            return []
        runs = range(self.first_run, self.first_run + (2 * RUNS if factor > 1 else RUNS))
        self.first_run = runs.stop
        breadth = max(1, BREADTH // (len(goals) * max(transition.choices, FEW_CHOICES)))
        found = transition.search(self.effort, runs, self.width * factor * breadth, ceiling)
        # Two instructions for one register are few enough to try nearly all.
        pair = 2 * least_price(transition.forms, transition.minimize)
        if len(goals) == len(reads) == 1 and (not found or self._price(found[0].code)[0] > pair):
            found = transition.search(self.effort, runs[:1], PAIR_WIDTH, min(ceiling, (pair + 1, 0))) + found
        return [Prefix(prefix.code + each.code, self.bench.after(prefix.state, each.code)) for each in found[:1]]

    def _finish(self, prefix: Prefix) -> Candidate | None:
        bench, request = self.bench, self.bench.request
        sources = [self._holder(prefix.state, goal.value[: self._bits]) or "" for goal in bench.goals]
        taken = {goal.place for goal in bench.goals}
        free = [name for name in dict.fromkeys([*sources, *request.writable]) if name not in taken]
        places = []
        for goal, source in zip(bench.goals, sources):
            places.append(goal.place or free.pop(free.index(source) if source in free else -1))
        moves = [
            ({to: source, source: to} if exchanges else {to: source})
            for to, source, exchanges in in_sequence(dict(zip(places, sources)), free)
        ]
        for move in moves:
            goals = [Goal(prefix.state[source], bench.target.word_mask, to) for to, source in move.items()]
            if not (moved := self._only(prefix, list(move.values()), goals)):
                return None
            prefix = moved
        for goal, place in zip(bench.goals, places):
            if not goal.is_met_by(prefix.state[place]):
                if not (cleaned := self._only(prefix, [place], [goal._replace(place=place)])):
                    return None
                prefix = cleaned
        return Candidate(prefix.code, tuple(places))

    def _only(self, prefix: Prefix, reads: Sequence[str], goals: Sequence[Goal]) -> Prefix | None:
        """Reaches the goals without changing any other register that holds an output."""
        outputs = {goal.value[: self._bits] for goal in self.bench.goals}
        protected = {name for name, value in prefix.state.items() if value[: self._bits] in outputs} - {
            goal.place for goal in goals
        }
        # Every move passes through an accumulator, and no output is looked for there.
        protected.discard(accumulator_of(self.bench.target) or "")
        searches = (
            replace(self, width=MOVE_WIDTH)._search(prefix, reads, protected, goals, Numbers(), factor, NO_CEILING)
            for factor in WIDENING
        )
        return next((found[0] for found in searches if found), None)
