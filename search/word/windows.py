"""Searches a stretch of a program again, between the registers' values before it and after it."""

from collections.abc import Iterator

from ...isa.program import cost_of, live_before, without_dead_code, written_by
from ..effort import Effort
from .beam import Candidate, Goal, Transition
from .repertoire import Numbers
from .workbench import State, Workbench

RUNS = 2
# Each run gives one program, so many narrow runs give the most ways to write a window.
REWRITTEN_LENGTHS, REWRITING_RUNS, REWRITING_WIDTH = (4, 6), 12, 12


def improve_window(
    bench: Workbench, program: Candidate, state: State, window: range, effort: Effort, run: int, width: int
) -> Candidate | None:
    """The program with a cheaper stretch in the window, if one is found. `state` holds before the window."""
    ceiling = cost_of(program.code[window.start : window.stop]).ranked(bench.request.minimize)
    transition = _transition(bench, program, state, window)
    found = transition.search(effort, range(run, run + RUNS), width, ceiling) if transition else []
    return _spliced(program, window, found[0]) if found else None


def rewritings(bench: Workbench, program: Candidate, effort: Effort) -> Iterator[Candidate]:
    """The program with one window after another written otherwise, at no higher cost."""
    size = len(program.code)
    for length in sorted({min(length, size) for length in REWRITTEN_LENGTHS}, reverse=True):
        for start in range(size - length + 1):
            window, state = range(start, start + length), bench.after(bench.start, program.code[:start])
            price, tie_break = cost_of(program.code[start : window.stop]).ranked(bench.request.minimize)
            if not effort.is_spent and (transition := _transition(bench, program, state, window)):
                found = transition.search(effort, range(REWRITING_RUNS), REWRITING_WIDTH, (price, tie_break + 1))
                yield from (_spliced(program, window, stretch) for stretch in found)


def _spliced(program: Candidate, window: range, stretch: Candidate) -> Candidate:
    code = (*program.code[: window.start], *stretch.code, *program.code[window.stop :])
    return Candidate(without_dead_code(code, program.outputs), program.outputs)


def _transition(bench: Workbench, program: Candidate, state: State, window: range) -> Transition | None:
    code, request = program.code, bench.request
    old, rest = code[window.start : window.stop], code[window.stop :]
    live, written = live_before(rest, program.outputs), written_by(old)
    changed = sorted(live & written)
    if not set(changed) <= set(request.writable):
        return None
    # An output that nothing reads any more need only be right where it matters.
    read = live_before(rest, ())
    finals = {name: goal for name, goal in zip(program.outputs, bench.goals) if name not in read}
    after = bench.after(state, old)
    goals = [
        Goal(after[name], finals[name].care if name in finals else bench.target.word_mask, name) for name in changed
    ]
    numbers = {value for line in old for value in line.operands.values() if isinstance(value, int)}
    hints = Numbers(frozenset(n for n in numbers if n < bench.target.word_bits), frozenset(numbers))
    nearby = code[max(0, window.start - 2) : window.stop]
    reads = [name for name in request.writable if any(name in line.reads | line.writes for line in nearby)]
    transition = bench.transition(state, reads, live - written, goals, hints)
    # A flag that lives across the window would be lost, since the search does not know of it.
    return transition if transition.is_searchable and live.isdisjoint(bench.target.flags) else None
