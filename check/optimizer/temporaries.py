"""Which registers hold no result when a routine returns to a caller that we cannot see. Its inputs always may."""

from collections.abc import Sequence

from ...isa.operands import Registers
from ...isa.program import written_by
from .effects import State
from .graph import Node
from .programs import instructions_of


def unused_results(nodes: Sequence[Node], state: State, groups: Sequence[Registers]) -> set[str]:
    """The registers of a long result that a function for C only works in, as it sets no shorter result."""
    lines = instructions_of([node.step for node in nodes if node.step])
    written, unset = written_by(lines), list(groups)
    while unset and written.intersection(unset[0]):
        del unset[0]
    found = set()
    for name in written.intersection(name for group in unset[1:] for name in group):
        uses = [line for line in lines if name in line.reads | line.writes]
        is_input = state.part(state.effect(uses[0]).live_before(state.mask(uses[0].writes)), name)
        if not is_input and name not in uses[-1].writes:
            found.add(name)
    return found


def work_registers(nodes: Sequence[Node], state: State, groups: Sequence[Registers]) -> set[str]:
    """The registers of which every new value goes into a routine's stored results, or into a branch.

    The nodes' liveness must have been found with no register live at the return.
    """
    written, results, stores = set[str](), {*groups[0]} if groups else set[str](), False
    for node in nodes:
        if line := node.step and node.step.instruction:
            own = line.writes.intersection(state.target.general)
            stores |= bool(line.meaning.stores) and "sp" not in line.reads
            written |= own
            if "sp" in line.writes or (line.form.is_computation and not node.live_after & node.effect.changes):
                results |= own
            elif not line.form.is_computation:
                results |= {name for name in own if not state.part(node.live_after, name)}
    return written - results - set(state.target.abi.constants if groups else ()) if stores else set()
