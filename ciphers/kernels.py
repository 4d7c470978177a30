"""The kernels of whole ciphers, from the store or by a search. The cipher is simulated, so they are only proved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ..isa.kernel import Kernel
from ..isa.lifting import lifted
from ..isa.target import Target
from ..sboxes.netlist import Netlist
from ..sboxes.table import Sbox
from ..search.linear.job import Layer, linear_job
from ..search.options import RunOptions, effort_of, store_of
from ..search.result import KernelResult
from ..search.sbox.job import Start, sbox_job, starting_from
from ..search.solving import Job, solve
from ..search.task import Task
from ..search.ties import ties
from ..search.word.job import Rotation, expression_job, rotation_job
from ..specs.expression import Expression
from ..specs.matrices import MATRICES
from ..specs.matrix import Matrix
from ..specs.matrix_reader import MatrixReading
from ..support.options import PathLike

# Searches get this share of --steps, which are slower there; but S-boxes and maps of a few bits get all.
SLOWER, FEW_BITS = 5, 16


class CipherKernels:
    """The compiler's kernel provider. `isa` stands for the target in the commands that find the kernels."""

    def __init__(self, target: Target, isa: PathLike, options: RunOptions, real: "CipherKernels | None" = None) -> None:
        """For the register view of an accumulator machine, `real` serves that machine itself."""
        self._real = real
        self.target, self.isa, self.options = target, isa, options.copy()
        # Small code comes from loops and subroutines. The kernels are the same for both aims.
        self.options.pop("minimize", None)
        self.results: dict[object, KernelResult] = {}
        self._tasks: dict[object, Task] = {}

    def _once(self, job_of: Callable[..., Job], spec: object, is_thorough: bool = False, **settings: Any) -> Kernel:
        key = (spec, *settings.items())
        if key not in self.results:
            options = self.options.copy()
            if (steps := options.get("steps")) and not is_thorough:
                options["steps"] = max(1, steps // SLOWER)
            job = job_of(spec, self.target, self.isa, {**settings, **options})
            self.results[key] = solve(job, effort_of(options), store_of(options), only_prove=True)
            self._tasks[key] = job.task
        return self.results[key]._kernel

    def ties(self, kernel: Kernel) -> Sequence[Kernel]:
        """A kernel that was lifted from an accumulator machine has none."""
        task = next((task for key, task in self._tasks.items() if self.results[key]._kernel is kernel), None)
        return ties(task, kernel, store_of(self.options)) if task else ()

    def sbox(self, table: Sbox, pairs: bool, in_place: bool, free_not: bool, start: Netlist | None = None) -> Kernel:
        """A search starts from the netlist `start`, if there is one."""
        if self._real:
            # Its own engine finds S-boxes whose results pass from gate to gate in the accumulator.
            found = self._real.sbox(table, pairs, in_place, free_not)
            if kernel := lifted(found):
                result = next(each for each in self._real.results.values() if each._kernel is found)
                return self.results.setdefault(id(found), replace(result, _kernel=kernel))._kernel
        outputs = "in-place" if in_place else "any"
        unnamed = Sbox(table.table, table.outputs)

        def job_of(*arguments: Any) -> Job:
            job = sbox_job(*arguments)
            return starting_from(job, Start(start, "the spec's gates")) if start else job

        return self._once(job_of, unnamed, True, pairs=pairs, free_not=free_not, outputs=outputs)

    def expression(self, spec: Expression) -> Kernel:
        return self._once(expression_job, Expression(spec.text, spec.bits, False, ()), outputs="any")

    def rotation(self, bits: int, left: int) -> Kernel:
        return self._once(rotation_job, Rotation(bits, left % bits))

    def linear(self, matrix: Matrix, packed: bool) -> Kernel:
        name = matrix.name.removesuffix("-inverse")
        if name in MATRICES and MATRICES[name].build() == (matrix if name == matrix.name else matrix.inverse()):
            return self._once(linear_job, Layer.of(name, inverse=name != matrix.name, packed=packed), outputs="any")
        is_small = matrix.inputs <= FEW_BITS
        return self._once(linear_job, Layer(MatrixReading(matrix, "rows"), packed=packed), is_small, outputs="any")
