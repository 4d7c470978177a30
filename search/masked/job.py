"""From a table and the options of `sbox --shares 2` to a job."""

from ...isa.target import Target
from ...sboxes.masked import SHARES, MaskedSbox
from ...sboxes.table import Sbox
from ...support.errors import InputError
from ...support.options import PathLike, flag
from ..options import is_in_place, minimized, pins_of
from ..sbox.job import SboxOptions, kernel_name, sbox_command
from ..solving import Job
from .search import MaskedTask

# The options of the plain search alone.
_UNFIT_OPTIONS = (
    "pairs",
    "wide_copies",
    "free_not",
    "start",
    "prove",
    "memory",
    "checkpoint",
    "scheduler",
    "queries",
    "max_depth",
)


def refuse_unfit_options(options: SboxOptions, *more: str) -> None:
    """Refuses the options that only the plain search takes, and those in `more`."""
    unfit = [flag(key) for key in (*_UNFIT_OPTIONS, *more) if options.get(key)]
    if options.get("engine", "auto") not in ("auto", "anneal"):
        unfit.append(f"--engine {options['engine']}")
    if unfit:
        raise InputError(f"--shares cannot go with {unfit[0]}")


def masked_job(table: Sbox, shares: int, target: Target, isa: PathLike, options: SboxOptions, reading: str) -> Job:
    if shares != SHARES:
        raise InputError(
            f"a processor's kernel has {SHARES} shares; 3 or 4 need a target of gates, such as --isa gates"
        )
    refuse_unfit_options(options)
    spec, minimize = MaskedSbox(table), minimized(target, options)
    pins = pins_of(target, options, spec.inputs, spec.outputs, 1)
    task = MaskedTask(
        spec, target, minimize, is_in_place(options.get("outputs"), pins), options.get("registers"), pins=pins
    )
    task.check()
    command = f"{sbox_command(table, isa, options)} --shares {SHARES}"
    name = options.get("name") or f"{kernel_name(table)}_masked"
    return Job(task, name, command, f"{reading}; {SHARES} shares", is_fresh=options.get("fresh", False))
