"""Finds a threshold implementation: the stages, their sharings, and then their gates."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any

from ...emit.text import counted
from ...isa.cells import AREA, area_of, depth_of, is_netlist
from ...isa.kernel import Kernel
from ...isa.target import Target
from ...sboxes.masked import check_size
from ...sboxes.table import Sbox
from ...specs.code import Code
from ...support.errors import InputError
from ...support.sequences import chunks
from ...verify.threshold import GateStage, check_threshold
from ..cells.search import on_cells
from ..effort import Budget, Effort
from ..masked.job import refuse_unfit_options
from ..options import minimized
from ..result import Interrupted, KernelResult
from ..sbox.job import SboxOptions
from ..sbox.search import SboxTask
from ..solving import Job
from .gates import Builder, allocated
from .sharing import RECIPES, Sharing, shared
from .stages import Stage, products_of_permutations, with_products

# The part of the budget for the sharings. The rest is for the gates.
SHARING_PART = 0.6
# Of so many batches of products, the lightest so many are shared, and the best so many get correction terms.
MAX_BATCHES, MAX_PRODUCTS, MAX_CORRECTED = 6, 60, 4
# The circuits of single gates are found at once.
GATE_STEPS = 20_000
# The nets of a threshold implementation cannot be chosen.
_NET_OPTIONS = ("registers", "in_registers", "out_registers", "scratch", "reserve")
MODEL = (
    "it is first-order secure under glitches only if a register stands between the stages, and synthesis keeps the "
    "shares apart; nothing has been measured on a device"
)


@dataclass(frozen=True, kw_only=True)
class _SharedSpec(Code):
    table: Sbox
    shares: int

    def to_json(self) -> dict[str, Any]:
        return self.table.to_json() | {"kind": "shared-sbox", "shares": self.shares}


@dataclass(frozen=True, kw_only=True)
class SharedResult(KernelResult):
    """A threshold implementation. Of n inputs, operand n*s + i is share s of bit i, and the fresh bits follow."""

    shares: int
    _stages: tuple[GateStage, ...]

    @property
    def random_bits(self) -> int:
        return sum(len(stage.fresh) for stage in self._stages)

    @property
    def stages(self) -> list[dict[str, Any]]:
        """For each stage: its range of `code`, its fresh bits, and the nets that a register must hold after it."""
        ends = list(accumulate((len(stage.code) for stage in self._stages), initial=0))
        return [
            {"start": start, "stop": stop, "random": list(stage.fresh), "outputs": list(stage.outputs)}
            for stage, start, stop in zip(self._stages, ends, ends[1:])
        ]

    @property
    def depth(self) -> int:
        """The most gates between two registers."""
        return max(depth_of(stage.code) for stage in self._stages)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"shares": self.shares, "random_bits": self.random_bits, "stages": self.stages}

    def macro(self) -> str:
        """The gates, stage by stage. A macro would lose the registers between the stages."""
        lines = [f"// {self.command}", f"// {self.reading}", f"// inputs: {', '.join(self._stages[0].inputs)}"]
        for stage in self._stages:
            lines += [f"// fresh bits: {', '.join(stage.fresh)}"] if stage.fresh else []
            lines += (f"\t{line}" for line in stage.code)
            lines.append(f"// {'outputs' if stage is self._stages[-1] else 'register'}: {', '.join(stage.outputs)}")
        return "".join(f"{line}\n" for line in lines)


def threshold_implementation(job: Job, shares: int, options: SboxOptions, effort: Effort) -> SharedResult:
    """Searches for a threshold implementation. `job` is that of the unshared S-box."""
    task = job.task
    assert isinstance(task.spec, Sbox)
    table, target, minimize = task.spec, task.target, minimized(task.target, options)
    check_shares(table, shares, target)
    refuse_unfit_options(options, *_NET_OPTIONS)
    if options.get("outputs") == "in-place":
        raise InputError("a threshold implementation leaves its outputs in any nets, not in place")
    with effort.interruptible():
        sharings = sharings_of(table, shares, effort.share(SHARING_PART))
        stages = checked_stages(table, sharings, Builder(target, _searcher(target, minimize, effort, len(sharings))))
    code, fresh = tuple(line for stage in stages for line in stage.code), [net for s in stages for net in s.fresh]
    inputs, outputs = (*stages[0].inputs, *fresh), stages[-1].outputs
    spec = _SharedSpec(target, code, inputs, outputs, target.word_bits, table=table, shares=shares)
    kernel = Kernel(target, spec, code, tuple((net,) for net in inputs), tuple((net,) for net in outputs))
    mnemonics = sorted({form.mnemonic for form in target.computations})
    shape = f"{shares} shares, {counted(len(stages), 'stages')}, {counted(len(fresh), 'fresh bits')}"
    result = SharedResult(
        name=f"{job.name}_shared",
        cost=area_of(target, code) if minimize == AREA else kernel.cost.ranked(minimize)[0],
        lower_bound=0,
        bound_method="counting",
        model={"instructions": mnemonics, "registers": len(target.general), "placement": "any", "cost": minimize},
        gate_bounds={},
        stopped=effort.why_over,
        origin="search",
        command=f"{job.command} --shares {shares}",
        seconds=time.monotonic() - effort.started,
        verified=("correct", "non-complete", "uniform"),
        not_verified=(),
        cycles_are="modelled",
        notes=(*effort.notes, MODEL),
        reading=f"{job.reading}; {shape}",
        shares=shares,
        _kernel=kernel,
        _stages=tuple(stages),
    )
    if effort.interrupt.is_set():
        raise Interrupted(result)
    return result


def check_shares(table: Sbox, shares: int, target: Target) -> None:
    if not is_netlist(target):
        raise InputError(f"--shares needs a target of gates, such as --isa gates, which {target.name} is not")
    if shares not in RECIPES:
        raise InputError(f"a threshold implementation has {' or '.join(map(str, RECIPES))} shares here, not {shares}")
    check_size(table)


def _rank(sharings: Sequence[Sharing]) -> tuple[int, int, int]:
    """The rank of a way to share. Fresh bits count most, then stages, then gates."""
    return sum(len(each.masks) for each in sharings), len(sharings), sum(each.rank[1] for each in sharings)


def sharings_of(table: Sbox, shares: int, effort: Effort) -> list[Sharing]:
    effort.begin("splitting into stages")
    random, whole = Random(effort.seed), Stage.of(table)
    plainly = cache(lambda stage: shared(stage, shares, None, random))
    ways, batches = [with_products(whole)], 0
    # However small the budget, the first products are looked at: they save most of the fresh bits.
    for batch in products_of_permutations(table, random) if whole.degree > 2 else ():
        ways += sorted(batch, key=lambda stages: sum(stage.weight for stage in stages))[:MAX_PRODUCTS]
        batches += bool(batch)
        is_uniform = any(not _rank(list(map(plainly, way)))[0] for way in ways[1:])
        if is_uniform or batches == MAX_BATCHES or effort.interrupt.is_set() or (batches and effort.is_over):
            break
    best = sorted((list(map(plainly, way)) for way in ways), key=_rank)[:MAX_CORRECTED]
    effort.begin("searching for correction terms")
    for number, way in enumerate(best):
        part = effort.share(1 / (len(best) - number))
        for at, sharing in enumerate(way):
            if sharing.masks and all(_rank(each)[0] for each in best):
                share = part.share(1 / sum(bool(each.masks) for each in way[at:]))
                way[at] = min(sharing, shared(sharing.stage, shares, share, random), key=lambda each: each.rank)
    return min(best, key=_rank)


def _searcher(target: Target, minimize: str, effort: Effort, stages: int) -> Callable[[Sbox], Kernel]:
    """Searches the circuit of each table once, with a stage's part of the budget that is left."""
    left = stages

    @cache
    def circuit_of(table: Sbox) -> Kernel:
        nonlocal left
        # A circuit is needed even after the budget is gone.
        share = effort.share(1 / max(left, 1))
        if table.inputs <= 2 or share.is_over or share.steps_left < GATE_STEPS:
            share = Effort.of(Budget(steps=GATE_STEPS, seed=effort.seed, jobs=1))
        else:
            left -= 1
        task = on_cells(SboxTask(table, target, minimize, in_place=False), {})
        return task.search(share, None, task.quick_bound()).kernel

    return circuit_of


def checked_stages(table: Sbox, sharings: Sequence[Sharing], builder: Builder) -> list[GateStage]:
    """The gates of the sharings, once the verifier has found them correct, non-complete and uniform."""
    shares, stages = sharings[0].shares, []
    nets = [builder.net() for _ in range(shares * sharings[0].stage.inputs)]
    for sharing in sharings:
        stages.append(builder.stage(sharing, list(chunks(nets, sharing.stage.inputs))))
        nets = list(stages[-1].outputs)
    stages = allocated(builder.target, stages)
    check_threshold(builder.target, table, shares, stages)
    return stages
