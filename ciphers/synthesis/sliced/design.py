"""From candidates of the search to a design."""

from collections.abc import Sequence

from ....isa.target import Target
from ....specs.gf2 import Rows, set_bits
from ...description import Explanation
from ...layout import Layout
from ...spec.block_cipher import BlockCipher
from ..design import DerivedDesign
from ..linear.maps import PackedCycles
from ..stages import Words
from .candidates import Candidate, framed
from .records import KeyPlan
from .rounds import Rounds
from .schedule import SlicedSchedule


def sliced_design(
    spec: BlockCipher, target: Target, candidates: Sequence[Candidate], plan: KeyPlan, packed: PackedCycles
) -> DerivedDesign:
    """One candidate for each number of blocks. The plan is that of the last."""
    last = candidates[-1]
    loaded, _ = last.end(last.framing.frames[0], is_entry=True)
    ends = _layout(last, last.framing.frames[0]), _layout(last, last.framing.frames[-1])
    key, schedule = SlicedSchedule(spec, target, plan).uses()
    return DerivedDesign(
        name=plan.named(candidates[0]),
        block=loaded._replace(number=loaded.number // last.pricing.blocks),
        key=key,
        schedule=schedule,
        paths=[Rounds(candidate, plan, packed).path() for candidate in candidates],
        explanation=Explanation(candidates[0].name, candidates[0].cycles, candidates[0].layer_cycles, {}),
        needs_a_limit=plan.slides,
        ends=(ends[0], ends[1]) if ends[0] and ends[1] else None,
    )


def _layout(candidate: Candidate, frame: Rows) -> Layout | None:
    """The placement as a `Layout`, which numbers bits as they lie in memory; if it is one."""
    memory = [bit for word in candidate.in_memory(Words(0, candidate.machine.bits)) for bit in word]
    flat = [bit for word in framed(candidate.words, frame) for bit in word]
    if None in flat or len(flat).bit_count() > 1 or candidate.machine.copies > 1 or len(candidate.words) == 1:
        return None
    numbers = [memory.index(bit) for bit in flat]
    steps = [numbers[1 << digit] ^ numbers[0] for digit in range(len(flat).bit_length() - 1)]
    if numbers != [numbers[0] ^ sum(steps[at] for at in set_bits(n)) for n in range(len(flat))]:
        return None
    axes = tuple(~set_bits(step)[0] if numbers[0] & step else set_bits(step)[0] for step in steps)
    inner = candidate.machine.bits.bit_length() - 1
    return Layout(axes[:inner], axes[inner:])
