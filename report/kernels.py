"""The report's tables of kernels."""

from collections.abc import Iterator, Sequence

from ..emit.text import counted
from ..isa.cells import AREA
from ..support.sequences import grouped
from .document import Block, Cell, Table
from .inputs import StoredKernel

_BOUNDS = (
    "A kernel is optimal where its cost equals its proved lower bound. Otherwise it is the best found. A bound holds "
    "only within its model: the instructions that the search allowed, at most so many registers, and outputs placed "
    "so. Each kernel is named by its command's arguments; with --json, that command lists the whole model."
)


def _kernel_row(kernel: StoredKernel) -> list[Cell | str]:
    bound = (
        f"{kernel.lower_bound:g}" if kernel.unit in ("cycles", AREA) else counted(int(kernel.lower_bound), kernel.unit)
    )
    verdict = Cell("optimal", "good") if kernel.optimal else "best found"
    costs: list[object] = [kernel.cycles, kernel.bytes] if kernel.area_ge is None else [f"{kernel.area_ge:g}"]
    return [
        kernel.arguments,
        *map(str, costs),
        bound,
        verdict,
        kernel.bound_method,
        str(kernel.registers),
        kernel.placement,
    ]


def kernel_sections(kernels: Sequence[StoredKernel]) -> Iterator[Block]:
    yield _BOUNDS if kernels else "The folder's store holds no kernel."
    for (isa, command, has_cycles), group in grouped(
        kernels, lambda kernel: (kernel.isa, kernel.command, kernel.area_ge is None)
    ).items():
        title = f"{isa}, {command}: {counted(len(group), 'kernels')}, {sum(k.optimal for k in group)} optimal"
        costs = ["Cycles", "Bytes"] if has_cycles else ["Area, GE"]
        columns = ["Kernel", *costs, "Lower bound", "Verdict", "Bound by", "Registers allowed", "Outputs"]
        yield Table(columns, list(map(_kernel_row, group)), title)
