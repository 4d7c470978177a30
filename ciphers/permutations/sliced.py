"""Designs for rounds that are all alike, with bitsliced S-boxes. The variants can share one loop."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from statistics import mean

from ...compiler.ir.program import ADDRESS_BITS, Constant, Type
from ...compiler.ir.recorder import Recorder
from ...compiler.kernels import KernelLibrary
from ...compiler.words import MAX_COUNT, Code, Pointer, Word
from ...isa.target import Target
from ...support.sequences import chunks
from ..spec.permutation import Permutation
from ..synthesis.linear.maps import Placement
from ..synthesis.machine import Machine, machine_of
from ..synthesis.ordering import live_words
from ..synthesis.wordwise.lowering import sbox_cycles
from .constants import Constants
from .conversions import LAYER, Conversion
from .design import PermutationDesign
from .interleaving import factors, interleaved_bits
from .lanes import Lanes, Rotations, lanes_of, rotations_of
from .mixing import Mixing, factored, independent_parts, mixing_of
from .packing import Packing
from .rounds import Layer, Rounds, rounds_of
from .serial import serial_program
from .steps import Action, RoundStep, Runner, gathered_steps, kept_in_registers

# A loop whose count is an argument needs these.
OPEN_LOOP_IDIOMS = {"if_last", "jump"}
# A loop of its own can be unrolled. With more variants, such loops would take too much flash to be of use.
MAX_OWN_LOOPS = 2
# The registers that a kernel needs beside its operands.
TEMPORARIES = 2
# The state's pointer, and one for the constants and the counter, which can take turns.
LOOP_POINTERS = 2


@dataclass(frozen=True)
class _Round:
    """One direction's round, on words."""

    rounds: Rounds
    # For each row of S-boxes, its words.
    rows: Sequence[Sequence[int]]
    mixing: Mixing
    constants: Constants

    @property
    def machine(self) -> Machine:
        return self.mixing.program.machine

    @property
    def cycles(self) -> float:
        sboxes = len(self.rows) * sbox_cycles(self.machine, self.rounds.box)
        return sboxes + self.mixing.cycles + self.constants.cycles + self.machine.spills(self.mixing.program.inputs)

    def _registers(self, words: Sequence[int]) -> list[int]:
        return [word * self.machine.parts + part for word in words for part in range(self.machine.parts)]

    def _on_words(self, function: Callable[[Code, list[Word]], Sequence[Word]]) -> Action:
        def action(code: Code, registers: list[Word], table: Sequence[Pointer]) -> list[Word]:
            words = [code.join(parts) for parts in chunks(registers, self.machine.parts)]
            return [part for word in function(code, words) for part in word.split(self.machine.part_bits)]

        return action

    def _rotations(self, counts: Sequence[int]) -> Iterator[RoundStep]:
        def rotate(count: int, code: Code, words: list[Word]) -> list[Word]:
            return [words[0].rotl(count)]

        for word, count in enumerate(counts):
            if count:
                action, need = self._on_words(partial(rotate, count)), self.machine.parts + TEMPORARIES
                yield RoundStep(Layer.LINEAR, self._registers([word]), action, need, is_light=True)

    def _linear_steps(self) -> Iterator[RoundStep]:
        yield from self._rotations(self.mixing.before)
        for words, program in independent_parts(self.mixing.program):
            need = max([len(words), *live_words(program, len(words))]) * self.machine.parts + TEMPORARIES
            yield RoundStep(Layer.LINEAR, self._registers(words), self._on_words(program.run), need)
        yield from self._rotations(self.mixing.after)

    def _sbox_steps(self) -> Iterator[RoundStep]:
        """The S-boxes, register by register, so that only one column of registers is needed at a time."""

        def substitute(code: Code, registers: list[Word], table: Sequence[Pointer]) -> list[Word]:
            return code.sbox(self.rounds.box, registers)

        for row in self.rows:
            for column in zip(*(self._registers([word]) for word in row)):
                yield RoundStep(Layer.SBOXES, column, substitute, len(column) + TEMPORARIES)

    @cached_property
    def steps(self) -> list[RoundStep]:
        layers = {
            Layer.CONSTANTS: self.constants.steps,
            Layer.SBOXES: self._sbox_steps,
            Layer.LINEAR: self._linear_steps,
        }
        return gathered_steps([step for layer in self.rounds.order for step in layers[layer]()])


@dataclass(frozen=True, kw_only=True)
class _SlicedDesign(PermutationDesign):
    # By whether it is the inverse.
    directions: Mapping[bool, _Round]
    packing: Packing | None
    shares_loop: bool = False
    # If the words that do not fit are to wait in the state itself, and not on the stack: the registers for the others.
    available: int | None = None

    def _load(self, code: Code, state: Pointer, runner: Runner) -> list[Word]:
        if self.packing:
            return self.packing.load(code, state)
        code.layer("State")
        if self.available is not None:
            return [state.load(runner.register_bits, runner.offset(register)) for register in runner.carried]
        source = state.copy()
        return [source.read(runner.register_bits) for _ in runner.carried]

    def _store(self, code: Code, state: Pointer, runner: Runner, words: Sequence[Word]) -> None:
        code.layer(LAYER if self.packing else "State")
        if self.packing:
            self.packing.store(code, words, state)
        elif self.available is None:
            state.copy().write(*words)
        else:
            for register, word in zip(runner.carried, words):
                state.store(word, runner.offset(register))

    def permute(self, code: Recorder, state: Pointer, variant: str, is_inverse: bool) -> None:
        one = self.directions[is_inverse]
        runner = Runner(one.steps, kept_in_registers(one.steps, self.available), one.machine.part_bits)
        counts = {name: len(constants) for name, constants in one.rounds.constants.items()}
        is_open = self.shares_loop and len(set(counts.values())) > 1

        def body(_: Code, length: list[Word], state: Pointer, *table: Pointer) -> list[Word]:
            words, one_round = self._load(code, state, runner), partial(runner.one_round, code, state, table)
            if is_open:
                words = code.times(length[0], round(mean(counts.values())), one_round, words, table)
            else:
                words = code.rounds(counts[variant], one_round, words, table)
            self._store(code, state, runner, words)
            return []

        length = [code.word(Constant(counts[variant], ADDRESS_BITS, Type.LENGTH))] if is_open else []
        arguments = (state, *one.constants.table(code, variant))
        if self.shares_loop:
            code.shared("inverse_rounds" if is_inverse else "rounds", body, length, *arguments)
        else:
            body(code, length, *arguments)


