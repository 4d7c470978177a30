"""What `optimize` returns."""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...emit.text import identifier
from ...isa.kernel import Kernel
from ...isa.operands import Registers
from ...isa.program import cost_of, written_by
from ...isa.target import Cost
from ...search.effort import StopReason
from ...search.result import KernelResult
from ...search.task import Bound, Model
from ...specs.code import Code
from ...support.errors import InputError, VerificationError
from ...support.files import Saved, write_atomically
from ...support.options import PathLike
from ...verify.assemblers import toolchain
from ...verify.symbolic.logic import NoVerdictError
from ..equivalence import Trial
from ..masking import is_shared
from ..places import Cell, Operand, listing_of
from ..reading.atmel import AVRA
from ..reading.listing import Step
from ..recognition import named, parts_of
from ..summary import result_of
from ..verdict import judge
from .contract import straight_code
from .editing import unified_diff
from .flow import Flow
from .programs import instructions_of
from .running import Optimizer
from .spelling import SelectionWriter, plain_text
from .stretches import code_of
from .wiring import is_assembled_apart

MASKING_WARNING = (
    "optimizing can undo masking, and unbalance branches that took equal time: it keeps only the results. "
    "For shared code, name the shares with --in"
)


@dataclass(frozen=True, kw_only=True)
class OptimizeResult(KernelResult):
    """A user's code, made cheaper where that could be proved. Its cost counts each instruction once."""

    original: Cost
    original_instructions: int
    # The new code in the file's dialect and names. For code that branches, it is the whole new file.
    replacement: str
    # A copy of the file with the new code in its place, built and proved again; None if that cannot take it.
    rewritten: str | None
    assumptions: tuple[str, ...]
    # Whether the selection is one row of instructions, whatever the conditionals.
    is_straight: bool = True
    _steps: tuple[Step, ...]
    _source: Path
    _saved: Saved
    # What the kernel alone cannot say, of operands in memory and of code that names labels.
    _places: dict[str, Any]

    @property
    def code(self) -> list[str]:
        return list(map(plain_text, self._steps))

    @property
    def cycles(self) -> int:
        return cost_of(self._steps).cycles

    @property
    def bytes(self) -> int:
        return cost_of(self._steps).bytes

    @property
    def saving(self) -> Cost:
        return Cost(self.original.cycles - self.cycles, self.original.bytes - self.bytes)

    @property
    def diff(self) -> str:
        """A unified diff from the file to its rewritten copy."""
        return unified_diff(self._saved.text, self.rewritten or self._saved.text, str(self._source))

    @property
    def encoding(self) -> str:
        """The encoding of the file, which its copy keeps."""
        return self._saved.encoding

    def to_json(self) -> dict[str, Any]:
        own = {
            "code": self.code,
            "instructions": len(self._steps),
            "cycles": self.cycles,
            "bytes": self.bytes,
            "original": self.original._asdict() | {"instructions": self.original_instructions},
            "saving": self.saving._asdict(),
            "replacement": self.replacement,
            "diff": self.diff,
            "assumptions": list(self.assumptions),
            "notes": list(self.notes),
        }
        return super().to_json() | self._places | own

    def save(self, path: PathLike) -> None:
        """Writes JSON to a .json file. Any other gets the rewritten file, or failing that the new code alone."""
        check_apart(self._source, path)
        if Path(path).suffix.lower() == ".json":
            write_atomically(Path(path), json.dumps(self.to_json()) + "\n")
        else:
            text = "".join(f"\t{line}\n" for line in self.code) if self.rewritten is None else self.rewritten
            write_atomically(Path(path), text, self.encoding)


def check_apart(source: PathLike, output: PathLike) -> None:
    if os.path.exists(output) and os.path.exists(source) and os.path.samefile(source, output):
        raise InputError(f"{output} is the input, which is never written to; choose another file")


def _code(flow: Flow) -> tuple[list[Step], list[Step]]:
    """The selected steps; and the return, if they are straight-line code that has one."""
    steps = [node.step for node in flow.selected if node.step and node.step.statement.kind == "code"]
    return straight_code(flow.routine) or (steps, [])


