"""Finishes a routine: spills, registers, saved registers and the return."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...isa.operands import Registers
from ...isa.parser import cheapest_idiom
from ...isa.program import Instruction, fixed_registers
from ...isa.target import Cost, Target
from ...search.sbox.gates import wide_copy_form
from ...support.errors import NoProgramError
from .bursts import with_bursts
from .cleanup import with_forks, with_fused_loads, with_own_variables, without_dead_code
from .constants import with_dear_constants_once, with_shared_constants
from .immediates import with_held_numbers
from .instructions import selector
from .listing import Line, Lister, size_of
from .operations import Kind, MachineRoutine, Numbering, Op, copies_of, flow_of
from .pairing import with_paired_copies
from .registers import FOR_SPEED, MAX_REGISTERS, Diligence, Prices, colour, moves_for, pointer_registers, special_slots
from .scheduling import scheduled
from .shapes import pinned
from .slots import share_slots, without_dead_saves, without_repeated_saves
from .spilling import with_spills
from .splitting import split
from .stack import stack_of

# What an address after a routine takes, with the padding that aligns it.
LITERAL_BYTES = 6
# The passes around the annealer take as long for one operation as it does for so many moves.
MOVES_AN_OPERATION = 150


class Attempt(NamedTuple):
    """One try at giving a routine registers."""

    # The registers that spilling leaves unused.
    margin: int
    # Whether the live ranges of all values with special registers are split, and not only those of pointers.
    splits_all: bool
    # For how many operations such a value may be idle before its live range is split.
    patience: int


# Each makes the problem easier than the one before, and the code worse. The first nearly always succeeds.
ATTEMPTS = (
    Attempt(margin=0, splits_all=False, patience=4),
    Attempt(margin=0, splits_all=False, patience=0),
    Attempt(margin=0, splits_all=True, patience=4),
    Attempt(margin=2, splits_all=True, patience=1),
    Attempt(margin=4, splits_all=True, patience=0),
)


@dataclass(frozen=True, eq=False)
class Finished:
    name: str
    is_public: bool
    lines: Sequence[Line]
    inputs: Registers
    outputs: Registers
    # The registers that it or its subroutines overwrite.
    changes: frozenset[str]
    # Its own saved registers and spill slots.
    frame_bytes: int
    # What the assembler puts after it: addresses and numbers, with their padding.
    pool_bytes: int

    @cached_property
    def size(self) -> int:
        return size_of(self.lines) + self.pool_bytes

    @cached_property
    def cost_without_calls(self) -> Cost:
        calls = [line for line in self.lines if line.callee]
        return Cost(sum(line.cycles for line in self.lines if not line.callee), self.size - size_of(calls))

    def price(self, prices: Prices) -> int:
        """What tells two forms of one routine apart. A subroutine's callers pay for each register that it changes."""
        return prices.of(self.cost_without_calls) + (0 if self.is_public else prices.cycle * len(self.changes))

    @cached_property
    def calls(self) -> Counter[str]:
        """How often it is expected to call each subroutine."""
        calls = Counter[str]()
        for line in self.lines:
            if line.callee and line.instruction and "pc" in line.instruction.writes:
                calls[line.callee] += line.count
        return calls


class Finisher:
    """Finishes each routine once, since variants have many in common."""

    def __init__(self, target: Target, keeps_abi: bool) -> None:
        self.target, self.keeps_abi = target, keeps_abi
        # The annealer's moves so far: a measure of time that is the same on every run.
        self.work = 0
        self._done: dict[object, Finished | NoProgramError] = {}

    def _key(self, routine: MachineRoutine, finished: Mapping[str, Finished], *settings: object) -> object:
        callees = (finished[name] for name in routine.callees)
        return routine.fingerprint, *settings, *((each.inputs, each.outputs, each.changes) for each in callees)

    def has_draft(self, routine: MachineRoutine, finished: Mapping[str, Finished]) -> bool:
        """Whether a draft would take no time."""
        has_callees = finished.keys() >= set(routine.callees)
        return has_callees and self._key(routine, finished, FOR_SPEED, Diligence.DRAFT) in self._done

    def finish(
        self, routine: MachineRoutine, finished: Mapping[str, Finished], prices: Prices, diligence: Diligence
    ) -> Finished:
        """The routine with registers. `finished` has its subroutines."""
        if (key := self._key(routine, finished, prices, diligence)) not in self._done:
            callees = {name: finished[name] for name in routine.callees}
            self.work += moves_for(routine.ops, diligence) + MOVES_AN_OPERATION * len(routine.ops)
            try:
                self._done[key] = _Finishing(self.target, self.keeps_abi, routine, callees, prices, diligence).run()
            except NoProgramError as error:
                self._done[key] = error
        if isinstance(result := self._done[key], NoProgramError):
            raise result
        return result


