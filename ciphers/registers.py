"""Gives a routine real registers: removes copies, and keeps values on the stack where registers run out."""

from collections.abc import Iterator, Sequence

from ..isa.allocation import Demand, Naming, allocate, demands_of, is_satisfiable
from ..isa.errors import NoProgramError
from ..isa.moves import in_sequence
from ..isa.operands import Registers
from ..isa.parser import idiom
from ..isa.program import VIRTUAL
from ..isa.target import Target
from .listing import Line, copy_lines, interference, live_after

MAX_FAILURES = 4
MAX_LINES = 5000
SPARE_ATTEMPTS = 100


def _virtual(names: set[str]) -> set[str]:
    return {name for name in names if name.startswith(VIRTUAL)}


def _renamed(lines: Sequence[Line], names: Naming) -> list[Line]:
    return [line for line in (each.renamed(names) for each in lines) if len(set(line.copies)) != 1]


def _carried(lines: Sequence[Line]) -> set[str]:
    """The registers that live from one round of a loop into the next."""
    return {name for line, live in zip(lines, live_after(lines)) if line.label for name in live}


def _with_fresh_names(lines: Sequence[Line]) -> list[Line]:
    """Each new value gets a name of its own, unless a loop needs it where the old one was."""
    carried, names, renamed = _carried(lines), dict[str, str](), []
    for at, line in enumerate(lines):
        names |= {
            name: f"{name.partition('#')[0]}#{len(lines)}.{at}" for name in _virtual(line.writes - line.reads) - carried
        }
        renamed.append(line.renamed(names))
    return renamed


def _choices(target: Target, demands: Sequence[Demand], name: str) -> set[str]:
    limits = ({group[d.registers.index(name)] for group in d.choices} for d in demands if name in d.registers)
    return set(target.allocatable).intersection(*limits)


def _coalesced(target: Target, lines: list[Line], is_cautious: bool) -> list[Line]:
    """Merges the two sides of each copy, unless they interfere or their instructions cannot agree on a register.

    If cautious, also unless that would confine either side to fewer registers.
    """
    others, names = interference(lines), dict[str, str]()
    demands = demands_of([line.instruction for line in lines if line.instruction])
    for line in lines:
        to, source = (names.get(name, name) for name in line.copies or ("", ""))
        if to == source or len(_virtual({to, source})) < 2 or source in others[to]:
            continue
        if is_cautious and _choices(target, demands, to) != _choices(target, demands, source):
            continue
        merged = [demand.renamed({to: source}) for demand in demands]
        near = {name for demand in merged if source in demand.registers for name in demand.registers}
        tied = [demand for demand in merged if near.intersection(demand.registers)]
        if is_satisfiable(tied, target.allocatable, others | {source: others[source] | others[to]}):
            demands = merged
            names = {old: source if new == to else new for old, new in names.items()} | {to: source}
            others[source] |= others[to]
            for other in others[to]:
                others[other].add(source)
    return _renamed(lines, names)


def _naming(target: Target, lines: Sequence[Line]) -> Naming | None:
    others = interference(lines)
    # Registers that need no saving come first.
    pool = sorted(target.allocatable, key=lambda name: name in target.abi.saved)
    names = dict.fromkeys(name for line in lines for name in sorted(_virtual(line.reads | line.writes)))
    allowed = {name: [real for real in pool if real not in others[name]] for name in names}
    partners: dict[str, list[str]] = {}
    for to, source in (move for line in lines for move in line.moves or [line.copies] if move):
        partners.setdefault(to, []).append(source)
        partners.setdefault(source, []).append(to)
    demands = demands_of([line.instruction for line in lines if line.instruction])
    return allocate(allowed, demands, others, partners, len(names) + SPARE_ATTEMPTS)


