"""Two blocks in registers of their own, which share each load of a round key and the loop's counting."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...compiler.words import Word
from .design import DataPath, DerivedDesign, Direction
from .held_keys import AddHeldKey, Hold
from .stages import AddKey, Context, KeepTop, Seek, Stage, Use


@dataclass(frozen=True)
class _Twice(Stage):
    """Another stage, for each of two blocks of so many words."""

    stage: Stage
    words: int

    @property
    def size(self) -> float:
        return 2 * self.stage.size

    def growth(self, constants: int) -> int:
        return 2 * self.stage.growth(constants)

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        first = self.stage.apply(context, words[: -self.words], constants)
        return first + self.stage.apply(context, words[-self.words :], constants)


def _doubled(direction: Direction, words: int) -> Direction:
    parts: list[Sequence[Use]] = []
    for uses in direction:
        doubled = []
        for use in uses:
            stage = use.stage
            if type(stage) is AddKey:
                stage = AddHeldKey(stage.machine, stage.stored, stage.is_backwards)
            elif isinstance(stage, KeepTop):
                stage = KeepTop(2 * stage.number)
            elif not isinstance(stage, AddHeldKey | Hold | Seek):
                stage, words = _Twice(stage, words), words + stage.growth(len(use.constants))
            doubled.append(use._replace(stage=stage))
        parts.append(doubled)
    return Direction(*parts)


def side_by_side(design: DerivedDesign) -> DerivedDesign:
    """A sliced design for one block, with a second path that encrypts two."""
    (path,) = design.paths
    second = DataPath(2, _doubled(path.encryption, design.block.number), "only CTR takes two blocks")
    return replace(design, paths=[path, second], ends=None)
