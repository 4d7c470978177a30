"""Takes a matrix apart into steps that each replace one group of variables, such as a row, by a group of outputs.

That recovers a power of a companion matrix, as in LED and the PRIMATEs, and sums that are made in place, as in SKINNY.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ....specs.gf2 import Rows, identity, inverse, product


class InPlace(NamedTuple):
    # In the order of the steps: the number of the group that each replaces, and its matrix over all variables.
    steps: dict[int, Rows]
    # The permutation of the groups that is left to do.
    left: Rows


def in_place(matrix: Rows, groups: Sequence[Sequence[int]], may_move: bool) -> InPlace | None:
    """The lightest outputs come first. If they `may_move`, they take the place that leaves the lightest rest."""
    outputs, steps, remaining = list(range(len(groups))), dict[int, Rows](), matrix

    def weight(rows: Rows, group: int) -> int:
        return sum(rows[index].bit_count() for index in groups[group])

    while outputs:
        outputs.remove(output := min(outputs, key=lambda group: weight(remaining, group)))
        options = []
        for place in set(range(len(groups))).difference(steps) if may_move else [output]:
            replaced = {at: remaining[index] for at, index in zip(groups[place], groups[output])}
            step = tuple(replaced.get(at, form) for at, form in enumerate(identity(len(matrix))))
            if undoing := inverse(step):
                left = product(remaining, undoing)
                weights = [weight(left, group) for group in outputs]
                options.append(((min(weights, default=0), sum(weights), place != output), place, step, left))
        if not options:
            return None
        _, place, step, remaining = min(options)
        steps[place] = step
    return InPlace(steps, remaining)