def _reach(lines: Sequence[Line], point: int, name: str, direction: int) -> int:
    """How many lines beyond `point` can do without the value, within one block and with the stack as it was."""
    depth = furthest = 0
    for count, at in enumerate(range(point + direction, len(lines) if direction > 0 else -1, direction), 1):
        line = lines[at]
        depth += line.stacks * direction
        if line.label or line.closes or depth < 0 or name in line.reads | line.writes:
            break
        furthest = furthest if depth else count
    return furthest


def _spills(lines: Sequence[Line], live: Sequence[set[str]]) -> Iterator[tuple[str, int, int]]:
    """Values that can wait on the stack from one line to another. Those at the most crowded line come first."""
    for point in sorted(range(len(lines)), key=lambda at: -len(live[at])):
        line = lines[point]
        idle = () if line.label or line.closes or line.stacks else sorted(live[point] - line.reads - line.writes)
        gaps = [
            (name, point - _reach(lines, point, name, -1), point + _reach(lines, point, name, 1) + 1) for name in idle
        ]
        yield from sorted(gaps, key=lambda gap: gap[1] - gap[2])


def stack_lines(target: Target, name: str, registers: Registers) -> list[Line]:
    """`name` is push or pop. Pops undo pushes of the same registers."""
    slot, change = ("source", 1) if name == "push" else ("to", -1)
    if f"{name}_all" in target.idioms and len(registers) > 1:
        return [Line(each) for each in idiom(target, f"{name}_all", **{slot: registers})]
    return [
        Line(each, stacks=change)
        for register in registers[::change]
        for each in idiom(target, name, **{slot: (register,)})
    ]


def _in_sequence(target: Target, line: Line) -> list[Line]:
    moves = in_sequence(dict(line.moves), line.starts)
    return [each for to, source, _ in moves for each in copy_lines(target, to, source)] if line.moves else [line]


def _with_spills(target: Target, lines: list[Line]) -> list[Line] | None:
    failures = 0
    while failures < MAX_FAILURES:
        live = [_virtual(after | line.writes) for line, after in zip(lines, live_after(lines))]
        if max(map(len, live)) <= len(target.allocatable):
            if (naming := _naming(target, lines)) is not None:
                return [each for line in _renamed(lines, naming) for each in _in_sequence(target, line)]
            failures += 1
        if (spill := next(_spills(lines, live), None)) is None or len(lines) > MAX_LINES:
            return None
        name, start, end = spill
        push, pop = (stack_lines(target, each, (name,)) for each in ("push", "pop"))
        lines = _with_fresh_names([*lines[:start], *push, *lines[start:end], *pop, *lines[end:]])
    return None


def _split_at_loops(lines: list[Line]) -> list[Line]:
    """A loop's body works on copies of the loop's variables, which are then free to change registers."""
    for label in [line.label for line in lines if line.label]:
        start = lines.index(Line(label=label))
        end = next(at for at, line in enumerate(lines) if line.closes and line.closes[0] == label)
        names = {name: f"{name}{label}" for name in sorted(_virtual(live_after(lines)[start]))}
        enter = Line(moves=tuple((new, old) for old, new in names.items()), starts=(f"{VIRTUAL}enter{label}",))
        leave = Line(moves=tuple(names.items()), starts=(f"{VIRTUAL}leave{label}",))
        lines = [
            *lines[: start + 1],
            enter,
            *(line.renamed(names) for line in lines[start + 1 : end]),
            leave,
            *lines[end:],
        ]
    return lines


def with_real_registers(target: Target, lines: list[Line]) -> list[Line]:
    """Keeping a loop's variables in their registers saves copies, but can tie too many registers together."""
    for tried, is_cautious in (
        (lines, False),
        (_split_at_loops(lines), False),
        (_split_at_loops(lines), True),
    ):
        if done := _with_spills(target, _coalesced(target, _with_fresh_names(tried), is_cautious)):
            return done
    raise NoProgramError(f"no program was found: the routine does not fit the registers of {target.name}")
