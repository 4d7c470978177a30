"""Small improvements of a routine's machine operations, before they get registers."""

from collections import defaultdict
from collections.abc import Sequence

from ...support.graphs import closure
from .operations import (
    EFFECTLESS,
    STRAIGHT_CODE,
    Kind,
    Numbering,
    Op,
    Values,
    edited,
    flow_of,
    inside_flag_chains,
    sunk,
)
from .shapes import Shape


def without_dead_code(ops: Sequence[Op]) -> list[Op]:
    """Drops what the IR could not see to be dead: single registers of a wide word, and parts of kernels."""
    flow = flow_of(ops)
    closes = {ops[enter]: ops[close] for enter, close in flow.closes.items()}

    def needs(item: Op | int) -> Sequence[Op | int]:
        """Copies and loops are needed value by value, and other operations as a whole."""
        if isinstance(item, Op):
            return item.slots if item.kind is Kind.CLOSE else (*item.sources, *item.after)
        maker = ops[flow.births[item]]
        if maker.kind not in (Kind.ENTER, Kind.COPY):
            return [maker]
        at = maker.results.index(item)
        return [maker.sources[at], closes[maker].sources[at]] if maker in closes else [maker.sources[at]]

    effects: list[Op | int] = [op for op in ops if op.kind not in (*EFFECTLESS, Kind.RELOAD, Kind.ENTER)]
    needed = set(closure(effects, needs))
    for op in ops:
        if op.kind in (Kind.ENTER, Kind.COPY):
            places = [at for at, value in enumerate(op.results) if value in needed]
            for each in (op, closes[op]) if op in closes else (op,):
                each.sources = tuple(each.sources[at] for at in places)
            op.results = tuple(op.results[at] for at in places)
    return [op for op in ops if op in needed or op in closes or (op.kind is Kind.COPY and op.results)]


def without_idle_variables(ops: Sequence[Op]) -> Sequence[Op]:
    """A loop reads the first value of a variable that no pass changes, such as a pointer that comes back each time."""
    flow, names = flow_of(ops), dict[int, int]()
    for at, op in enumerate(ops):
        op.rename(names)
        if op.kind is Kind.ENTER:
            close = ops[flow.closes[at]]
            carried = zip(op.results, op.sources, close.sources[: len(close.sources) - close.number])
            names.update((variable, first) for variable, first, following in carried if following == variable)
    return ops


def without_needless_copies(ops: Sequence[Op]) -> list[Op]:
    """Drops a description's copy if its only reader can overwrite another operand, and the original lives on anyway."""
    flow, names = flow_of(ops), dict[int, int]()

    def is_spare(value: int, at: int) -> bool:
        """Whether it dies here, in a register that was not forced on it."""
        shape = ops[flow.births[value]].shape
        return flow.ends[value] == 2 * at and not (shape and shape.is_pinned)

    def is_needless(copy: int, original: int) -> bool:
        if len(uses := flow.uses[copy]) != 1 or flow.ends[original] <= 2 * uses[0]:
            return False
        reader = ops[uses[0]]
        ways = reader.shape.destroys if reader.shape and reader.kind is Kind.PURE else []
        spent = ([reader.sources[slot] for slot in way] for way in ways)
        return any(all(each not in (copy, *names) and is_spare(each, uses[0]) for each in way) for way in spent)

    for op in ops:
        op.rename(names)
        if op.kind is Kind.COPY:
            names.update(pair for pair in zip(op.results, op.sources) if is_needless(*pair))
            kept = [at for at, result in enumerate(op.results) if result not in names]
            op.results, op.sources = (tuple(values[at] for at in kept) for values in (op.results, op.sources))
    return [op for op in ops if op.results or op.kind is not Kind.COPY]


def with_own_variables(ops: Sequence[Op], fresh: Numbering) -> list[Op]:
    """What a pass hands to the next needs a register for each variable, also if the value is the same."""
    flow, done = flow_of(ops), []
    for at, op in enumerate(ops):
        for index, value in enumerate(op.sources if op.kind is Kind.CLOSE else ()):
            if value in op.sources[:index] or flow.births[value] < flow.loops[at][-1]:
                done.append(Op(Kind.COPY, fresh(), (value,), op.layer))
                op.sources = (*op.sources[:index], *done[-1].results, *op.sources[index + 1 :])
        done.append(op)
    return done


def _overwrites(op: Op, values: Values) -> bool:
    """Whether the operation puts a result in the place of one of the values."""
    tied = op.shape.tied.values() if op.shape else ()
    return any(op.sources[slot] in values for slots in tied for slot in slots)


