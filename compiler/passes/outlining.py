"""Turns runs of like operations that stand in several places into subroutines, which a variant may inline again."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from math import gcd

from ...support.sequences import chunks
from ..ir.program import LAYERS, Block, Constant, Function, Op, Opcode, Program, Region, Type, Value, Variable
from ..ir.rewriting import Rewriter
from ..ir.stretches import Stretch, kind_of, shared_body
from .inlining import in_every_function

# A run of fewer input bits, such as one exchange of two bytes, is no larger than its call and the copies around it.
FEWEST_BITS = 32

_KEY_ADDITIONS = {Opcode.XOR_READ, Opcode.XOR_READ_BACK}


def _word_bits(run: Sequence[Op]) -> int:
    return sum(operand.bits for op in run for operand in op.operands if operand.type is Type.WORD)


def _runs(block: Block) -> Iterator[list[Op]]:
    """All operations, with neighbours together if they do the same to words that have nothing to do with each other."""
    run: list[Op] = []
    touched: set[Value] = set()
    for op in block.ops:
        if run and not (op.opcode in LAYERS and kind_of(op) == kind_of(run[0]) and touched.isdisjoint(op.operands)):
            yield run
            run, touched = [], set()
        run.append(op)
        touched.update(op.operands, op.results)
    if run:
        yield run


def _is_pointer(value: Value) -> bool:
    return value.type is Type.POINTER


def _pointers_last(variables: Sequence[Variable]) -> tuple[Variable, ...]:
    return tuple(sorted(variables, key=_is_pointer))


def called_in_rounds(program: Program) -> set[str]:
    """The subroutines that run within a loop of rounds."""
    ops = (op for function in program.functions for op in function.body.walk())
    waiting, found = [op.body for op in ops if op.body and op.detail.is_rounds], set[str]()
    while waiting:
        callees = [op.detail for op in waiting.pop().walk() if op.opcode is Opcode.CALL and op.detail.name not in found]
        found.update(callee.name for callee in callees)
        waiting += [callee.body for callee in callees]
    return found


class _Outliner(Rewriter):
    def __init__(self, program: Program, prefix: str, is_fine: bool, spares_rounds: bool) -> None:
        super().__init__()
        self.prefix, self.layer = prefix, ""
        self.opcodes = LAYERS | _KEY_ADDITIONS if is_fine else LAYERS
        self.is_fine, self.spares_rounds = is_fine, spares_rounds
        # A call within one of these could be inlined only together with all those in code that runs once.
        self.spared = called_in_rounds(program) if spares_rounds or not is_fine else set()
        bodies = [function.body for function in program.functions if not self._is_left_alone(function)]
        bodies += [op.body for body in bodies for op in body.walk() if op.body and self._enters(op)]
        # For each kind of operation, the longest piece into which all its runs can be cut.
        self.piece_lengths: dict[object, int] = defaultdict(int)
        for body in bodies if is_fine else ():
            for run in filter(self._form, _runs(body)):
                self.piece_lengths[kind_of(run[0])] = gcd(self.piece_lengths[kind_of(run[0])], len(run))
        self.sites = Counter(self._form(piece) for body in bodies for piece in self._pieces(body))
        self.subroutines: dict[object, Function] = {}

    def _enters(self, loop: Op) -> bool:
        return not (self.spares_rounds and loop.detail.is_rounds)

    def _is_left_alone(self, function: Function) -> bool:
        """A subroutine that is one run already serves the callers which the description chose for it."""
        is_one_run = function.body.ops and function.body.ops[0].opcode in LAYERS and len([*_runs(function.body)]) == 1
        return function.name in self.spared or (bool(is_one_run) and not function.is_public and not self.is_fine)

    def _form(self, run: Sequence[Op]) -> Hashable:
        """What all runs that one subroutine can serve have in common; or None if the run is not worth one."""
        if run[0].opcode not in self.opcodes or _word_bits(run) < FEWEST_BITS:
            return None
        stretch = Stretch(run)
        if len(set(stretch.taken)) < len(stretch.taken) or any(isinstance(each, Constant) for each in stretch.taken):
            return None
        return stretch.form

    def _pieces(self, block: Block) -> Iterator[Sequence[Op]]:
        for run in _runs(block):
            length = self.piece_lengths[kind_of(run[0])] if self._form(run) else 0
            yield from chunks(run, length) if length and _word_bits(run[:length]) >= FEWEST_BITS else [run]

    def function(self, function: Function) -> Function:
        self.layer = function.layer
        return function if self._is_left_alone(function) else super().function(function)

    def block(self, block: Block) -> Block:
        ops: list[Op] = []
        for run in self._pieces(block):
            form = self._form(run)
            if form is None or self.sites[form] < 2:
                ops += [op._replace(body=self.block(op.body)) if op.body and self._enters(op) else op for op in run]
                continue
            stretch = Stretch(run)
            if form not in self.subroutines:
                self.subroutines[form] = self._subroutine(stretch)
            results, operands = _pointers_last(stretch.made), tuple(sorted(stretch.taken, key=_is_pointer))
            ops.append(Op(Opcode.CALL, results, operands, self.subroutines[form], run[0].layer))
        return Block(block.parameters, tuple(ops), block.results)

    def _subroutine(self, run: Stretch[Op]) -> Function:
        first, shared = run.ops[0], shared_body([run], lambda column: _is_pointer(column[0]))
        body = Block(shared.parameters, tuple(op._replace(layer="") for op in shared.ops), _pointers_last(shared.made))
        name = f"{self.prefix}_common_{first.opcode.value}_{len(self.subroutines)}"
        return Function(name, body, tuple(Region() for _ in shared.parameters), layer=first.layer or self.layer)


def outline(program: Program, prefix: str, is_fine: bool = False, spares_rounds: bool = False) -> Program:
    """The names of the new subroutines start with `prefix`.

    If it `is_fine`, runs of different lengths are cut into equal pieces, and additions of keys count too. That gives
    the smallest code; but the rounds then share subroutines with what runs once, and inlining them costs more flash.
    If it `spares_rounds`, the loops of rounds and their subroutines are left as they are.
    """
    return in_every_function(program, _Outliner(program, prefix, is_fine, spares_rounds).function)
