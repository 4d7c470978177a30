"""Two blocks in registers of their own, which share each load of a round key and the loop's counting."""

from collections.abc import Sequence
from dataclasses import replace

from .design import DerivedDesign, Direction
from .held_keys import AddHeldKey, Hold
from .stages import AddKey, KeepTop, Seek, Twice, Use


def doubled(uses: Sequence[Use], words: int) -> list[Use]:
    """The same stages for two blocks, each of which starts with so many words."""
    found = []
    for use in uses:
        stage = use.stage
        if type(stage) is AddKey:
            stage = AddHeldKey(stage.machine, stage.stored, stage.is_backwards)
        elif isinstance(stage, KeepTop):
            stage = KeepTop(2 * stage.number)
        elif not isinstance(stage, AddHeldKey | Hold | Seek):
            stage, words = Twice(stage, words), words + stage.growth(len(use.constants))
        found.append(use._replace(stage=stage))
    return found


def side_by_side(design: DerivedDesign) -> DerivedDesign:
    """A sliced design for one block, with a second path that encrypts two."""
    (path,) = design.paths
    entering, rounds, leaving = path.encryption
    held = design.block.number + sum(use.stage.growth(len(use.constants)) for use in entering)
    encryption = Direction(doubled(entering, design.block.number), doubled(rounds, held), doubled(leaving, held))
    second = replace(path, blocks=2, encryption=encryption, decryption="only CTR takes two blocks")
    return replace(design, paths=[path, second], ends=None)