@dataclass
class _Finishing:
    target: Target
    keeps_abi: bool
    routine: MachineRoutine
    callees: Mapping[str, Finished]
    prices: Prices
    diligence: Diligence

    def __post_init__(self) -> None:
        self.select, self.stack, self.fresh = (
            selector(self.target),
            stack_of(self.target),
            Numbering(self.routine.values),
        )

    def _pool(self) -> dict[str, int]:
        """The registers that the routine may use, each with the price of using it at all."""
        target, stack, routine = self.target, self.stack, self.routine
        shapes = {op.shape for op in routine.ops if op.shape}
        extra = fixed_registers(target, (line for shape in shapes for way in shape.ways for line in way.code))
        extra = extra.union(target.abi.constants, *({*each.changes, *each.inputs} for each in self.callees.values()))
        names = [*target.allocatable, *sorted(extra - {*target.allocatable, *stack.link, *stack.parking})]
        barred = {*target.general[MAX_REGISTERS:], *(() if routine.is_public else stack.link + stack.frame_pointer)}
        # A register that a subroutine leaves alone is one that its callers can keep a value in.
        pool = {name: 0 if routine.is_public else self.prices.cycle for name in names if name not in barred}
        if not routine.is_public:
            for name in pool.keys() & pointer_registers(target):
                pool[name] += self.prices.of(self.select.copy_cost)
        if self.keeps_abi:
            for name in pool.keys() & set(target.abi.saved):
                pool[name] += self.prices.of(stack.saving_cost)
            for name in pool.keys() & target.abi.constants.keys():
                pool[name] += self.prices.of(self.select.constant(target.abi.constants[name]).cost)
        return pool

    def _with_calls(self, pool: Mapping[str, int]) -> list[Op]:
        """A copy of the routine's operations, in which each call has the registers of its subroutine."""
        ops = with_dear_constants_once(copies_of(self.routine.ops), self.stack.reload_cycles)
        ops = with_own_variables(ops, self.fresh)
        flow, heirs = flow_of(ops), dict[int, int]()
        for at, op in enumerate(ops):
            arguments = op.sources
            op.rename(heirs)
            if op.kind is Kind.CALL:
                callee = self.callees[op.name]
                lost = [name for name in pool if name in {*callee.changes, *callee.inputs} - set(callee.outputs)]
                left = dict(zip(lost, self.fresh(len(lost))))
                op.results += tuple(left.values())
                call = cheapest_idiom(self.target, "call", label=op.name)
                op.shape = pinned([*callee.outputs, *lost], callee.inputs, call)
                # An argument lives on in a register that the subroutine only reads.
                for value, name in zip(arguments, callee.inputs):
                    if name in left and name not in callee.changes and flow.loops_of(value) == flow.loops[at]:
                        heirs[value] = left[name]
        return ops

    def run(self) -> Finished:
        for seed, attempt in enumerate(ATTEMPTS):
            if finished := self._try(attempt, seed):
                return finished
        name = self.routine.name
        raise NoProgramError(f"no program was found: {name} does not fit the registers of {self.target.name}")

    def _try(self, attempt: Attempt, seed: int) -> Finished | None:
        pool, spill_slots = self._pool(), 0
        ops = self._with_calls(pool)
        if max(flow_of(ops).pressure()) > self._limit(ops, pool, attempt.margin):
            pool = {name: price for name, price in pool.items() if name not in self.stack.frame_pointer}
            ops = self._with_calls(pool)
            limit = self._limit(ops, pool, attempt.margin)
            ops = with_spills(scheduled(ops, self.target, limit, self.diligence), self.fresh, limit)
            taken = {name for callee in self.callees.values() for name in callee.changes}
            ops = without_dead_code(without_dead_saves(without_dead_code(ops)))
            count = share_slots(ops)
            ops = without_dead_code(without_repeated_saves(ops))
            spill_slots = self.stack.address_slots(ops, count, taken, self.prices)
            ops = with_fused_loads(ops, self.select.single("a ^ b"))
        room = len(pool) - 2 * attempt.margin - (1 if attempt.splits_all else 0)
        if wide_copy_form(self.target):
            ops = with_paired_copies(ops, self.fresh, self.target, room)
        ops = with_held_numbers(with_shared_constants(ops, room), self.fresh, self.target, room, self.prices)
        ops = with_bursts(ops, self.target, room, self.routine.is_public)

        def special(op: Op) -> Sequence[int]:
            return special_slots(self.target, op.shape, only_groups=not attempt.splits_all) if op.shape else ()

        ops = split(with_forks(ops, self.fresh, self.routine.is_public), self.fresh, special, attempt.patience)
        names = colour(self.target, ops, pool, self.prices, self.diligence, seed)
        return None if names is None else self._listed(ops, names, spill_slots, pool)

    def _limit(self, ops: Sequence[Op], pool: Mapping[str, int], margin: int) -> int:
        """How many values may be alive at once."""
        return max(len(pool) - margin, *(len(op.results) for op in ops if op.kind in (Kind.CALL, Kind.ENTRY)), 0)

    def _listed(
        self, ops: Sequence[Op], names: Mapping[int, str], spill_slots: int, pool: Mapping[str, int]
    ) -> Finished:
        target, stack, routine = self.target, self.stack, self.routine
        frame_pointer = set(stack.frame_pointer if spill_slots else ())
        after_call = {name: stack.find_frame for name, callee in self.callees.items() if callee.changes & frame_pointer}
        lister = Lister(target, routine.name, names, self.prices, after_call, [name for name in pool if not pool[name]])
        body = lister.lines(ops)
        inputs, outputs = (tuple(names[value] for value in values) for values in (ops[0].results, ops[-1].sources))
        changes = {name for line in body if line.instruction for name in line.instruction.writes}
        changes = changes.union(frame_pointer, *(callee.changes for callee in self.callees.values()))
        owed, constants = (target.abi.saved, target.abi.constants) if routine.is_public and self.keeps_abi else ((), {})
        unsaved = [name for name in target.allocatable if name not in (*outputs, *owed)]
        scratch = (stack.frame_pointer or unsaved or target.allocatable)[0]
        saved = stack.to_save(changes & {*stack.link, *owed})
        restored = [line for name, number in constants.items() if name in changes for line in self._load(name, number)]
        keeper = self._link_keeper(saved, spill_slots, {*changes, *inputs, *outputs}, pool)
        saved = () if keeper else saved
        opening, ending = stack.prologue(saved, spill_slots), stack.epilogue(saved, spill_slots, scratch, restored)
        if keeper:
            opening, ending = self.select.copy(keeper, *stack.link), self.select.copy(*stack.link, keeper) + ending
        changes = changes.union(stack.link, *(line.writes for line in opening + ending))
        return Finished(
            name=routine.name,
            is_public=routine.is_public,
            lines=[*(Line("Entry", line) for line in opening), *body, *(Line("Return", line) for line in ending)],
            inputs=inputs,
            outputs=outputs,
            changes=frozenset(changes & {*target.general}),
            frame_bytes=stack.frame_bytes(saved, spill_slots) + lister.pushed_bytes,
            pool_bytes=LITERAL_BYTES if routine.has_literal else 0,
        )

    def _link_keeper(self, saved: Registers, slots: int, taken: Set[str], pool: Mapping[str, int]) -> str | None:
        """A free register for a subroutine's return address, if that would otherwise take a padded frame by itself."""
        is_wasteful = not slots and self.stack.frame_bytes(saved, 0) > self.stack.word_bytes
        if self.routine.is_public or saved != self.stack.link or not is_wasteful:
            return None
        return min((name for name in pool if name not in taken), key=pool.__getitem__, default=None)

    def _load(self, register: str, number: int) -> list[Instruction]:
        for _, code in self.select.constant(number).fitting((register,)):
            return code
        raise NoProgramError(f"no program was found: {register} cannot be set to {number} again")
