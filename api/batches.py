"""The `batch` command."""

from pathlib import Path
from typing import Unpack

from ..sboxes.lists import ListReader
from ..search.batch.running import BatchOptions, BatchResult, run_batch
from ..search.options import RunOptions
from ..search.sbox.job import PackedTarget
from ..support.options import PathLike, check_keywords

__all__ = ["BatchResult", "batch"]


def batch(
    file: PathLike,
    isa: PathLike,
    *,
    output: PathLike,
    kernels: PathLike | None = None,
    inverse: bool = False,
    outputs: str | None = None,
    registers: int | None = None,
    pairs: bool = False,
    wide_copies: bool = False,
    free_not: bool = False,
    msb_first: bool = False,
    output_bits: int | None = None,
    prove: bool = False,
    memory: str | int | None = None,
    scheduler: str | None = None,
    **options: Unpack[RunOptions],
) -> BatchResult:
    """Searches for each S-box of a file, and writes one CSV.

    `time`, `steps` and `memory` are for each S-box, and `jobs` of them run at once. The same call resumes.
    """
    check_keywords(options, RunOptions)
    settings = BatchOptions(
        inverse=inverse,
        msb_first=msb_first,
        outputs=outputs,
        registers=registers,
        pairs=pairs,
        wide_copies=wide_copies,
        free_not=free_not,
        prove=prove,
        memory=memory,
        scheduler=scheduler,
        **options,
    )
    reader, folder = ListReader(Path(file), output_bits), None if kernels is None else Path(kernels)
    return run_batch(reader, PackedTarget.of(isa), Path(output), folder, settings)
