"""Chooses the form of the S-boxes: with complemented inputs and outputs, their NOTs move into keys and constants."""

import math
from collections.abc import Sequence
from heapq import nsmallest

from ....compiler.kernels import Flipped, KernelLibrary, flipped
from ....sboxes.table import Sbox
from ..programs import MAX_SMALL_SBOX_BITS
from .candidates import Candidate
from .keys import key_additions
from .overlaps import links_of
from .records import KeyPlan

# Each S-box whose NOTs are folded takes further searches, and so does each other form of one.
MAX_FOLDED_SBOXES, MAX_OTHER_FORMS = 2, 4


def _folded(boxes: Sequence[Sbox], library: KernelLibrary) -> list[Flipped]:
    forms: dict[Sbox, Flipped] = {}
    for box in dict.fromkeys(boxes):
        if undone := forms.get(box.inverse()):
            forms[box] = Flipped(undone.table.inverse(), undone.after, undone.before)
        else:
            forms[box] = library.without_nots(box)
    return [forms[box] for box in boxes]


def key_plans(candidate: Candidate, library: KernelLibrary) -> list[KeyPlan]:
    """The fastest plan; and one with a short table, if the constants allow it."""
    plan = _key_plan(candidate, library, slides=False)
    return [plan, _key_plan(candidate, library, slides=True)] if plan.can_slide else [plan]


def _key_plan(candidate: Candidate, library: KernelLibrary, slides: bool) -> KeyPlan:
    """With the best form for each layer. The NOTs stay where the constants that would take them over cost more."""
    network, use = candidate.pricing.network, library.key_use
    boxes, links = network.boxes, links_of(candidate) if use.is_stored else []
    # Where masks are the only constants, equal ones in all round keys spare the key schedule a table.
    has_only_masks = all(each.support and not each.constant for each in key_additions(network))
    is_even = bool(links) or (has_only_masks and use.blocks < math.inf)

    def plan_of(forms: Sequence[Flipped]) -> KeyPlan:
        return KeyPlan(candidate, forms, links, is_even, slides)

    plain = plan_of([*map(Flipped, boxes)])
    if len(set(boxes)) > MAX_FOLDED_SBOXES or boxes[0].inputs > MAX_SMALL_SBOX_BITS:
        return plain
    folded = plan_of(_folded(boxes, library))

    def overhead(plan: KeyPlan) -> float:
        return plan.round_cycles + plan.mask_cycles(use.blocks) if is_even else plan.round_cycles

    def is_as_cheap(plan: KeyPlan) -> bool:
        return plan.round_cycles <= plain.round_cycles

    if is_as_cheap(folded) and not is_even:
        return folded
    plans = [plain, folded]
    # Other masks may fall only on registers that get a key, or alike on those of a link. Without a shifter and links,
    # the searches' time goes to linear maps.
    may_vary = len(set(boxes)) == 1 and plain.stores_constants and (candidate.machine.has_shifter or links)
    if may_vary and not is_as_cheap(folded):
        others = (plan_of([flipped(boxes[0], x, y)] * len(boxes)) for x, y in enumerate(boxes[0].table))
        plans[1:1] = nsmallest(MAX_OTHER_FORMS, filter(is_as_cheap, others), key=overhead)
    columns = len(candidate.words) * candidate.machine.parts / boxes[0].inputs
    return min(plans, key=lambda plan: columns * sum(library.sbox_cycles(f.table) for f in plan.boxes) + overhead(plan))
