"""Loads numbers and addresses less often: once for several readers, and outside loops."""

from collections import defaultdict
from collections.abc import Sequence

from .operations import Kind, Op, edited, flow_of

# A constant whose loads take more cycles than this is worth a register that must be saved.
WORTH_SAVING = 8


def _cycles(op: Op) -> int:
    return op.shape.cost.cycles if op.shape else 0


def constant_of(op: Op) -> object:
    """What tells the operation's constant from others, or None. An address of one cycle is not worth a register."""
    if op.kind is Kind.CONSTANT:
        return op.number
    is_address = op.kind is Kind.PURE and len(op.results) == 1 and not op.sources and not op.after
    return op.shape if is_address and _cycles(op) > 1 else None


def with_dear_constants_once(ops: Sequence[Op], reload_cycles: float) -> list[Op]:
    """A constant that takes longer to build than to fetch is built once, outside all loops. Spills then keep it."""
    flow, places = flow_of(ops), defaultdict[object, list[int]](list)
    for at, op in enumerate(ops):
        if (constant := constant_of(op)) is not None and _cycles(op) > reload_cycles:
            places[constant].append(at)
    names, hoisted, dropped = dict[int, int](), defaultdict[int, list[Op]](list), set[int]()
    for first, *others in places.values():
        cycles, runs = _cycles(ops[first]), sum(flow.counts[at] for at in (first, *others))
        if cycles * runs > cycles + reload_cycles * (runs + 1):
            hoisted[min([first, *flow.loops[first]])].append(ops[first])
            names.update({ops[at].results[0]: ops[first].results[0] for at in others})
            dropped.update([first, *others])
    for op in ops:
        op.rename(names)
    return edited(ops, hoisted, dropped)


def with_shared_constants(ops: Sequence[Op], limit: int) -> list[Op]:
    """A constant is loaded once, and outside its loop, wherever a register is free for long enough."""
    flow = flow_of(ops)
    pressure, names = flow.pressure(), dict[int, int]()
    # Outside loops a constant saves too little to pay for one more saved register.
    modest = min(limit, max(pressure))
    loaded: dict[object, list[tuple[int, int]]] = defaultdict(list)
    hoisted: dict[int, list[Op]] = defaultdict(list)

    def is_only_read(value: int) -> bool:
        """Each user has a way that overwrites nothing which is still needed."""

        def can_spare(at: int, op: Op) -> bool:
            ways = op.shape.destroys if op.shape and op.kind in (Kind.PURE, Kind.LOAD, Kind.STORE) else []
            spent = [[op.sources[slot] for slot in way] for way in ways]
            return (all(value not in each for each in spent) and bool(ways)) or any(
                all(other != value and flow.ends[other] == 2 * at for other in each) for each in spent
            )

        return bool(flow.uses[value]) and all(can_spare(at, ops[at]) for at in flow.uses[value])

    def extend(value: int, old: int, first: int, last: int, room: int) -> bool:
        own = range(2 * flow.births[old] + 1, flow.ends[old] + 1)
        if any(pressure[point] - (point in own) >= room for point in range(first, last + 1)):
            return False
        for point in range(first, last + 1):
            pressure[point] += 1
        for point in own:
            pressure[point] -= 1
        names[old], flow.ends[value] = value, max(last, flow.ends[value])
        return True

    constants = [at for at, op in enumerate(ops) if constant_of(op) is not None and is_only_read(op.results[0])]
    wanted = defaultdict[tuple[object, ...], int](int)
    for at in constants:
        wanted[constant_of(ops[at]), flow.loops[at]] += flow.counts[at] * _cycles(ops[at])
    for at in sorted(constants, key=lambda at: -wanted[constant_of(ops[at]), flow.loops[at]]):
        (value,), constant, last_use = ops[at].results, constant_of(ops[at]), flow.uses[ops[at].results[0]][-1]
        room = limit if flow.counts[at] > 1 or wanted[constant, flow.loops[at]] > WORTH_SAVING else modest
        birth, earlier = max((each for each in loaded[constant] if each[0] < at), default=(-1, -1))
        if birth >= 0 and extend(earlier, value, flow.ends[earlier] + 1, flow.end_for(birth, last_use), room):
            continue
        enter = flow.loops[at][-1] if flow.loops[at] else -1
        if (
            enter >= 0
            and ops[enter].number * _cycles(ops[at]) > 2
            and extend(value, value, 2 * enter - 1, flow.end_for(enter - 1, last_use), room)
        ):
            hoisted[enter].append(ops[at])
            loaded[constant].append((enter - 1, value))
        else:
            loaded[constant].append((at, value))
    for op in ops:
        op.rename(names)
    return edited(ops, hoisted, {flow.births[value] for value in names})
