"""Takes one program through the passes and instruction selection, in any of its variants."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..isa.target import Target
from .ir.program import Block, Function, Opcode, Program, Until, tables_of
from .kernels import KernelLibrary
from .machine.estimating import Estimate, estimate
from .passes.arguments import align_arguments
from .passes.dead_code import remove_dead_code
from .passes.dead_results import remove_dead_results
from .passes.folding import fold_constants
from .passes.forwarding import forward_loads
from .passes.inlining import in_every_function, inline
from .passes.masks import merge_shifts_and_masks
from .passes.outlining import outline
from .passes.pressure import RegisterFile
from .passes.regrouping import regroup_constants
from .passes.rotations import chain_rotations, join_rotations, split_rotations
from .passes.specialising import specialise
from .passes.subexpressions import reuse_subexpressions
from .passes.unrolling import Unrolling, unroll
from .selection.routines import Selected, select
from .selection.templates import Template

# The lengths of body, in passes, that get registers before they are repeated. Even periods are the commonest.
SHORT_PERIODS = (4, 2, 3)


class Variant(NamedTuple):
    """The choices that trade flash for speed."""

    # The subroutines that are inlined.
    inlined: frozenset[str] = frozenset()
    # The loops that are unrolled, each by its index in `Lowering.loops`, with its factor.
    unrolled: frozenset[tuple[int, int]] = frozenset()


class Unrollable(NamedTuple):
    function: Function
    body: Block
    passes: int


@dataclass(frozen=True, eq=False)
class Lowered:
    function: Function
    selected: Selected
    tables: Mapping[str, bytes]
    # For the function and for each of its finders.
    estimates: Mapping[str, Estimate]

    @property
    def estimate(self) -> Estimate:
        return self.estimates[self.function.name]


def simplify(function: Function, registers: RegisterFile) -> Function:
    function = fold_constants(forward_loads(function, registers))
    function = remove_dead_code(reuse_subexpressions(function, registers))
    return remove_dead_code(regroup_constants(fold_constants(merge_shifts_and_masks(function))))


def register_file(target: Target) -> RegisterFile:
    return RegisterFile(len(target.allocatable), target.word_bits, target.address_bits)


def without_needless_calls(program: Program, registers: RegisterFile) -> Program:
    """Inlines the subroutines that are called once, and those whose words would not leave a register free."""

    def is_too_wide(body: Block) -> bool:
        needed = (sum(map(registers.taken_by, values)) for values in (body.parameters, body.results))
        return max(needed) >= registers.available

    sites = Counter(callee for function in program.functions for callee in function.callees)
    needless = (callee for callee, count in sites.items() if count == 1 or is_too_wide(callee.body))
    inlined = {callee.name for callee in needless if callee.can_be_inlined}
    return in_every_function(program, lambda function: simplify(function, registers), inlined)


def fuse(function: Function, register_bits: int) -> Function:
    joined = join_rotations(chain_rotations(function, register_bits), register_bits, across_layers=True)
    return remove_dead_code(split_rotations(joined, register_bits))


def _plain_form(program: Program, kernels: KernelLibrary) -> Program:
    joined = in_every_function(program, lambda each: remove_dead_code(join_rotations(each, kernels.word_bits)))
    return without_needless_calls(joined, register_file(kernels.target))


def forms_of(program: Program, prefix: str, kernels: KernelLibrary) -> list[Program]:
    """The ways to start on a program, where the passes cannot tell which will end best."""
    forms = [_plain_form(program, kernels)]
    if kernels.select.has_multiplier and not kernels.has_shifter:
        # A multiplication shifts a register in two pieces, which may be cheaper to XOR in one by one.
        forms.append(in_every_function(forms[0], lambda each: fuse(each, kernels.word_bits)))
    return [align_arguments(outline(form, prefix)) for form in forms]


def fine_form_of(program: Program, prefix: str, kernels: KernelLibrary, spares_rounds: bool = False) -> Program:
    """With subroutines for parts of layers too. It may be smaller than the other forms, but is no faster."""
    plain = _plain_form(program, kernels)
    return align_arguments(outline(plain, prefix, is_fine=True, spares_rounds=spares_rounds))


class Lowering:
    """Variants have most of their functions in common, so each form of a function is made once."""

    def __init__(self, program: Program, kernels: KernelLibrary, keeps_abi: bool) -> None:
        target = self.target = kernels.target
        self.kernels, self.keeps_abi, self.registers = kernels, keeps_abi, register_file(target)
        program = specialise(program, target.word_bits // 8, has_separate_flash="flash_next" in target.idioms)
        self.program = remove_dead_results(without_needless_calls(program, self.registers))
        self.functions = self.program.functions
        # An outer loop's own overhead is too small to be worth copies of the loops inside it.
        self.loops = [
            Unrollable(function, op.body, op.detail.passes)
            for function in self.functions
            for op in function.body.walk()
            if op.body and op.detail.until is Until.COUNTED
            if op.detail.is_rounds or not any(inner.body for inner in op.body.ops)
        ]
        self._callees = {function: list(dict.fromkeys(function.callees)) for function in self.functions}
        self._forms: dict[object, Function] = {}
        self._lowered: dict[object, Lowered] = {}

    def _made(self, function: Function, loops: Mapping[Block, Unrolling], variant: Variant) -> Function:
        versions = {callee.name: self._form(callee, variant) for callee in self._callees[function]}
        inlined = variant.inlined.intersection(versions)
        key = (function, frozenset(loops.items()), inlined, *versions.values())
        if key not in self._forms:
            form = unroll(function, loops) if loops else function
            if inlined or [*versions.values()] != self._callees[function]:
                form = inline(form, inlined, versions)
            self._forms[key] = simplify(form, self.registers) if loops or inlined else form
        return self._forms[key]

    def _form(self, function: Function, variant: Variant) -> Function:
        """The function with the variant's loops unrolled and its subroutines inlined."""
        own = ((self.loops[at], factor) for at, factor in variant.unrolled if self.loops[at].function is function)
        return self._made(function, {loop.body: self._unrolling(loop, factor) for loop, factor in own}, variant)

    def _unrolling(self, loop: Unrollable, factor: int) -> Unrolling:
        """Registers are found far better for a short body. So that is repeated afterwards, if it loses nothing."""
        is_straight = not any(op.opcode in (Opcode.LOOP, Opcode.CALL, Opcode.COUNT_DOWN) for op in loop.body.ops)
        if not is_straight or not max(SHORT_PERIODS) < factor <= loop.passes // 2:
            return Unrolling(factor)

        def cycles(unrolling: Unrolling) -> float:
            return self._lower(self._made(loop.function, {loop.body: unrolling}, Variant())).estimate.body.cycles

        later = [Unrolling(factor, copies=factor // period) for period in SHORT_PERIODS if factor % period == 0]
        return min([*later, Unrolling(factor)], key=cycles)

    def _lower(self, form: Function, ties: Mapping[Template, Template] | None = None) -> Lowered:
        if (key := (form, frozenset(ties.items()) if ties else None)) not in self._lowered:
            callees = {callee.name: self._lower(callee) for callee in form.callees}
            final = form if self.kernels.has_shifter else chain_rotations(form, self.registers.bits)
            selected = select(final, self.kernels, {name: each.selected for name, each in callees.items()}, ties or {})
            known, own = {name: each.estimates[name] for name, each in callees.items()}, dict[str, Estimate]()
            for routine in (*selected.finders, selected.routine):
                own[routine.name] = estimate(routine, known | own, self.target, self.keeps_abi)
            self._lowered[key] = Lowered(form, selected, tables_of(form), own)
        return self._lowered[key]

    def with_ties(self, lowered: Lowered, ties: Mapping[Template, Template]) -> Lowered:
        """The same function, with other kernels of equal cost in the place of some."""
        return self._lower(lowered.function, ties)

    def function_in(self, variant: Variant, function: Function) -> Lowered:
        return self._lower(self._form(function, variant))

    def program_in(self, variant: Variant) -> Program:
        return Program(tuple(self._form(function, variant) for function in self.program.public))

    def lowered(self, variant: Variant) -> Sequence[Lowered]:
        """The variant's functions, each after those that it calls."""
        return [self._lower(form) for form in self.program_in(variant).functions]
