"""Proves that new straight-line code can stand in for old code, in its context."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...isa.machine import Machine
from ...isa.program import Instruction
from ...search.effort import Effort
from ...verify.symbolic.logic import Logic, NoVerdictError
from ...verify.symbolic.sweeping import refute
from ...verify.symbolic.words import LazyWords, word_of
from .effects import Context

# With --time, what has been found by the deadline may take this long to be proved.
GRACE_SECONDS = 5


@dataclass
class Prover:
    effort: Effort
    # What the proofs so far rest on, and how many reached no verdict.
    methods: set[str] = field(default_factory=set)
    undecided: int = 0
    _proved: set[object] = field(default_factory=set)

    def logic(self) -> Logic:
        """A fresh logic. With --steps it has no deadline, and the solver counts conflicts."""
        return Logic(max(self.effort.deadline, time.monotonic()) + GRACE_SECONDS)

    def is_equivalent(self, old: Sequence[Instruction], new: Sequence[Instruction], context: Context) -> bool:
        """Whether both leave the same in all that is live, whatever the registers hold apart from what is known."""
        state, logic = context.state, self.logic()
        places = sorted({name for line in (*old, *new) for name in line.reads | line.writes} & state.widths.keys())
        touched = state.mask(places)
        key = tuple(map(str, old)), tuple(map(str, new)), context.live & touched, context.known.within(touched)
        if key in self._proved:
            return True
        words, entry = LazyWords(logic), {}
        for name in places:
            is_known, value = (state.part(mask, name) for mask in context.known)
            bits = enumerate(logic.word(name, state.widths[name]))
            entry[name] = word_of(tuple(value >> at & 1 if is_known >> at & 1 else bit for at, bit in bits))
        try:
            ends = [Machine(state.target, words, dict(entry)).run(code).state for code in (old, new)]
            faults = [
                x ^ y
                for name in places
                if (live := state.part(context.live, name))
                for at, (x, y) in enumerate(zip(*(words.bits(end[name], state.widths[name]) for end in ends)))
                if live >> at & 1
            ]
            if refute(logic, faults) is not None:
                return False
        except NoVerdictError:
            self.undecided += 1
            return False
        self.methods.add(logic.prover)
        self._proved.add(key)
        return True