def result_from(optimizer: Optimizer, command: str) -> OptimizeResult:
    first, last, effort = optimizer.original.routine, optimizer.flow.routine, optimizer.effort
    old, (new, returns) = _code(optimizer.original)[0], _code(optimizer.flow)
    text: str | None = "".join(optimizer.lines)
    if optimizer.apart is not None:
        new = optimizer.apart[: len(optimizer.apart) - len(returns)]
        is_alone = len(first.listing.steps) == len(optimizer.original.selected)
        text = None if is_alone else text
    is_straight = bool(straight_code(first)) and optimizer.original.is_steady
    minimize, file = optimizer.searcher.minimize, first.file
    result = OptimizeResult(
        name=optimizer.options.get("name")
        or identifier(file.function or optimizer.options.get("macro") or file.path.stem),
        cost=cost_of(new).ranked(minimize)[0],
        lower_bound=0,
        bound_method="counting",
        model=_open_model(optimizer),
        gate_bounds={},
        stopped=StopReason.EXHAUSTED if optimizer.searcher.is_exhausted else effort.why_over,
        origin="search",
        command=command,
        seconds=0,
        verified=tuple(sorted(optimizer.prover.methods)),
        not_verified=tuple(each.replace(str(last.file.path), str(file.path)) for each in last.unconfirmed),
        cycles_are="modelled",
        notes=(*effort.notes, *optimizer.notes, *_notes(optimizer, old, new)),
        reading=f"{file.what} of {file.path}",
        original=cost_of(old),
        original_instructions=len(old),
        replacement=SelectionWriter(first, old).text(new, returns) if is_straight else text or "",
        rewritten=text,
        is_straight=is_straight,
        assumptions=tuple(_assumptions(optimizer)),
        _kernel=Kernel(
            optimizer.target,
            Code(optimizer.target, instructions_of(old), (), (), optimizer.target.word_bits),
            instructions_of(new),
            (),
            (),
        ),
        _steps=tuple(new),
        _source=optimizer.path,
        _saved=optimizer.saved,
        _places={"spec": None},
    )
    if not last.unconfirmed and optimizer.apart is None:
        result = replace(
            result,
            verified=(
                *result.verified,
                toolchain(optimizer.target).assemble[0] if file.dialect.is_gnu or file.is_c else AVRA,
            ),
        )
    if optimizer.contract.trial and is_straight:
        with suppress(NoVerdictError):
            result = _as_kernel(result, optimizer, optimizer.contract.trial, returns)
    return replace(result, seconds=time.monotonic() - effort.started)


def _open_model(optimizer: Optimizer) -> Model:
    target = optimizer.target
    return {
        "instructions": sorted({form.mnemonic for form in target.computations}),
        "registers": len(optimizer.contract.pool),
        "placement": "given",
        "cost": optimizer.searcher.minimize,
        "target_hash": target.digest,
    }


