"""The kernels of whole ciphers, from the store or by a search. The cipher is simulated, so they are only proved."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..isa.kernel import Kernel
from ..isa.loader import load_target
from ..isa.target import Target
from ..sboxes.expression import Expression
from ..sboxes.matrices import MATRICES
from ..sboxes.matrix import Matrix
from ..sboxes.table import Sbox
from .linear_layers import linear
from .options import PathLike, RunOptions
from .results import KernelResult
from .sboxes import sbox
from .solving import only_proving
from .store import open_store
from .words import rotate, word

# Searches get this share of --steps, which are slower there; but S-boxes and maps of a few bits get all.
SLOWER, FEW_BITS = 5, 16


def _contents(folder: Path) -> tuple[tuple[str, int], ...]:
    return tuple((path.name, path.stat().st_mtime_ns) for path in sorted(folder.glob("*.json")))


@lru_cache(maxsize=1)
def _proved_in(folder: Path, target: Target, contents: object) -> dict[object, KernelResult]:
    """While `regenerate --check` reads a store that stays the same, its ciphers share what is proved."""
    return {}


class CipherKernels:
    def __init__(self, isa: PathLike, options: RunOptions) -> None:
        # Small code comes from loops and subroutines. The kernels are the same for both aims.
        self.isa, self.options = isa, {key: value for key, value in options.items() if key != "minimize"}
        self.results: dict[object, KernelResult] = {}
        store = open_store()
        self._proved = _proved_in(store.folder, load_target(isa), _contents(store.folder)) if store.is_final else {}

    def _once(
        self, search: Callable[..., KernelResult], subject: object, is_thorough: bool = False, **settings: Any
    ) -> Kernel:
        key = (subject, *settings.items())
        if key not in self.results and key in self._proved:
            self.results[key] = self._proved[key]
        elif key not in self.results:
            options, steps = dict(self.options), self.options.get("steps")
            if isinstance(steps, int) and not is_thorough:
                options["steps"] = max(1, steps // SLOWER)
            with only_proving():
                self.results[key] = self._proved[key] = search(subject, self.isa, **settings, **options)
        return self.results[key]._kernel

    def sbox(self, table: Sbox, pairs: bool, in_place: bool, free_not: bool) -> Kernel:
        outputs = "in-place" if in_place else "any"
        return self._once(
            sbox, table.table, True, output_bits=table.outputs, pairs=pairs, free_not=free_not, outputs=outputs
        )

    def expression(self, spec: Expression) -> Kernel:
        return self._once(word, spec.text, width=spec.bits, outputs="any")

    def rotation(self, bits: int, left: int) -> Kernel:
        return self._once(lambda width, isa, **rest: rotate(isa, width, **rest), bits, left=left)

    def linear(self, matrix: Matrix, packed: bool) -> Kernel:
        name = matrix.name.removesuffix("-inverse")
        if name in MATRICES and MATRICES[name].build() == (matrix if name == matrix.name else matrix.inverse()):
            return self._once(linear, name, inverse=name != matrix.name, packed=packed, outputs="any")
        rows, is_small = ";".join(matrix.to_json()["rows"]), packed and matrix.inputs <= FEW_BITS
        return self._once(linear, rows, is_small, packed=packed, outputs="any")
