"""Proves that an edited file, as the real tools have built it, behaves like the file before the edits.

Of the edits it takes only where they lie and how many instructions each should give. All else in the two builds must be
the same, with every label and jump at the same place, and each new stretch is proved against the old one in the old
file's context. So what is live stays equal at every step.
"""

import re
from collections.abc import Sequence

from ...isa.program import cost_of
from ..reading.listing import Step
from ..reading.routine import Routine
from .editing import Edit
from .flow import Flow
from .programs import instructions_of
from .proving import Prover


def is_confirmed(flow: Flow, edits: Sequence[Edit], copy: Routine, prover: Prover, minimize: str) -> bool:
    old = flow.routine
    if (copy.unconfirmed and not old.unconfirmed) or _without_code(copy) != _without_code(old):
        return False
    replaced = {each.nodes[0].address: (each.nodes, len(edit.code)) for edit in edits for each in edit.site.instances}
    old_steps, new_steps = _steps(old), _steps(copy)
    # The addresses at which the two files are in step, and the steps that they share.
    places: dict[int, int] = {}
    pairs: list[tuple[Step, Step]] = []
    at = at_new = 0
    while at < len(old_steps):
        address, step = old_steps[at]
        nodes, count = replaced.get(address, ((), 1))
        steps = [step for _, step in new_steps[at_new : at_new + count]]
        places[address] = at_new
        if len(steps) < count:
            return False
        if not nodes:
            pairs.append((step, steps[0]))
        else:
            before = [step for _, step in old_steps[at : at + len(nodes)]]
            is_plain = all(s.instruction and flow.state.is_computation(s.instruction) and not s.test for s in steps)
            if not is_plain or cost_of(steps).ranked(minimize) >= cost_of(before).ranked(minimize):
                return False
            if not prover.is_equivalent(instructions_of(before), instructions_of(steps), flow.context(nodes)):
                return False
        at, at_new = at + max(1, len(nodes)), at_new + count
    new_places = {address: number for number, (address, _) in enumerate(new_steps)}
    end = len(new_steps)

    def is_same_place(address: int, new_address: int) -> bool:
        return (
            address not in old.listing.steps
            or places.get(address, -1) == new_places.get(new_address, end)
            or _is_padding(old.listing.steps[address])
        )

    return (
        at_new == end
        and all(_is_same(*pair) for pair in pairs)
        and all(is_same_place(*each) for a, b in pairs for each in zip(a.targets.values(), b.targets.values()))
        and all(is_same_place(*each) for each in zip(_labels(old), _labels(copy)))
    )


def _is_padding(step: Step) -> bool:
    return "align" in step.statement.kind or step.statement.kind == "even"


def _steps(routine: Routine) -> list[tuple[int, Step]]:
    return [(address, step) for address, step in sorted(routine.listing.steps.items()) if not _is_padding(step)]


def _labels(routine: Routine) -> list[int]:
    """The addresses of the file's own labels in flash, in its order."""
    places = routine.listing.labels[0]
    labels = (each.word for each in routine.file.expander.statements if each.kind == "label" and each.origin.line)
    return [places[name][0] for name in labels if places.get(name, (0, False))[1]]


def _unnumbered(text: str) -> str:
    """A label's name may hold the number of a line, or of a macro's use."""
    return re.sub(r"[A-Za-z_.][\w.$]*", lambda name: re.sub(r"\d+", "", name[0]), text)


def _without_code(routine: Routine) -> list[tuple[str, str, str]]:
    statements = (each for each in routine.file.expander.statements if each.kind != "code" and each.origin.line)
    # A fault's text names the file and the line.
    return [(s.kind, "" if s.kind == "fault" else _unnumbered(s.word), _unnumbered(s.operands)) for s in statements]


def _is_same(old: Step, new: Step) -> bool:
    if bool(old.fault) != bool(new.fault) or old.test != new.test:
        return False
    if old.instruction and new.instruction and not (old.is_symbolic or old.targets):
        return str(old.instruction) == str(new.instruction)
    if old.instruction and new.instruction and old.instruction.groups != new.instruction.groups:
        return False
    texts = [(step.statement.word, _unnumbered(step.statement.operands)) for step in (old, new)]
    return old.statement.kind == "fault" or texts[0] == texts[1]
