"""What a way to compute a permutation provides."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from ...compiler.ir.recorder import Recorder
from ...compiler.words import Pointer
from .conversions import Conversion


@dataclass(frozen=True, kw_only=True)
class PermutationDesign(ABC):
    name: str
    # The estimate for a call of the first variant, without the conversion.
    cycles: float
    # What must have been done to each part of the state that it gets.
    conversion: Conversion

    @abstractmethod
    def permute(self, code: Recorder, state: Pointer, variant: str, is_inverse: bool) -> None:
        """Records a variant or its inverse, on the state in place. It may move the pointer."""
