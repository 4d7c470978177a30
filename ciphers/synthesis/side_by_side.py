"""Two blocks in registers of their own, which share each load of a round key and the loop's counting."""

from collections.abc import Sequence
from dataclasses import replace

from .design import ONLY_FOR_CTR, DerivedDesign, Direction
from .held_keys import AddHeldKey, Hold
from .stages import AddKey, KeepTop, Seek, Subroutine, Twice, Use


def doubled(uses: Sequence[Use], words: int) -> list[Use]:
    """The same stages for two blocks, each of which starts with so many words."""
    found = []
    for use in uses:
        stage = use.stage
        if type(stage) is AddKey:
            stage = AddHeldKey(stage.machine, stage.stored, stage.is_backwards)
        elif isinstance(stage, KeepTop):
            stage = KeepTop(2 * stage.number)
        elif isinstance(stage, Subroutine):
            inner = tuple(each.stage for each in doubled([*map(Use, stage.stages)], words))
            stage, words = Subroutine(f"{stage.name}_twice", inner), words + stage.growth(0)
        elif not isinstance(stage, AddHeldKey | Hold | Seek):
            stage, words = Twice(stage, words), words + stage.growth(len(use.constants))
        found.append(use._replace(stage=stage))
    return found


def for_two_blocks(direction: Direction, words: int) -> Direction:
    """The direction for two blocks, each of which is loaded as so many words."""
    entering, rounds, leaving = direction
    held = words + sum(use.stage.growth(len(use.constants)) for use in entering)
    return Direction(doubled(entering, words), doubled(rounds, held), doubled(leaving, held))


def side_by_side(design: DerivedDesign) -> DerivedDesign:
    """A sliced design for one block, with a second path that encrypts two."""
    (path,) = design.paths
    encryption = for_two_blocks(path.encryption, design.block.number)
    second = replace(path, blocks=2, encryption=encryption, decryption=ONLY_FOR_CTR)
    return replace(design, paths=[path, second], ends=None)