@dataclass(frozen=True)
class _Search:
    spec: Permutation
    library: KernelLibrary
    lanes: Lanes
    # By whether it is the inverse.
    directions: Mapping[bool, Rounds]

    @property
    def target(self) -> Target:
        return self.library.target

    @property
    def _is_big_endian(self) -> bool:
        return self.spec.byte_order == "big"

    def _design(
        self,
        name: str,
        placement: Placement,
        rows: Sequence[Sequence[int]],
        mix: Callable[[Sequence[Rotations]], Mixing | None],
        moving: Conversion | Packing,
    ) -> _SlicedDesign | None:
        directions = {}
        for is_inverse, rounds in self.directions.items():
            if (mixing := mix(rotations_of(self.lanes.bits, rounds.matrix))) is None:
                return None
            table = "inverse_constants" if is_inverse else "constants"
            constants = Constants(table, mixing.program.machine, placement, rounds.constants)
            directions[is_inverse] = _Round(rounds, rows, mixing, constants)
        cycles = directions[False].cycles * len(next(iter(self.directions[False].constants.values())))
        if isinstance(moving, Conversion):
            return _SlicedDesign(name=name, cycles=cycles, conversion=moving, directions=directions, packing=None)
        conversion, cycles = Conversion.none(self.target, self.spec.state_bytes), cycles + moving.cycles
        return _SlicedDesign(name=name, cycles=cycles, conversion=conversion, directions=directions, packing=moving)

    def interleaved(self, factor: int) -> _SlicedDesign | None:
        lanes, width = self.lanes, self.lanes.width
        words = tuple(tuple(word) for lane in lanes.bits for word in interleaved_bits(lane, factor))
        rows = [[factor * lane + part for lane in row] for row in lanes.rows for part in range(factor)]
        order = (bit for lane in chunks(lanes.part_order, width) for w in interleaved_bits(lane, factor) for bit in w)
        return self._design(
            f"lanes of {width} bits" + (f", each interleaved in {factor} words" if factor > 1 else ""),
            words,
            rows,
            partial(mixing_of, self.library, bits=width, factor=factor),
            Conversion(self.target, tuple(order), self._is_big_endian),
        )

    def packed(self) -> _SlicedDesign | None:
        lanes, machine = self.lanes, machine_of(self.target, self.target.word_bits)
        slices, packing = len(lanes.rows[0]), Packing(machine, lanes, self._is_big_endian)
        if not machine.has_shifter or packing.per_word < 2 or 8 * lanes.part_bytes != slices * lanes.width:
            return None

        def mix(rotations: Sequence[Rotations]) -> Mixing | None:
            layer = factored(rotations, machine_of(self.target, lanes.width))
            program = layer and serial_program(machine, layer, slices, packing.per_word)
            return Mixing(program) if program else None

        placement = packing.placement
        rows = chunks(range(len(placement)), slices)
        return self._design(f"{packing.per_word} rows a word", placement, rows, mix, packing)


def _forms(design: _SlicedDesign, spec: Permutation, target: Target) -> Iterator[PermutationDesign]:
    """The ways to arrange a layout's loops and memory, between which only the compiler can choose."""
    one, homes = design.directions[False], [design]
    counts = {len(constants) for constants in one.rounds.constants.values()}
    available = len(target.allocatable) - LOOP_POINTERS * -(-target.address_bits // target.word_bits)
    if not design.packing and spec.state_bits > one.machine.part_bits * available:
        homes.append(replace(design, name=f"{design.name}, in place", available=available))
    can_share = len(spec.variants) > 1 and (len(counts) == 1 or target.idioms.keys() >= OPEN_LOOP_IDIOMS)
    if can_share:
        yield from (replace(each, name=f"{each.name}, one loop for all variants", shares_loop=True) for each in homes)
    if not can_share or len(spec.variants) <= MAX_OWN_LOOPS:
        yield from homes


def sliced_designs(spec: Permutation, library: KernelLibrary) -> Iterator[list[PermutationDesign]]:
    """For each layout, its designs. There is none if the rounds differ, or have no lanes."""
    rounds, target = rounds_of(spec), library.target
    lanes = rounds and lanes_of(rounds, spec.byte_order == "big")
    if not rounds or not lanes or max(map(len, rounds.constants.values())) > MAX_COUNT:
        return
    directions = {False: rounds} | ({True: rounds.inverse(spec.inverses)} if spec.inverses else {})
    search = _Search(spec, library, lanes, directions)
    for design in filter(None, [*map(search.interleaved, factors(target, lanes.width)), search.packed()]):
        yield list(_forms(design, spec, target))
