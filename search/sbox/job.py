"""From a table and the options of `sbox` to a job."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from ...isa.kernel import Kernel
from ...isa.loader import build_target
from ...isa.target import Target
from ...isa.target_files import TargetFile, files_of
from ...sboxes.catalogue import name_of
from ...sboxes.netlist import Netlist
from ...sboxes.reader import SboxSource, read_sbox
from ...sboxes.table import Sbox
from ...support.errors import InputError
from ...support.files import check_writable
from ...support.memory import MIN_MEMORY, memory_bytes
from ...support.options import PathLike, check_positive, choice, command_line, target_word
from ...verify.tools import require
from ..cells.search import CellTask, on_cells
from ..options import KernelOptions, is_in_place, minimized, pins_of
from ..sat.solver import QUERY_FORMATS, Solver
from ..solving import Job
from .enumeration import MAX_INPUTS
from .request import AND_GATES
from .search import ENGINES, Engines, SboxTask

# What Python, Z3 and the native core need before a table holds anything.
_MEMORY_OVERHEAD = 112 << 20
# The options that only say where things run or are written.
_NOT_IN_COMMAND = ("checkpoint", "scheduler", "queries", "query_format", "drat")


class SboxOptions(KernelOptions, total=False):
    """The options of `sbox` that do not change the table."""

    outputs: str | None
    registers: int | None
    pairs: bool
    wide_copies: bool
    free_not: bool
    max_depth: int | None
    start: PathLike | None
    prove: bool
    engine: str
    memory: str | int | None
    checkpoint: PathLike | None
    scheduler: str | None
    queries: PathLike | None
    query_format: str
    drat: bool


@dataclass(frozen=True)
class Start:
    """The circuit that `--start` names."""

    netlist: Netlist
    # How it was read.
    how: str
    # If it was a kernel, and is proved right as it stands.
    kernel: Kernel | None = None


@dataclass(frozen=True)
class PackedTarget:
    """Stands for a target's path, and carries its files to a machine that may not have them."""

    path: str
    files: tuple[TargetFile, ...]

    @staticmethod
    def of(isa: PathLike) -> "PackedTarget":
        return PackedTarget(os.fspath(isa), tuple(map(replace, files_of(isa))))

    def __fspath__(self) -> str:
        return self.path

    @property
    def target(self) -> Target:
        return build_target(self.files)


def transformed(given: Sbox, inverse: bool, msb_first: bool) -> Sbox:
    table = given.inverse() if inverse else given
    return table.with_reversed_bits() if msb_first else table


def chosen_sbox(source: SboxSource, inverse: bool, msb_first: bool, output_bits: int | None) -> tuple[Sbox, str]:
    """The table that is meant, and a description of how it was read."""
    reading = read_sbox(source, output_bits)
    given = reading.sbox
    parts = [f"{given.describe()} ({given.inputs} to {given.outputs} bits), read as {reading.how}"]
    if inverse:
        parts.append("inverted")
    if msb_first:
        parts.append("bit 0 is the most significant")
    return transformed(given, inverse, msb_first), "; ".join(parts)


def sbox_job(table: Sbox, target: Target, isa: PathLike, options: SboxOptions, reading: str = "") -> Job:
    """The job for an S-box.

    `isa` is what the command line calls the target. `starting_from` adds what the file `start` holds.
    """
    registers, pairs, start = options.get("registers"), options.get("pairs", False), options.get("start")
    check_positive("--registers", registers)
    minimize = minimized(target, options, AND_GATES)
    engines = _engines(table, minimize, options)
    pins = pins_of(target, options, table.inputs, table.outputs, 2 if pairs else 1)
    task = SboxTask(
        sbox=table,
        target=target,
        minimize=minimize,
        in_place=is_in_place(options.get("outputs"), pins),
        registers=registers,
        pairs=pairs,
        wide_copies=options.get("wide_copies", False),
        free_not=options.get("free_not", False),
        pins=pins,
        engines=engines,
    )
    task.check()
    return Job(
        on_cells(task, options),
        options.get("name") or kernel_name(table),
        sbox_command(table, isa, options),
        reading,
        is_fresh=options.get("fresh", False) or options.get("queries") is not None or start is not None,
        goes_on=engines.prove or engines.engine != "auto",
    )


def starting_from(job: Job, start: Start) -> Job:
    if isinstance(job.task, CellTask):
        plain = starting_from(replace(job, task=job.task.plain), start).task
        assert isinstance(plain, SboxTask)
        return replace(job, task=replace(job.task, plain=plain))
    assert isinstance(job.task, SboxTask)
    return replace(job, task=replace(job.task, start=start.netlist, start_kernel=start.kernel))


def sbox_command(table: Sbox, isa: PathLike, options: SboxOptions) -> str:
    start = options.get("start")
    settings = {key: value for key, value in options.items() if key not in _NOT_IN_COMMAND}
    settings["start"] = start and os.path.basename(start)
    return command_line(["sbox", *_table_words(table), "--isa", target_word(isa)], settings)


def kernel_name(table: Sbox) -> str:
    name = (name_of(table) or table.name) if table.name == "sbox" else table.name
    return f"{name}_sbox".removeprefix("sbox_")


def _table_words(table: Sbox) -> list[str]:
    """Arguments that give this table without any file."""
    known = name_of(table)
    if not known:
        return [",".join(map(hex, table.table)), "--output-bits", str(table.outputs)]
    return [known.removesuffix("-inverse"), "--inverse"] if known.endswith("-inverse") else [known]


def _engines(table: Sbox, minimize: str, options: SboxOptions) -> Engines:
    engine, prove = choice("--engine", options.get("engine", "auto"), ENGINES), options.get("prove", False)
    if engine == "enumerate" and table.inputs > MAX_INPUTS:
        raise InputError(f"the table has {table.inputs} inputs; --engine enumerate takes at most {MAX_INPUTS}")
    if engine == "anneal" and prove:
        raise InputError("--engine anneal proves nothing, so it cannot go with --prove")
    if engine == "enumerate" and minimize == AND_GATES:
        raise InputError("--engine enumerate cannot count AND gates; leave it out, or use sat or z3")
    max_bytes, checkpoint = memory_bytes(options.get("memory")) - _MEMORY_OVERHEAD, options.get("checkpoint")
    return Engines(
        engine=engine,
        prove=prove,
        max_bytes=max_bytes,
        checkpoint=None if checkpoint is None else Path(checkpoint),
        scheduler=options.get("scheduler"),
        solver=_solver(engine, max(max_bytes, MIN_MEMORY // 2), options),
    )


def _solver(engine: str, max_bytes: int, options: SboxOptions) -> Solver:
    queries, drat = options.get("queries"), options.get("drat", False)
    if drat and queries is None:
        raise InputError("--drat needs --queries, the folder to write to")
    if drat:
        require("cadical")
    if queries is not None:
        check_writable(Path(queries, "query"))
    return Solver(
        engine="z3" if engine == "z3" else "sat",
        max_bytes=max_bytes,
        queries=None if queries is None else Path(queries),
        query_format=choice("--query-format", options.get("query_format", "dimacs"), QUERY_FORMATS),
        drat=drat,
    )