def _are_rivals(load: Op, other: Op) -> bool:
    """Whether both load at an offset, but from different pointers."""
    return other.kind is Kind.LOAD and len(load.results) == len(other.results) == 1 and load.sources != other.sources


def with_late_loads(ops: Sequence[Op]) -> list[Op]:
    """A load moves down to its first reader, so that it can go into a register that has just come free."""

    def may_pass(op: Op, later: Op) -> bool:
        if op.kind is not Kind.LOAD or later.kind not in EFFECTLESS:
            return False
        # Past a move of its pointer, it would need a second one. Where that takes a pair, there are few.
        return len(op.sources) < 2 or not (_overwrites(later, op.sources) or _are_rivals(op, later))

    return sunk(ops, may_pass)


def with_late_overwrites(ops: Sequence[Op]) -> list[Op]:
    """An operation that overwrites its only source waits for the other readers, if its own can. That saves a copy."""
    flow, chained = flow_of(ops), inside_flag_chains(ops)
    moved, gone = defaultdict[int, list[Op]](list), set[int]()
    for at, op in enumerate(ops):
        is_in_place = op.kind is Kind.PURE and op.shape and op.shape.tied and len(op.sources) == len(op.results) == 1
        if not is_in_place or not flow.uses[op.results[0]] or not chained.isdisjoint((at, at + 1)):
            continue
        last = flow.ends[op.sources[0]] // 2
        if not at < last < flow.uses[op.results[0]][0] or last + 1 in chained or _overwrites(ops[last], op.sources):
            continue
        if all(each.kind in (*STRAIGHT_CODE, Kind.LEAVE) for each in ops[at : last + 1]):
            op.layer = ops[last].layer
            moved[last + 1].append(op)
            gone.add(at)
    return edited(ops, moved, gone)


def with_fused_loads(ops: Sequence[Op], xor: Shape | None) -> list[Op]:
    """A load whose only reader is an XOR moves into it, where the target can XOR from memory."""
    if not any(op.fused for op in ops):
        return list(ops)
    flow, dropped = flow_of(ops), set()
    for at, load in enumerate(ops):
        if not load.fused or load.kind is Kind.STORE or len(uses := flow.uses[load.results[0]]) != 1:
            continue
        user = ops[uses[0]]
        is_clear = all(op.kind in (Kind.PURE, Kind.CONSTANT, Kind.LOAD, Kind.RELOAD) for op in ops[at : uses[0]])
        pointer_waits = all(use > uses[0] for value in load.results[1:] for use in flow.uses[value])
        if user.shape is xor and is_clear and pointer_waits:
            (other,) = (value for value in user.sources if value != load.results[0])
            user.kind, user.shape = Kind.LOAD, load.fused
            user.results, user.sources = user.results + load.results[1:], (other, *load.sources)
            dropped.add(load)
    return [op for op in ops if op not in dropped]


def with_forks(ops: Sequence[Op], fresh: Numbering, is_public: bool) -> list[Op]:
    """Where a value must be copied, either the copy or the original may be the one that lives on.

    So a kernel's results can land in many more places, and fewer copies are left at the end of a loop or a subroutine.
    """
    flow, names, done = flow_of(ops), dict[int, int](), []

    def can_fork(value: int, at: int) -> bool:
        birth, home = flow.births[value], flow.loops_of(value)
        matters = bool(home) or not is_public
        return matters and flow.ends[value] > 2 * at and home == flow.loops[at] and ops[birth].kind is not Kind.CONSTANT

    def fork(values: Values, copies: Values, layer: str) -> None:
        sources, heirs = tuple(names.get(value, value) for value in values), fresh(len(values))
        done.append(Op(Kind.FORK, copies + heirs, sources + sources, layer))
        names.update(zip(values, heirs))

    for at, op in enumerate(ops):
        values = op.sources
        if op.kind is Kind.COPY and values and len({value for value in values if can_fork(value, at)}) == len(values):
            fork(values, op.results, op.layer)
            continue
        ways = op.shape.destroys if op.kind is Kind.PURE and op.shape else []
        if ways and all(len(way) == 1 and flow.ends[values[way[0]]] > 2 * at for way in ways):
            slot = ways[0][0]
            if can_fork(values[slot], at):
                fork(values[slot : slot + 1], copy := fresh(), op.layer)
                op.sources = (*values[:slot], *copy, *values[slot + 1 :])
        op.rename(names)
        done.append(op)
    return done