def _as_kernel(result: OptimizeResult, optimizer: Optimizer, old: Trial, returns: Sequence[Step]) -> OptimizeResult:
    """Straight-line code is also a kernel with operands and a bound, and runs in the simulator."""
    target, setting, claim, routine = optimizer.target, old.setting, optimizer.claim, optimizer.flow.routine
    routine = routine if optimizer.apart is None else routine.with_code([*result._steps, *returns])
    trial = Trial(replace(setting, routine=routine, preserved={}), optimizer.prover.logic())
    verdict = judge(trial, None)
    if verdict.diagnosis:
        raise VerificationError(f"the new code failed in the simulator, so it is not shown: {verdict.diagnosis}")
    checked, code = result_of(trial, verdict), instructions_of(result._steps)
    constants = {place: setting.assumed[place] for place in verdict.needed if isinstance(place, str)}
    if claim:
        spec, inputs, outputs = claim.spec, claim.inputs, claim.outputs
    else:
        spec = code_of(old, instructions_of(_code(optimizer.original)[0]))
        inputs, outputs = (
            tuple(g for each in side for g in _groups(old, each)) for side in (setting.inputs, setting.outputs)
        )
    # The user's code may be cheaper than all that a search knows, since it may use other instructions.
    is_within = claim and all(
        line.form.is_searched and line.form.mnemonic in claim.model["instructions"] for line in code
    )
    bound = claim.bound if claim and is_within and claim.bound.value <= result.cost else Bound(0, "counting")
    parts = map(named, parts_of(old, setting.inputs, setting.outputs, keeps_widths=True))
    found = "; ".join(f"{part.goal.describe()} on {listing_of(old.routine, part.inputs)}" for part in parts)
    provers = sorted(optimizer.prover.methods) or verdict.verified[:1]
    return replace(
        result,
        lower_bound=bound.value,
        bound_method=bound.method,
        model=result.model | (claim.model if claim else {}),
        stopped=StopReason.OPTIMAL if result.cost == bound.value else result.stopped,
        origin=claim.origin if claim else "search",
        verified=tuple(dict.fromkeys([*provers, *result.verified, *verdict.verified[1:]])),
        not_verified=tuple(dict.fromkeys([*result.not_verified, *checked.not_verified])),
        cycles_are=checked.cycles_are,
        reading=f"{result.reading}: {found}" if found else result.reading,
        assumptions=tuple(dict.fromkeys([*checked.assumptions, *result.assumptions])),
        _kernel=Kernel(target, spec, code, inputs, outputs, constants, stack_bytes=checked.stack_bytes),
        _places={} if claim else {"clobbers": list(checked.clobbers)},
    )


def _groups(trial: Trial, operand: Operand) -> list[Registers]:
    if isinstance(operand.places[0], Cell):
        return [(trial.spelling(operand),)]
    return [(str(place),) for place in operand.places]


def _assumptions(optimizer: Optimizer) -> Iterator[str]:
    routine, boundary = optimizer.original.routine, optimizer.contract.boundary
    yield from routine.assumptions
    if routine.file.expander.exported and boundary.abi_live != optimizer.state.everything & ~optimizer.state.flags:
        yield "exported functions are called as C calls them (or else give --abi bare)"
    if not optimizer.contract.trial:
        yield "other files enter only at exported labels, and at code that nothing here leads to"
    if routine.target.device.registers_are_mapped and any(
        step.instruction and step.instruction.form.meaning.uses_memory and "sp" not in step.instruction.reads
        for step in routine.listing.steps.values()
    ):
        yield "no pointer leads to the registers"
    if optimizer.externals:
        yield f"{', '.join(optimizer.externals)} are defined elsewhere"


def _notes(optimizer: Optimizer, old: Sequence[Step], new: Sequence[Step]) -> Iterator[str]:
    file, trial = optimizer.original.routine.file, optimizer.contract.trial
    if not (trial and is_shared(trial)):
        yield MASKING_WARNING
    if count := optimizer.prover.undecided:
        yield f"{count} proofs reached no verdict, so that new code was not taken"
    is_changed = list(map(plain_text, old)) != list(map(plain_text, new)) or optimizer.flow is not optimizer.original
    if not is_changed:
        return
    if guessed := optimizer.contract.guessed:
        yield f"{', '.join(guessed)} taken for scratch where no code follows; if a result is there, name it with --out"
    for name, mask in optimizer.original.temporaries.items():
        if mask and name not in file.expander.exported:
            registers = " ".join(optimizer.state.names(mask))
            yield f"{name} stores its results, so {registers} are taken for scratch after it; --preserve keeps any"
    before, after = (written_by(instructions_of(steps)) for steps in (old, new))
    if more := [name for name in optimizer.state.widths if name in after - before]:
        yield f"the new code also changes {' '.join(more)}, where dead; --preserve or --reserve keeps them"
    if optimizer.apart is not None and not is_assembled_apart(optimizer.original.routine):
        yield f"the code shown is proved only for jumps to {file.function} itself, so it is not put in the file"
    elif optimizer.apart is not None:
        yield "the code shown suits only this one use, so it is not put in the definition"
    elif file.parameters and not file.binding.places:
        yield "the new macro is proved for these arguments, and for its uses in the file"
